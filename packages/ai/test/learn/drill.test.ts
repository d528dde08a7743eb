import { Match, unwrap } from '@parlour/engine';
import { othello, squareName } from '@parlour/engine/othello';
import { recordOfStudy, STUDIES, StudyDraft } from '@parlour/engine/othello/study';
import { Collection, createSave, memoryStore } from '@parlour/engine/saves';
import { expect, test } from 'vitest';
import { drillsOf } from '../../src/games/othello/learn/drill.ts';
import { repertoireChoices } from '../../src/games/othello/learn/repertoire.ts';
import { DAY_MS } from '../../src/games/othello/learn/puzzle.ts';
import { openRepertoire } from '../../src/games/othello/learn/repertoire.ts';
import { freshProgress, open, PERSON, square } from './support.ts';

/** A saved study of some moves in SGF. */
async function studyOf(sgf) {
  const record = unwrap(recordOfStudy({ sgf: `(;GM[2]FF[4]SZ[8]${sgf})` }));
  const study = new StudyDraft({ ...record, title: 'My lines' }).toStudy('mine');
  const studies = new Collection(STUDIES, memoryStore());
  unwrap(await studies.take(study));
  return { study, studies };
}
const FORK = ';B[f5](;W[d6];B[c3]C[Keep it small.];W[d3];B[c4])(;W[f4];B[e3])';
const lineOf = ({ place }) => place.slice(2);

/** Answers rightly until the report comes back, and gives each line at which it was asked. */
async function goThrough({ act }, repertoire) {
  const asked = [];
  for (let state = await act('proceed'); state.board;) {
    if (state.phase === 'asking') asked.push(lineOf(state));
    state = await (state.phase === 'asking'
      ? act('play', repertoire.movesAt(state.board.position)[0])
      : act('proceed'));
  }
  return asked;
}

test('each position comes back as a mistake does, and going through it early changes nothing', async () => {
  const { study, studies } = await studyOf(FORK);
  const { repertoire } = unwrap(openRepertoire('black', 'mine', [study]));
  const progress = freshProgress();
  let time = 0;
  const sit = async () => {
    const sitting = await open('black:My Lines', { progress, studies, now: () => time });
    expect(await goThrough(sitting, repertoire)).toHaveLength(3);
    return [sitting.first.text, sitting.practice.snapshot().text];
  };
  const inADay = 'Nothing is due. The next position comes back in 1 day.';
  expect(await sit()).toEqual(['3 of 3 positions due now.', inADay]);
  time += 1;
  expect(await sit()).toEqual([inADay, inADay]);
  time += DAY_MS;
  expect((await sit())[1]).toContain('in 4 days');
  time += 4 * DAY_MS;
  expect((await sit())[1]).toBe('All 3 positions are learnt.');
  const { items } = await progress.list();
  expect(drillsOf(items, [study])).toMatchObject([
    { id: 'black:mine', title: 'My lines, as Black', isDone: true },
  ]);
  expect(drillsOf(items, [])).toEqual([]);
});

test('replies are as common as in tournaments, in all four orientations', async () => {
  const { studies } = await studyOf(';B[f5](;W[d6];B[c3])(;W[f6];B[e6])(;W[f4];B[e3])');
  const lines = [];
  for (let seed = 0; seed < 200; seed++)
    lines.push(lineOf(await (await open('black:mine', { studies, seed })).act('proceed')));
  expect(new Set(lines.map((line) => line.slice(0, 2)))).toEqual(new Set(['f5', 'e6', 'd3', 'c4']));
  const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
  expect(count(/f5d6|e6f4|d3c5|c4e3/)).toBeGreaterThan(80);
  expect(count(/f5f4|e6d6|d3e3|c4c5/)).toBeLessThan(15);
});

test('a move that leaves the line is given its cost, and only that position comes back soon', async () => {
  const { studies } = await studyOf(FORK);
  const { act, first, progress } = await open('black:mine', { studies, from: '0-f5d6', now: () => 0 });
  expect(first.board.placed).toBe(square('d6'));
  expect((await act('play', square('c7'))).feedback.text).toMatch(
    /^c7 leaves your line\. It costs \d+ discs \((book value|by search)\)\.$/,
  );
  await act('proceed');
  const next = await act('play', square('c3'));
  expect(next).toMatchObject({ place: '0-f5d6c3d3', feedback: { text: 'c3 is right. Keep it small.' } });
  expect((await act('play', square('c4'))).feedback.text).toBe(
    'c4 is right. Opening: Tiger. That is the end of this line.',
  );
  const { items } = await progress.list();
  expect(items.map(({ tries }) => tries.map(({ right }) => right)).sort()).toEqual([[false], [true]]);
});

test('transpositions and turned lines count once, and a move marked as a mistake is no answer', async () => {
  const { study } = await studyOf(
    '(;B[f5];W[d6](;B[c3];W[d3];B[c4];W[f4])(;B[c4];W[d3];B[c3];W[f4])(;B[c7]BM[1]))(;B[e6];W[f4];B[c3])',
  );
  const asked = (side) => {
    const { repertoire } = unwrap(openRepertoire(side, 'mine', [study]));
    const positions = repertoire.positions.filter(({ id }) => id);
    return positions.map(({ position }) => repertoire.movesAt(position).map(squareName).join());
  };
  expect(asked('white')).toEqual(['d6', 'd3', 'd3', 'f4']);
  expect(asked('black')).toEqual(['c3,c4', 'c4', 'c3']);
});

test('the report names common replies with no answer, and where games left the lines', async () => {
  const { studies } = await studyOf(FORK);
  const game = async (line, day) => {
    const start = Match.start(othello, { seed: day });
    const match = line.split(' ').reduce((each, name) => unwrap(each.play(square(name))), start);
    const save = createSave(unwrap(match.resign(0)), [PERSON, { kind: 'computer', level: 'easy' }]);
    return { ...save, updatedAt: new Date(2026, 4, day, 12).toISOString() };
  };
  const saves = [await game('e6 f4 e3 f6', 1), await game('f5 f6 e6', 2)];
  const { notes } = (await open('black:mine', { studies, saves })).first;
  expect(notes[0]).toMatch(/^No answer to f5 (f6|d6 c3 d3 c4 f4)\./);
  expect(notes.join()).toMatch(/No answer to f5 f6\. Tournament players choose that last move \d\d% of/);
  expect(notes.join()).not.toContain('No answer to f5 d6.');
  expect(notes.slice(-2).sort()).toEqual([
    'In your game of 1 May, you left it at move 3: e6 f4 e3. Your line has c3.',
    'In your game of 2 May, your opponent left it at move 2: f5 f6.',
  ]);
});

test('two devices unite their tries, under an id that releases must keep', async () => {
  const [one, other] = [freshProgress(), freshProgress()];
  await (await open('white:tiger', { progress: one, from: '0-f5', now: () => 1 })).act('reveal');
  const turned = await open('white:Tiger', { progress: other, from: '0-e6', now: () => 2 });
  await turned.act('play', square('f4'));
  for (const entry of (await other.list()).items) unwrap(await one.take(JSON.parse(JSON.stringify(entry))));
  expect((await one.list()).items).toMatchInlineSnapshot(`
    [
      {
        "at": 1,
        "id": "drill-00000008180800000000001000000000-white-c5",
        "kind": "drill",
        "tries": [
          {
            "at": 1,
            "right": false,
          },
          {
            "at": 2,
            "right": true,
          },
        ],
      },
    ]
  `);
});

test('every named opening opens by its id, and an unknown one is named', async () => {
  for (const { id, title } of repertoireChoices([]).openings)
    expect(unwrap(openRepertoire('white', id, [])).repertoire.title).toBe(title);
  const { first } = await open('white:lion');
  expect(first).toMatchObject({ phase: 'failed', feedback: { text: expect.stringContaining('"lion"') } });
});
