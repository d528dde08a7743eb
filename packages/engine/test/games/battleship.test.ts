import { describe, expect, test } from 'vitest';
import { SQUARES, columnOf, rowOf, squareAt } from '../../src/games/battleship/square.ts';
import { parsePlacement } from '../../src/games/battleship/notation.ts';
import { salvoSize } from '../../src/games/battleship/sea.ts';
import * as B from '../../src/games/battleship/index.ts';
import { createRandom, Match, narrate, resolveOptions, unwrap } from '../../src/index.ts';
import { after, codeOf, computer, FLEET, OTHER_FLEET, person, playRandomly } from '../support/table.ts';

const start = (options) => Match.start(B.battleship, { options, seed: 1 });
const deployed = (options) => after(start(options), [...FLEET, ...OTHER_FLEET]);
const lastWords = (match) => narrate(match, [person(), computer()], 0).at(-1).sentences;

describe('notation', () => {
  test.each(['c7', 'C7', '7c', '7 3', '7,3', 'c 7', ' 7 C '])('%j is C7', (entry) => {
    expect(B.parseSquare(entry)).toBe(squareAt(2, 6));
  });
  test.each(['k1', 'a0', 'a11', '73', '11 1', 'cc', ''])('%j is no square', (entry) => {
    expect(B.parseSquare(entry)).toBeUndefined();
  });
  test.each(['c7 right', 'c7 r', 'C7R', '7 3 2', '7c right', 'c7 2', '7 3 r', '7,3,2'])(
    '%j is C7 right',
    (entry) => {
      expect(unwrap(parsePlacement(entry))).toEqual({ stern: 62, direction: 'right' });
    },
  );
  test('10 10 3 is J10 up', () => {
    expect(unwrap(parsePlacement('10 10 3'))).toEqual({ stern: 99, direction: 'up' });
  });
});

describe('placing', () => {
  test.each([
    [{}, 'H2 right', 'off-board'],
    [{}, 'A2 left', 'off-board'],
    [{}, 'B4 up', 'overlap'],
    [{}, 'A2 right', 'ok'],
    [{ noTouch: true }, 'A2 right', 'touching'],
    [{ noTouch: true }, 'F2 down', 'touching'],
    [{ noTouch: true }, 'G2 down', 'ok'],
    [{}, 'c7', 'unreadable'],
    [{}, 'c7 sideways', 'unreadable'],
  ])('under %j, %s beside a carrier at A1 is %s', (options, entry, code) => {
    const played = after(start(options), ['A1 right']).enter(entry);
    expect(codeOf(played)).toBe(code);
    expect(played.error?.message ?? '').not.toContain(entry);
  });

  test('a ship runs from its stern to its bow', () => {
    expect(after(start(), ['E1 left']).view(0).seas[0].ships[0].squares).toEqual([4, 3, 2, 1, 0]);
  });

  test('the Russian fleet has ten ships that never touch', () => {
    const { options } = start({ fleet: 'russian' });
    expect(B.fleetOf(options).map((ship) => ship.length)).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    expect(options.noTouch).toBe(true);
  });

  test('random fleets put 29% of their squares on the border, as uniform layouts do', () => {
    const random = createRandom(5);
    const squares = Array.from({ length: 10_000 }, () => B.randomFleet(start().options, random))
      .flat()
      .flatMap((ship) => ship.squares);
    const onBorder = squares.filter((square) => columnOf(square) % 9 === 0 || rowOf(square) % 9 === 0);
    expect(onBorder.length / squares.length).toBeCloseTo(0.29, 2);
  });
});

describe('firing', () => {
  test('a repeated square is refused, and costs no turn', () => {
    const match = after(deployed(), ['B1', 'J10']);
    expect(codeOf(match.enter('B1'))).toBe('already-fired');
    expect(match.status.turn).toBe(0);
    expect(match.view(0).seas[1].shots).toEqual([{ square: 1, hit: true }]);
  });

  test('a sinking names the ship but not its squares', () => {
    const match = after(deployed(), ['B1', 'J10', 'B2']);
    expect(lastWords(match)).toEqual(["You fire at B2: hit. The computer's destroyer is sunk."]);
    expect(match.view(0).seas[1].shots[1].sunk).toEqual({ name: 'destroyer', length: 2 });
    expect(match.view(0).seas[1].ships).toBeUndefined();
  });

  test('17 hits win, and both fleets are shown to the loser', () => {
    const match = playRandomly(deployed(), 3);
    const loser = match.status.verdicts.indexOf('loss');
    expect(match.status.scores[1 - loser]).toBe(17);
    expect(match.view(loser).seas.map((sea) => sea.ships.length)).toEqual([5, 5]);
  });

  test('both fleets are shown after a resignation', () => {
    expect(unwrap(deployed().resign(0)).view(0).seas[1].ships).toHaveLength(5);
  });

  test('with shoot-again, a hit keeps the turn and a miss passes it', () => {
    expect(after(deployed({ shootAgain: true }), ['B1']).status.turn).toBe(0);
    expect(after(deployed({ shootAgain: true }), ['B1', 'A10']).status.turn).toBe(1);
  });

  test('a salvo tells nothing until its last shot, and shrinks with the fleet', () => {
    const aiming = after(deployed({ salvo: true }), ['B1', 'B2', 'A10', 'B10']);
    expect(aiming.view(0).seas[1]).toMatchObject({ shots: [], afloat: { length: 5 } });
    expect(aiming.enter('B1').error).toEqual({
      code: 'already-fired',
      message: 'This salvo already aims at B1.',
      values: { square: 'B1' },
    });
    const landed = after(aiming, ['C10']);
    expect(lastWords(landed)).toHaveLength(5);
    expect(landed.status.turn).toBe(1);
    expect(salvoSize(landed.view(1))).toBe(4);
  });

  test('a salvo is no larger than the squares that are left', () => {
    const view = deployed({ salvo: true }).view(0);
    const shots = SQUARES.slice(2).map((square) => ({ square, hit: false }));
    expect(salvoSize({ ...view, seas: [view.seas[0], { ...view.seas[1], shots }] })).toBe(2);
  });

  test('salvo with shoot-again is refused with its reason', () => {
    expect(resolveOptions(B.battleship, { salvo: true, shootAgain: true }).error.message).toMatch(/because/);
  });
});

describe('a draft fleet', () => {
  const empty = B.FleetDraft.start(start().view(0));
  const squareCount = (draft) => new Set(draft.ships.flatMap((ship) => ship.squares)).size;

  test('gains no sixth ship from picking one up, shuffling and clicking water', () => {
    const draft = empty.shuffle(createRandom(1)).pickUp(0).shuffle(createRandom(2));
    expect(codeOf(draft.drop(SQUARES.find((square) => draft.slotAt(square) === undefined)))).toBe(
      'nothing-held',
    );
    expect([draft.ships.length, squareCount(draft)]).toEqual([5, 17]);
  });

  test('is placed in any order, and played largest first', () => {
    const draft = [0, 20, 40, 60, 80].reduce((each, stern) => unwrap(each.drop(stern)), empty.pickUp(4));
    expect(draft.moves.map(B.battleship.format)).toEqual([
      'A3 right',
      'A5 right',
      'A7 right',
      'A9 right',
      'A1 right',
    ]);
    expect(draft.pickUp(2).moves).toBeUndefined();
  });

  test('turns a placed ship, moving it if it must', () => {
    const draft = unwrap(empty.drop(90)).turnPlaced(0);
    expect(draft.slots[0]).toMatchObject({ direction: 'down', squares: [50, 60, 70, 80, 90] });
    expect(empty.turnHeld().preview(90)).toMatchObject({ legal: false, ship: { squares: [90] } });
  });

  test('keeps the ships that the match already holds', () => {
    const draft = B.FleetDraft.start(after(start(), ['A1 right']).view(0))
      .clear()
      .pickUp(0)
      .shuffle(createRandom(1));
    expect(draft.slots[0].squares).toEqual([0, 1, 2, 3, 4]);
    expect(draft.moves).toHaveLength(4);
  });
});
