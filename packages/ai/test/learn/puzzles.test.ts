import { countEmpties, formatPosition, legalMoves, playMove, START } from '@parlour/engine/othello';
import { memoryStore } from '@parlour/engine/saves';
import { describe, expect, it } from 'vitest';
import { analyse, makePuzzle } from '../../src/games/othello/index.ts';
import { PROGRESS, syllabusOf } from '../../src/games/othello/learn/index.ts';
import { puzzleCode } from '../../src/games/othello/learn/puzzle.ts';
import { parseTopic } from '../../src/games/othello/learn/syllabus.ts';
import { suitedGrade } from '../../src/games/othello/learn/progress.ts';
import { DAY_MS } from '../../src/games/othello/learn/puzzle.ts';
import { dealGame } from '../../src/index.ts';
import { minimax } from '../othello/positions.ts';
import { freshProgress, open, PERSON, playOut } from './support.ts';

const NOON = Date.parse('2027-03-01T12:00:00Z');
const bestIn = async ({ board }) =>
  (await analyse(board.position, { depth: 10, exactEmpties: 18 })).moves[0].move;

async function solveFrom(snapshot, act) {
  while (snapshot.phase === 'asking') snapshot = await act('play', await bestIn(snapshot));
  return snapshot;
}

describe('a puzzle', () => {
  it.each([4, 5, 6, 7])('with %d empty squares has one winning move, by plain minimax', async (empties) => {
    for (const seed of [1, 2, 3]) {
      const { position, move, score } = await makePuzzle({ seed, empties });
      const scores = legalMoves(position).map((each) => [each, 0 - minimax(playMove(position, each))]);
      expect([position.turn, countEmpties(position)]).toEqual(['black', empties]);
      expect(scores.filter(([, each]) => each > 0)).toEqual([[move, score]]);
    }
  });

  it('is graded by more than its length', async () => {
    const grades = new Set();
    for (let seed = 0; seed < 8; seed++) grades.add((await makePuzzle({ seed, empties: 9 })).grade);
    expect(grades.size).toBeGreaterThan(1);
    expect((await makePuzzle({ seed: 1, grade: 8 })).grade).toBeGreaterThan(
      (await makePuzzle({ seed: 1, grade: 2 })).grade,
    );
  });

  it.each([{ empties: 3 }, { empties: 17 }, { grade: 11 }, { empties: NaN }])(
    'cannot have %o',
    async (request) => {
      await expect(makePuzzle({ seed: 1, ...request })).rejects.toThrow('4 to 16 empty squares');
    },
  );

  it('is played out against the best defence, and counts as solved', async () => {
    const { position, score } = await makePuzzle({ seed: 4, empties: 8 });
    const { act, first, progress } = await open(puzzleCode(position));
    const { feedback } = await solveFrom(first, act);
    const [black, white] = feedback.text.match(/\d+/g).map(Number);
    expect(64 - 2 * white).toBe(score);
    expect(black).toBeGreaterThan(white);
    expect((await progress.list()).items).toMatchObject([{ kind: 'puzzle', right: true }]);
  });

  it('stays missed after one wrong move', async () => {
    const { position, move } = await makePuzzle({ seed: 4, empties: 8 });
    const { act, first, progress } = await open(puzzleCode(position));
    const wrong = await act(
      'play',
      first.board.legal.find((each) => each !== move),
    );
    expect(wrong.feedback.text).toMatch(/With best play (you lose by|it is only a draw)/);
    expect((await solveFrom(await act('proceed'), act)).phase).toBe('done');
    expect((await progress.list()).items).toMatchObject([{ kind: 'puzzle', right: false }]);
  });

  it('is not solved once the analysis board has been opened, even after coming back', async () => {
    const { position } = await makePuzzle({ seed: 4, empties: 8 });
    const { act, progress } = await open(puzzleCode(position));
    await act('analyse');
    const back = await open(puzzleCode(position), { progress });
    expect((await solveFrom(back.first, back.act)).feedback.text).toMatch(
      /^You win.*does not count as solved/,
    );
    expect((await progress.list()).items).toMatchObject([{ kind: 'puzzle', right: false }]);
  });

  it('praises nobody for an ending that the answer played', async () => {
    const { act, first } = await open('daily', { now: () => NOON });
    let snapshot = first;
    while (snapshot.phase === 'asking') snapshot = await act('reveal');
    expect(snapshot.feedback.text).toMatch(
      /^That is how Black wins, \d+-\d+\. This one does not count as solved\.$/,
    );
  });

  it('is followed by another, and can be played where nothing can be stored', async () => {
    const store = { ...memoryStore(), update: () => Promise.reject(new Error('the disk is full')) };
    const { act, first } = await open('puzzles', { progress: freshProgress(store) });
    expect((await solveFrom(first, act)).warning).toBe('Cannot store the progress: the disk is full.');
    const second = await act('proceed');
    expect([second.phase, second.code === first.code]).toEqual(['asking', false]);
  });
});

it('has one puzzle a day, which no device or release may change', async () => {
  const on = (time) => open('daily', { now: () => time });
  const { act, first, progress } = await on(NOON);
  expect(formatPosition(first.start)).toMatchInlineSnapshot(
    `"X-OXXO-OXOOOOOO-XOOOOOXOXXOOOOXOXXOOOXXOXXXOOOXO-XXXXOOO-OOOOOOO X"`,
  );
  expect((await on(NOON + 0.49 * DAY_MS)).first.code).toBe(first.code);
  expect((await on(NOON + 0.5 * DAY_MS)).first.code).not.toBe(first.code);

  await solveFrom(first, act);
  const { items } = await progress.list();
  expect([NOON, NOON + DAY_MS].map((time) => syllabusOf(items, time).puzzles[0].isDone)).toEqual([
    true,
    false,
  ]);
});

it('reads topics, and names what is wrong with a bad one', async () => {
  const code = puzzleCode(START);
  expect(
    ['3', 'Daily', `https://example.org/#/othello/learn/${code}`].map((text) => parseTopic(text).value),
  ).toEqual(['corners', 'daily', code]);
  expect(parseTopic('11').error.message).toBe('There is no lesson or puzzle called "11".');
  expect(parseTopic(code.slice(0, 20)).error.message).toContain('this has 20');
  expect(parseTopic('f'.repeat(32)).error.message).toContain('two discs on one square');
  expect((await open(code)).first.text).toBe('That is not a puzzle: it has 60 empty squares, not 4 to 16.');
});

it('moves the difficulty with the results', () => {
  const after = (results) => {
    const entries = [];
    for (const [at, right] of results.entries())
      entries.push({ kind: 'puzzle', at, right, grade: Math.round(suitedGrade(entries)) });
    return suitedGrade(entries);
  };
  const wins = Array(6).fill(true);
  expect(after(wins)).toBeGreaterThan(5);
  expect(after([...wins, false, false, false])).toBeLessThan(after(wins) - 2);
  expect([after(Array(9).fill(false)), after(Array(60).fill(true))]).toEqual([1, 10]);
});

it("brings the person's own mistakes back at growing intervals, until they are learnt", async () => {
  const players = [{ kind: 'computer', level: 'medium' }, PERSON];
  const saves = [
    await playOut(await dealGame({ game: 'othello', players, options: {} }, { seed: 1 }), 'beginner'),
  ];
  const progress = freshProgress();
  const sit = async (time, method) => {
    const { act, first } = await open('mistakes', { progress, saves, now: () => time });
    let [snapshot, count] = [first, 0];
    for (; snapshot.phase === 'asking'; count++) {
      expect(snapshot.text).toContain('White played');
      await (method === 'reveal' ? act('reveal') : act('play', await bestIn(snapshot)));
      snapshot = await act('proceed');
    }
    return [count, /starting (.*)\./.exec(snapshot.text)?.[1]];
  };
  const left = await open('mistakes', { progress, saves, now: () => NOON });
  await left.act('analyse');
  const back = await open('mistakes', { progress, saves, now: () => NOON + 1, from: left.first.place });
  expect(back.first.start).toEqual(left.first.start);
  await back.act('play', await bestIn(back.first));

  expect(await sit(NOON, 'reveal')).toEqual([2, 'in 10 minutes']);
  expect(await sit(NOON + DAY_MS)).toEqual([3, 'in 1 day']);
  expect(await sit(NOON + 1.5 * DAY_MS)).toEqual([0, 'in 12 hours']);
  expect(await sit(NOON + 2 * DAY_MS)).toEqual([3, 'in 4 days']);
  expect(await sit(NOON + 6 * DAY_MS)).toEqual([3, undefined]);
  expect(await sit(NOON + 99 * DAY_MS)).toEqual([0, undefined]);
});

describe('progress', () => {
  const mistake = {
    kind: 'mistake',
    id: 'mistake-a',
    at: 5,
    position: formatPosition(START),
    move: 37,
    tries: [],
  };
  const puzzle = { kind: 'puzzle', id: 'puzzle-a', at: 5, right: false, grade: 3 };
  const [early, late] = [
    { at: 1, right: false },
    { at: 2, right: true },
  ];

  it.each([
    [
      { ...mistake, tries: [late] },
      { ...mistake, tries: [early, late] },
      { ...mistake, tries: [early, late] },
    ],
    [puzzle, { ...puzzle, at: 9, right: true }, puzzle],
    [puzzle, { ...puzzle, right: true }, puzzle],
  ])('unites two copies alike in either order', (one, other, both) => {
    expect([PROGRESS.merge(one, other), PROGRESS.merge(other, one)]).toEqual([both, both]);
  });

  it.each([
    [null, 'kind'],
    [{ ...puzzle, id: 'lesson-a' }, 'id'],
    [{ ...puzzle, at: 1e30 }, 'at'],
    [{ ...puzzle, grade: 0 }, 'grade'],
    [{ ...mistake, position: 'X' }, 'position'],
    [{ ...mistake, move: 0 }, 'move'],
    [{ ...mistake, tries: [7] }, 'tries'],
  ])('refuses %j, naming the field', (data, field) => {
    expect(PROGRESS.parse(data).error.message).toContain(`"${field}"`);
  });
});
