import { unwrap } from '@parlour/engine';
import { isFinished, parseSquare, squareName } from '@parlour/engine/othello';
import { readRecords } from '@parlour/engine/othello/records';
import { expect, test } from 'vitest';
import { analyse, solve } from '../../src/games/othello/index.ts';
import { RecordViewer } from '../../src/games/othello/study/viewer.ts';

const NOTED = '1. f5 d6 2. c3 {The Tiger} (2. c5 {Too slow}) (2. c4! {Also good}) 2... d3 3. c4';
const ENDING = '--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X';

function open(text, options) {
  const [entry] = unwrap(readRecords(text));
  return RecordViewer.open(unwrap(entry), { solve, pause: async () => {}, ...options });
}
const lineOf = (viewer) => viewer.snapshot().path.map(squareName).join('');
const choose = (viewer, name) => viewer.choose(parseSquare(name));

test.each([
  ['replay', undefined, ''],
  ['replay', 2, 'f5d6'],
  ['replay', 99, 'f5d6c3d3c4'],
  ['play', undefined, 'f5d6c3d3c4'],
])('%s with at=%s opens after "%s"', (mode, at, line) => {
  expect(lineOf(unwrap(open(NOTED, { mode, at })))).toBe(line);
});

test('a replay follows only its own moves, and a free board any legal one', async () => {
  const [replay, free] = ['replay', 'play'].map((mode) => unwrap(open(NOTED, { mode, at: 2 })));
  for (const viewer of [replay, free]) await choose(viewer, 'c6');
  expect([lineOf(replay), lineOf(free)]).toEqual(['f5d6', 'f5d6c6']);
  await choose(free, 'a1');
  expect(free.snapshot().notice).toContain('a1 is not legal');
});

test('a written puzzle hides its moves, explains a wrong one and replies to a right one', async () => {
  const viewer = unwrap(open(NOTED, { mode: 'puzzle', at: 2 }));
  viewer.step(1);
  await choose(viewer, 'c5');
  expect(viewer.snapshot()).toMatchObject({
    rows: [],
    tree: undefined,
    comment: 'Too slow',
    puzzle: 'asking',
  });
  await Promise.all([choose(viewer, 'c3'), choose(viewer, 'c3')]);
  expect(lineOf(viewer)).toBe('f5d6c3d3');
  await choose(viewer, 'c4');
  expect(viewer.snapshot()).toMatchObject({ puzzle: 'done', notice: 'Solved.' });
  viewer.restart();
  await choose(viewer, 'c4');
  expect(viewer.snapshot()).toMatchObject({ puzzle: 'done', comment: 'Also good' });
});

test('an ending with no solution takes exactly the moves that win', async () => {
  const viewer = unwrap(open(ENDING, { mode: 'puzzle' }));
  const { moves } = await analyse(viewer.snapshot().position);
  for (const { move, score } of moves) {
    viewer.restart();
    await viewer.choose(move);
    expect(viewer.snapshot().wrong).toBe(score > 0 ? undefined : move);
  }
  await viewer.reveal();
  viewer.step(Infinity);
  expect(isFinished(viewer.snapshot().position)).toBe(true);
});

test('a puzzle says when it cannot be judged', async () => {
  expect(open('f5d6', { mode: 'puzzle' }).error.message).toContain('needs its solution');
  const viewer = unwrap(open(ENDING, { mode: 'puzzle', solve: () => Promise.reject(new Error('offline')) }));
  await choose(viewer, 'g8');
  expect(viewer.snapshot()).toMatchObject({
    path: [],
    puzzle: 'asking',
    notice: expect.stringContaining('search'),
  });
});
