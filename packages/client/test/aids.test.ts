import { Computer } from '@parlour/ai';
import { serve } from '@parlour/ai/worker';
import { Match, Session, unwrap } from '@parlour/engine';
import { moveName } from '@parlour/engine/othello';
import { expect, onTestFinished, test } from 'vitest';
import { Aids } from '../src/index.ts';
import { battleship, dice, othello, PERSON, sticks } from './support.ts';

const inThisThread = new Computer((onMessage) => ({ postMessage: serve(onMessage), terminate() {} }));

function sit(
  game,
  { moves = [], computer = inThisThread, warns = false, players = game.seats.map(() => PERSON) } = {},
) {
  const match = moves.reduce((before, move) => unwrap(before.enter(move)), Match.start(game));
  const table = new Session(match, players, {
    bots:
      () =>
      ({ view }) =>
        game.moves(view)[0],
  });
  const aids = new Aids(game, table, { computer, warns: () => warns });
  const leave = aids.follow();
  onTestFinished(leave);
  return { table, aids, leave };
}

test('aids are offered only where a game has them', () => {
  const offered = [dice, sticks, battleship, othello].map((game) => sit(game).aids.snapshot().isOffered);
  expect(offered).toEqual([false, true, false, true]);
});

test('a hint marks the game as assisted, and goes with the next move', async () => {
  const { table, aids } = sit(sticks);
  expect(unwrap(await aids.askForHint()).move).toBe(2);
  expect([aids.snapshot().hint.move, table.snapshot().assisted.hint]).toEqual([2, true]);
  aids.play(2);
  expect(aids.snapshot().hint).toBeUndefined();
});

test('a hint that arrives after the game has moved on is dropped', async () => {
  const { aids } = sit(sticks);
  const asking = aids.askForHint();
  aids.enter('1');
  expect(unwrap(await asking)).toBeUndefined();
  expect(aids.snapshot()).toMatchObject({ hint: undefined, isLooking: false });
});

test('each seat has its own overlay, which follows the game', async () => {
  const { aids } = sit(othello);
  const scored = async () =>
    (await aids.until(({ overlay }) => overlay)).overlay.moves.map(({ move }) => moveName(move));
  aids.toggleOverlay();
  expect((await scored()).sort()).toEqual(['c4', 'd3', 'e6', 'f5']);
  aids.enter('f5');
  expect(aids.snapshot()).toMatchObject({ showsOverlay: false, overlay: undefined });
  aids.enter('d6');
  expect((await scored()).sort()).toEqual(['c3', 'c4', 'c5', 'c6', 'c7']);
});

test("an overlay that is switched on during the computer's turn comes with the person's", async () => {
  const { table, aids } = sit(othello, { players: [{ kind: 'computer', level: 'any' }, PERSON] });
  aids.toggleOverlay();
  expect(table.snapshot()).toMatchObject({ phase: 'thinking', assisted: { hint: false } });
  expect((await aids.until(({ overlay }) => overlay)).overlay.moves).toHaveLength(3);
  expect(table.snapshot()).toMatchObject({ phase: 'turn', assisted: { hint: true } });
});

test('a computer that fails is reported, and the game goes on', async () => {
  const fail = () => Promise.reject(new Error('It is broken.'));
  const { table, aids } = sit(othello, { computer: { hint: fail, run: fail }, warns: true });
  expect((await aids.askForHint()).error.message).toBe('The hint could not be worked out. It is broken.');
  aids.toggleOverlay();
  expect(await aids.until(({ failure }) => failure?.aid === 'overlay')).toMatchObject({
    showsOverlay: false,
  });
  aids.enter('f5');
  await aids.until(({ isChecking }) => !isChecking);
  expect(table.snapshot().ply).toBe(1);
});

const WARNING = { text: 'It loses a corner.', marked: [] };
const guarded = {
  ...sticks,
  aids: { loadGuard: async () => ({ vet: async (_, move) => (move === 1 ? WARNING : 'play') }) },
};

test('a blunder is held back, typed or not, and a doubled press plays once', async () => {
  const { table, aids } = sit(guarded, { warns: true });
  const checked = () => aids.until(({ isChecking }) => !isChecking);
  for (const press of [() => aids.play(1), () => aids.enter('1')]) {
    press();
    expect([(await checked()).warning, table.snapshot().ply]).toEqual([WARNING, 0]);
  }
  aids.play(2);
  aids.play(2);
  expect([(await checked()).warning, table.snapshot().ply]).toEqual([undefined, 1]);
  expect(aids.enter('7').ok).toBe(false);
});

test('a move that is still being checked is not played once the table is left', async () => {
  const { table, aids, leave } = sit(guarded, { warns: true });
  aids.play(2);
  leave();
  await aids.until(({ isChecking }) => !isChecking);
  expect(table.snapshot().ply).toBe(0);
});
