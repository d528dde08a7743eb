import { defineGame, games, Match, wonBy } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import {
  arrange,
  choose,
  colourOfSeat,
  describeArrangement,
  previewOf,
  spotsOf,
} from '../src/layout/index.ts';

const names = ['Ann', 'Bob', 'Cy'];
const gameWith = (layout) =>
  defineGame({
    ...{ id: 'test', title: 'Test', seats: names, layout },
    ...{ start: () => ({}), status: () => wonBy(0), moves: () => [], apply: (state) => state },
  });
const tableOf = (parts, situation = {}) =>
  arrange(
    gameWith(() => parts),
    { view: {}, viewer: 1, names, ...situation },
  );
const bareTable = (view, moves = []) => arrange(gameWith(undefined), { view, viewer: 1, names, moves });
const playable = (table) => spotsOf(table).flatMap(({ isPlayable, name }) => (isPlayable ? [name] : []));

describe('a layout', () => {
  const cards = [
    { seat: 0, hand: 2 },
    { seat: 1, hand: ['Q♠', '9♥'].map((card) => ({ text: card, move: card })) },
    { seat: 2, label: 'Points', counter: 0 },
    { label: 'Discards', pile: ['2♣', 'A♦'] },
    { text: 'Spades are\x1b trumps.' },
  ];

  test('is told from the next player round to the viewer', () => {
    expect(describeArrangement(tableOf(cards))).toEqual([
      'Cy. Points: 0.',
      'Ann. Hand: 2 cards.',
      'Discards: 2 cards, with ace of diamonds on top.',
      'Spades are trumps.',
      'Bob. Hand: queen of spades and 9 of hearts.',
    ]);
  });

  test('offers only legal moves, and every one of them', () => {
    const table = tableOf(cards, { moves: ['9♥', 'pass'] });
    expect(playable(table)).toEqual(['9 of hearts', 'pass']);
    expect(table.own.areas[0].spots.map((spot) => choose(spot, undefined))).toMatchObject([
      { error: { code: 'not-playable' } },
      { value: { move: '9♥' } },
    ]);
    expect(playable(tableOf(cards))).toEqual([]);
  });

  test('dots one square for each move, which may be 0', () => {
    const grid = [
      [{ move: 0 }, { move: 1 }],
      [{ move: 0 }, { seat: 2 }],
    ];
    const { spots } = tableOf([{ grid }], { moves: [0, 1] }).middle[0];
    expect(spots.filter(({ isDotted }) => isDotted).map(({ name }) => name)).toEqual([
      'b1: empty',
      'a2: empty',
    ]);
    expect(spots[3]).toMatchObject({ name: 'b2: Cy', colour: 'blue' });
  });

  test('lets two choices make one move, and a slip make none', () => {
    const moves = ['a-b', 'a-c', 'd-e'];
    const grid = [
      Array.from('abcde', (square) => ({ moves: moves.filter((move) => move.includes(square)) })),
    ];
    const squaresAfter = (choice) => tableOf([{ grid }], { moves, choice }).middle[0].spots;
    const { choice } = choose(squaresAfter(undefined)[0], undefined).value;
    const [from, , to, other] = squaresAfter(choice);
    expect(playable(tableOf([{ grid }], { moves, choice }))).toEqual(['b1: empty', 'c1: empty']);
    expect(choose(to, choice).value).toEqual({ move: 'a-c' });
    expect(choose(from, choice).value).toEqual({});
    expect(choose(other, choice).value).toEqual({ choice: { id: other.id, moves: ['d-e'] } });
  });
});

describe('a bare view', () => {
  test('is shown by the names of its fields', () => {
    const view = { turn: 1, cardsLeft: 4, rules: { wild: true }, scores: [3, 0, 1], log: [[1, 2], [3]] };
    expect(describeArrangement(bareTable(view))).toEqual([
      'Cy. Scores: 1.',
      'Ann. Scores: 3.',
      'Cards left: 4.',
      'Rules wild: yes.',
      'Log 1: 1, 2.',
      'Log 2: 3.',
      'Bob. Scores: 0.',
    ]);
  });

  test('can be played from its hand and its board', () => {
    const card = { rank: 7, suit: '♣' };
    const table = bareTable({ hand: [card, { rank: 8, suit: '♣' }], board: ['X', null, null, null] }, [
      { ...card },
      'b2',
    ]);
    expect(playable(table)).toEqual(['7 of clubs', 'b2: empty']);
    expect(table.buttons).toEqual([]);
  });

  test.each(Object.values(games))('of $id leaves no move out', (game) => {
    const match = Match.start(game, { seed: 1 });
    const moves = match.legalMoves();
    const table = arrange(game, { view: match.view(0), viewer: 0, names: game.seats, moves });
    expect(new Set(spotsOf(table).flatMap((spot) => spot.moves))).toEqual(new Set(moves));
  });
});

test('seats that are named after colours have them, and no two seats share one', () => {
  const seats = ['North', 'Red', 'Black', 'South'];
  expect(seats.map((_, seat) => colourOfSeat({ seats }, seat))).toEqual(['yellow', 'red', 'black', 'blue']);
});

test('a game whose rules throw still has a picture', () => {
  expect(previewOf({ ...games.sticks, start: undefined }).cards).toMatchObject([{ text: 'T' }]);
});
