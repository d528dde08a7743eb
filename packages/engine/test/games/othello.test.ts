import { describe, expect, test } from 'vitest';
import { perft } from '../../bench/perft.ts';
import * as O from '../../src/games/othello/index.ts';
import { Match, narrate, resolveOptions, unwrap } from '../../src/index.ts';
import { summarise } from '../../src/session/narration.ts';
import { codeOf, fixture, othelloAfter, PASS8, person, playRandomly } from '../support/table.ts';

const perftRows = fixture('perft.txt')
  .split('\n')
  .slice(1, 9)
  .map((line) => line.split(' ').map(Number));
const edgeGames = JSON.parse(fixture('edge-games.json'));
const people = [person('Ann'), person('Bob')];

test.each(perftRows)('perft to depth %i has %i leaves', (depth, leaves) => {
  expect(perft(O.START, depth)).toBe(leaves);
});

test.each(edgeGames)('$id replays', ({ transcript, black, white, status, passes, passPending, ...rest }) => {
  const match = othelloAfter(transcript);
  const { position, history } = match.view();
  expect(O.formatPosition(position).slice(0, 64)).toBe(rest.finalBoard);
  expect(O.countDiscs(position)).toEqual({ black, white });
  expect(match.status.over).toBe(status === 'finished');
  expect(history.filter((move) => move === 'pass')).toHaveLength(passes.length + (passPending ? 1 : 0));
  if (match.status.over)
    expect(Object.values(O.tournamentScore(position))).toEqual(rest.scoreEmptiesToWinner);
  else expect(position.turn).toBe(rest.toMove);
});

test('the bitboard moves agree with a square-by-square walk', () => {
  for (let seed = 0; seed < 20; seed++) {
    for (const match of playRandomly(Match.start(O.othello, { seed }), seed).history) {
      const { position } = match.view();
      const squares = Array.from({ length: 64 }, (_, square) => square);
      expect(O.legalMoves(position)).toEqual(
        squares.filter((square) => O.flanks(position, square).length > 0),
      );
      for (const square of O.legalMoves(position)) {
        const next = O.playMove(position, square);
        const changed = squares.filter((each) => O.discAt(next, each) !== O.discAt(position, each));
        expect(new Set(changed)).toEqual(
          new Set([square, ...O.flanks(position, square).flatMap((flank) => flank.discs)]),
        );
      }
    }
  }
});

test('a flank says where it ends', () => {
  expect(O.flanks(O.START, O.parseSquare('f5'))).toEqual([
    { discs: [O.parseSquare('e5')], end: O.parseSquare('d5') },
  ]);
  expect([O.isOnBoard(7, 7), O.isOnBoard(8, 0), O.isOnBoard(0, -1), O.isOnBoard(0.5, 0)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a side with no move passes, and the game goes on', () => {
  const match = othelloAfter(PASS8);
  expect(match.status).toEqual({ over: false, turn: 1 });
  expect(narrate(match, people).at(-1).sentences).toEqual(['Black passes, having no move.']);
});

test('a set-up board with no move for the side named is a pass, not an end', () => {
  const board = '-------------------X-------XX--O---XXXOO-----X-O-----X----------';
  const match = Match.start(O.othello, { options: { start: `${board} X` } }).playForced();
  expect(O.formatPosition(match.view().position)).toBe(`${board} O`);
  expect(match.status.over).toBe(false);
});

test('flips do not wrap round an edge', () => {
  const position = unwrap(O.parsePosition(`------XO${'-'.repeat(56)} X`));
  expect(O.mustPass(position)).toBe(true);
  expect(O.playMove(position, O.parseSquare('a2'))).toBeUndefined();
  expect(O.legalMoves(position, 'white').map(O.squareName)).toEqual(['f1']);
});

test('empty squares go to the winner in the tournament score', () => {
  expect(summarise(othelloAfter('f5f4c3e6f7g6g4e8g8g5h5'), people)).toMatchObject({
    headline: 'Ann wins',
    detail: 'Black 14-1 White, 63-1 by tournament rules',
  });
});

describe('typed input', () => {
  test.each([
    ['F5', 'ok'],
    [' 5f ', 'ok'],
    ['ｆ５', 'ok'],
    ['d4', 'occupied'],
    ['a1', 'no-flank'],
    ['pass', 'must-move'],
    ['c9', 'unreadable'],
    ['', 'unreadable'],
    ['f5f6', 'unreadable'],
  ])('%j is %s', (entry, code) => {
    expect(codeOf(othelloAfter('').enter(entry))).toBe(code);
  });

  test('is repeated short and without escape codes', () => {
    const { message } = othelloAfter('').enter(`\u001b[2J${'x'.repeat(10_000)}`).error;
    expect(message).toMatch(/^"\[2Jx+\.\.\." is not a square/);
    expect(message.length).toBeLessThan(150);
  });

  test.each([
    ['X', /has 1 symbol\./],
    ['XO', /has 2 symbols/],
    [`${'-'.repeat(63)}Z X`, /"Z"/],
    ['-'.repeat(65), /side to move/],
  ])('a bad set-up position is refused with its cause', (start, cause) =>
    expect(resolveOptions(O.othello, { start }).error.message).toMatch(cause),
  );
});
