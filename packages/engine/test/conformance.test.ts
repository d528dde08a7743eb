import { describe, expect, test } from 'vitest';
import { checkGame } from '../src/conformance/index.ts';
import { randomFleet } from '../src/games/battleship/index.ts';
import { games, ok, refuse } from '../src/index.ts';
import { gameIds } from '../src/games/registry.ts';

const disguiseFleets = (state, viewer, random) => ({
  ...state,
  seas: state.seas.map((sea, seat) =>
    seat === viewer
      ? sea
      : { ...sea, ships: randomFleet({ ...state.options, noTouch: false }, random).slice(0, sea.placed) },
  ),
});

const EXTRAS = {
  dice: { options: [{}, { target: 6 }, { target: 30 }], wrongMoves: ['stand'] },
  sticks: {
    options: [{}, { total: 5, maxTake: 5 }, { total: 99, lastWins: true }],
    wrongMoves: [0, -1, 1.5, 6, NaN],
  },
  battleship: {
    games: 2,
    options: [
      {},
      { noTouch: true },
      { shootAgain: true },
      { salvo: true },
      { fleet: 'russian', salvo: true },
    ],
    wrongMoves: [-1, 100, 0.5].map((square) => ({ type: 'fire', square })),
    disguise: disguiseFleets,
  },
  othello: {
    options: [{}, { start: `${'-'.repeat(26)}XOX-----OXO${'-'.repeat(27)} O` }],
    wrongMoves: ['pass', -1, 64, 19.5],
  },
};

test.each(gameIds)('%s keeps the game contract', (id) => {
  expect(checkGame(games[id], EXTRAS[id])).toEqual([]);
});

describe('the suite catches', () => {
  const { sticks, dice, battleship } = games;
  let calls = 0;
  function playAndTell(state, move) {
    const played = battleship.play(state, move);
    return played.ok
      ? played
      : refuse(played.error.code, `No. Try ${state.seas[1 - state.turn].ships[0]?.stern}.`);
  }
  test.each([
    ['listed moves are accepted', { ...sticks, moves: () => [1, 2, 3] }],
    ['other moves are refused', { ...sticks, moves: (view) => (view.taken < 10 ? [1, 2] : [1]) }],
    ['notation round-trips', { ...sticks, format: (move) => String(move + 1) }],
    ['a forced move is the only move', { ...sticks, forced: () => 1 }],
    ['views are plain data', { ...sticks, view: (state) => ({ ...state, seen: new Set() }) }],
    [
      'a layout offers only legal moves',
      { ...sticks, layout: () => [{ hand: [{ text: 'three', move: 3 }] }] },
    ],
    ['a layout offers only legal moves', { ...sticks, layout: () => [{ cards: [] }] }],
    ['a layout offers only legal moves', { ...sticks, layout: () => [{ seat: 2, counter: 0 }] }],
    ['games end', { ...sticks, play: (state) => ok(state) }],
    ['everything is put in words', { ...sticks, describe: () => '' }],
    [
      'rules never throw or change a state',
      { ...sticks, play: (state, move) => ok((state.takes.push(move), state)) },
    ],
    [
      'seeded games replay',
      { ...dice, play: (state, move) => dice.play(state, move, { below: () => calls++ }) },
    ],
    ['no view leaks a secret', { ...sticks, view: (state, viewer) => ({ ...state, viewer }) }],
    ['no view leaks a secret', { ...battleship, view: (state) => state }],
    ['no refusal leaks a secret', { ...battleship, play: playAndTell }],
    ['a sample fits its view', { ...sticks, sample: (view) => ({ ...view, left: 1 }) }],
  ])('a game that breaks "%s"', (law, game) => {
    const violations = checkGame(game, { games: 2, maxMoves: 50, disguise: disguiseFleets });
    expect(violations.map((violation) => violation.law)).toContain(law);
  });

  test('a disguise that changes nothing', () => {
    const violations = checkGame(
      { ...battleship, view: (state) => state },
      { games: 1, disguise: (state) => ({ ...state }) },
    );
    expect(violations.map(({ law }) => law)).toEqual(['a disguise changes a secret']);
  });

  test('a game with secrets that offers no way to check them', () => {
    expect(() => checkGame(battleship)).toThrow(/disguise/);
  });
});
