import { expect, test } from 'vitest';
import { checkGame } from '../src/conformance/index.ts';
import { defineGame, games, Match, narrate, unwrap, wonBy } from '../src/index.ts';

const CARDS = ['Q♠', '10♥', { rank: 2, suit: 'wild' }];
const RULES = {
  id: 'bids',
  title: 'Bids',
  seats: ['North', 'South'],
  start: () => [],
  status: (bids) => (bids.length === 2 ? wonBy(0) : { over: false, turn: bids.length }),
  moves: () => CARDS,
  apply: (bids, bid) => [...bids, bid],
};
const hidden = { ...RULES, view: (bids, viewer) => bids.map((bid, seat) => (seat === viewer ? bid : null)) };
const PEOPLE = [
  { kind: 'person', name: 'Ann' },
  { kind: 'person', name: 'Bob' },
];
const after = (rules, typed) => Match.start(defineGame(rules)).enter(typed);
const toldTo = (viewer, rules) => narrate(unwrap(after(rules, 'Q♠')), PEOPLE, viewer)[0];

test('rules alone make a game that keeps the contract', () => {
  expect(checkGame(defineGame(RULES), { wrongMoves: ['K♣'] })).toEqual([]);
  expect(defineGame(RULES)).toMatchObject({ hasSecrets: false, undoable: true });
});

test.each([
  [' qs ', 'Q♠'],
  ['10♥\uFE0F', '10♥'],
  ['2  WILD', CARDS[2]],
])('%j is read as a move', (typed, move) => {
  expect(unwrap(after(RULES, typed)).lastMove).toEqual(move);
});

test('a refusal names the legal moves', () => {
  expect(after(RULES, 'kc').error.message).toBe('"kc" is not a legal move. Choose Q♠, 10♥ or 2 wild.');
});

test('in a game with secrets, only its player learns a move, unless moves are shown', () => {
  expect(defineGame(hidden)).toMatchObject({ hasSecrets: true, undoable: false });
  expect(toldTo(0, hidden).sentences).toEqual(['Ann plays Q♠.']);
  for (const viewer of [1, 'public'])
    expect(toldTo(viewer, hidden)).toMatchObject({ events: [{ seat: 0 }], sentences: ['Ann moves.'] });
  expect(JSON.stringify(toldTo(1, hidden))).not.toContain('♠');
  expect(toldTo(1, { ...hidden, showsMoves: true }).sentences).toEqual(['Ann plays Q♠.']);
});

test.each(Object.values(games))('$id, a whole game, passes through unchanged', (game) => {
  expect(defineGame(game)).toEqual(game);
});

test('what is missing is named', () => {
  expect(() => defineGame({ ...RULES, moves: undefined, apply: undefined })).toThrow(
    'The game has no moves, no apply (or play).',
  );
});
