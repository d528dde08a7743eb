import { defineGame, Match, unwrap, wonBy } from '@parlour/engine';
import { memoryStore, savesFor } from '@parlour/engine/saves';
import { expect, test } from 'vitest';
import { momentsFor, playablePart } from '../src/game-file/index.ts';
import { dice, PERSON } from './support.ts';

const race = ({ goal = 9, steps = [1, 2], seats = ['A', 'B'] } = {}) => ({
  ...defineGame({
    ...{ id: 'race', title: 'Race', seats },
    start: () => ({ sum: 0, turn: 0, secret: 'x' }),
    view: (state, viewer) => ({ ...state, secret: viewer === 1 ? state.secret : '' }),
    status: ({ sum, turn }) => (sum >= goal ? wonBy(1 - turn) : { over: false, turn }),
    moves: () => steps,
    apply: (state, step) => ({ ...state, sum: state.sum + step, turn: 1 - state.turn }),
  }),
  file: 'race.ts',
});
const played = (moves, game = race()) =>
  moves.reduce((match, move) => unwrap(match.play(move)), Match.start(game));
const saveOf = (moves, game = race()) => savesFor([game]).createSave(played(moves, game), [PERSON, PERSON]);
const libraryOf = (game, store = memoryStore()) => new (savesFor([game]).Library)(store);

test('a changed game goes on whole if it can, and otherwise as a copy that does not count', () => {
  const save = saveOf([1, 1, 2, 1]);
  expect(playablePart(race({ goal: 20 }), save).value.save).toBe(save);
  const { save: copy } = playablePart(race({ steps: [1] }), save).value;
  expect(copy).toMatchObject({ moves: ['1', '1'], seed: save.seed, origin: 'retry' });
  expect(copy.id).not.toBe(save.id);
  expect(playablePart(race({ seats: ['A', 'B', 'C'] }), save).ok).toBe(false);
});

test('a finished game is not reopened by a change to its file', () => {
  const save = saveOf([2, 2], race({ goal: 4 }));
  expect(savesFor([race()]).openSave(save).error.message).toContain('race.ts may have changed');
});

test.each([
  ['absent', dice],
  ['changed', race({ steps: [3] })],
  ['for other seats', race({ seats: ['A', 'B', 'C'] })],
])('with its file %s, every line of a game is imported and exported, and none twice', async (_, game) => {
  const save = saveOf([1]);
  const lines = [['1'], ['1', '1'], ['1', '2'], ['1'], ['1', '2']].map((moves) => ({ ...save, moves }));
  const library = libraryOf(game);
  const report = await library.import(JSON.stringify({ format: 'parlour-export', version: 1, saves: lines }));
  expect(report.value).toMatchObject({ added: 1, updated: 1, forked: 1, known: 2, problems: [] });

  const restored = libraryOf(race());
  await restored.import((await library.export()).text);
  expect((await restored.list()).saves.map(({ moves }) => moves.join()).sort()).toEqual(['1,1', '1,2']);
});

test("the debug view shows each viewer's own view at each move", () => {
  const secrets = (viewer) =>
    momentsFor(played([1]), [PERSON, PERSON], viewer).map(({ data }) => data.at(-1));
  expect(secrets(0)).toEqual(['secret: ""', 'secret: ""']);
  expect(secrets(1)).toEqual(['secret: "x"', 'secret: "x"']);
});
