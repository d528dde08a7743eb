import { expect, test } from 'vitest';
import { checkGame } from '../src/conformance/index.ts';
import { pointsOf } from '../src/core/game.ts';
import { summarise } from '../src/session/narration.ts';
import { withSeatCount } from '../src/core/seats.ts';
import * as E from '../src/index.ts';
import { savesFor } from '../src/saves/index.ts';

/** Each seat names a number once, and the highest wins. */
const auction = {
  ...E.games.sticks,
  id: 'auction',
  title: 'Auction',
  seats: ['North', 'East', 'South', 'West', 'Middle'],
  options: { players: E.playerCount(3, 5) },
  reconcile: undefined,
  explain: undefined,
  layout: undefined,
  describeScore: undefined,
  start: ({ players }) => ({ players, bids: [] }),
  status: ({ players, bids }) =>
    bids.length < players ? { over: false, turn: bids.length } : E.wonOnScores(bids),
  view: (state) => state,
  moves: () => [1, 2, 3],
  play: (state, bid) => E.ok({ ...state, bids: [...state.bids, bid] }),
  parse: (text) => (/^[123]$/.test(text) ? E.ok(Number(text)) : E.refuse('unreadable', 'Bid 1, 2 or 3.')),
  format: String,
  events: () => [],
  instruct: () => 'Bid.',
};
const people = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ kind: 'person', name }));
const after = (bids, game = auction) =>
  bids.reduce((match, bid) => E.unwrap(match.play(bid)), E.Match.start(game, { options: { players: 4 } }));
const headlines = (match) => [[0], [1], []].map((held) => summarise(match, people, held).headline);

test('one who leaves loses, and nobody is named a winner', () => {
  const left = E.unwrap(after([1]).resign(0));
  expect(left.status.verdicts).toEqual(['loss', 'draw', 'draw', 'draw']);
  expect(headlines(left)).toEqual(['You lose', 'No winner', 'No winner']);
  expect(after([]).resign(4).error.code).toBe('no-such-seat');
});

test('a game can say how it ends when a seat leaves', () => {
  const inPairs = { ...auction, leave: () => ({ verdicts: ['loss', 'win', 'loss', 'win'] }) };
  expect(headlines(E.unwrap(after([], inPairs).timeOut(0)))).toEqual([
    'Bob and Di win',
    'You win',
    'Bob and Di win',
  ]);
});

test('those who share the best score draw, and share the point', () => {
  const tied = after([1, 3, 3, 2]);
  expect(headlines(tied)).toEqual(['You lose', 'Draw', 'Draw']);
  expect(pointsOf(tied.status)).toEqual([0, 0.5, 0.5, 0]);
});

test('saves and codes carry the number of players, which is no house rule', () => {
  const saves = savesFor([auction]);
  const save = saves.createSave(E.unwrap(after([2, 1]).resign(3)), people);
  expect(E.unwrap(saves.decodeGame(E.unwrap(saves.encodeGame(save))))).toEqual(save);
  expect(saves.describeSave(save)).toMatchObject({ result: 'No winner, Di resigned', notes: [] });
  expect(() => saves.createSave(after([]), people.slice(1))).toThrow('wrong number of seats');
});

test('bots and the conformance suite play with each number', async () => {
  const { verdicts } = await E.playMatch(auction, Array(5).fill(E.randomBot(auction)));
  expect(verdicts).toHaveLength(5);
  expect(checkGame(auction)).toEqual([]);
  const alwaysThree = { ...auction, start: () => ({ players: 3, bids: [] }) };
  expect(checkGame(alwaysThree)).toMatchObject([{ options: { players: 4 } }]);
  expect(withSeatCount(auction, {}, 2).error.message).toBe('Auction is for 3 to 5 players, not 2.');
});

test('a shuffle gives every order about as often, and never changes', () => {
  const random = E.createRandom(1);
  const counts = {};
  for (let count = 0; count < 6000; count++) {
    const order = random.shuffle(Object.freeze(['a', 'b', 'c'])).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).filter((count) => Math.abs(count - 1000) < 100)).toHaveLength(6);
  expect(
    E.createRandom(1)
      .shuffle([...'abcdefgh'])
      .join(''),
  ).toMatchInlineSnapshot(`"befaghcd"`);
});
