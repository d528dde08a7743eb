import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { discAt, parseSquare, START } from '../src/games/othello/index.ts';
import { readRecords } from '../src/games/othello/records/index.ts';
import { treeAt, withAnnotations, withoutBranch } from '../src/games/othello/move-tree.ts';
import {
  decodeStudy,
  encodeStudy,
  pictureSvg,
  recordOfStudy,
  STUDIES,
  StudyDraft,
} from '../src/games/othello/study/index.ts';
import { describeStudy } from '../src/games/othello/study/study.ts';
import { squaresIn } from '../src/games/othello/study/lines.ts';
import { describeSetUp, EMPTY_BOARD, withDisc } from '../src/games/othello/study/editing.ts';
import { unwrap } from '../src/index.ts';
import { Collection, Library, memoryStore } from '../src/saves/index.ts';
import { describeImport } from '../src/saves/describe.ts';

const recordOf = (text) => unwrap(unwrap(readRecords(text)).next().value);
const sgf = (moves) => recordOf(`(;GM[2]FF[4]SZ[8]PB[Zoë]${moves})`);
const ANNOTATED = sgf(';B[f5]C[<b>二\\] & \\\\\nlines](;W[d6];B[c3])(;W[f6]C[Diagonal])');

const createStudy = (title, record) => new StudyDraft({ ...record, title }).toStudy();
const pathOf = (moves) => unwrap(squaresIn(moves));

function edited(study, change) {
  const draft = new StudyDraft(study);
  draft.edit({ ...draft.content, tree: change(draft.content.tree) });
  return draft.toStudy(study.id);
}

describe('a link', () => {
  const code = unwrap(encodeStudy('My 虎', ANNOTATED));

  test('keeps the title, the players, the variations and the comments, even wrapped and quoted', () => {
    const mailed = `See\n> http://host/#/othello/analysis?study=${code.replace(/.{30}/g, '$&\n> ')}\nRegards`;
    expect(unwrap(decodeStudy(mailed))).toEqual({ title: 'My 虎', record: ANNOTATED });
  });

  test('is refused if it is cut anywhere, or changed', () => {
    for (let length = 0; length < code.length; length++)
      expect(decodeStudy(code.slice(0, length)).ok).toBe(false);
    expect(decodeStudy(`${code.slice(0, 30)}_${code.slice(31)}`).error.message).toContain(
      'cut short or mistyped',
    );
  });
});

describe('a study', () => {
  test('goes with an export, and importing it twice changes nothing', async () => {
    const [here, there] = [0, 1].map(() => new Collection(STUDIES, memoryStore()));
    const study = createStudy(' Tiger\x1b ', ANNOTATED);
    unwrap(await here.take(study));
    const { text } = await new Library(memoryStore()).export([here]);
    for (let time = 0; time < 2; time++) unwrap(await new Library(memoryStore()).import(text, [there]));
    expect((await there.list()).items).toEqual([study]);
    expect([study.title, describeStudy(study)]).toEqual(['Tiger', '4 moves, 2 comments']);
  });

  test('holds each sentence once, however often two devices add to one comment and swap', () => {
    let study = createStudy('Swapped', sgf('C[Both have this.];B[f5]'));
    const sentences = ['Both have this.'];
    for (let swap = 0; swap < 8; swap++) {
      const added = [`Ann ${swap}.`, `Bob ${swap}.`];
      const copies = added.map((sentence) =>
        edited(study, (tree) => withAnnotations(tree, [], { comment: `${tree.comment} ${sentence}` })),
      );
      study = STUDIES.merge(...copies);
      sentences.push(...added);
    }
    expect(
      unwrap(recordOfStudy(study))
        .tree.comment.split(/(?<=\.)\s+/)
        .sort(),
    ).toEqual(sentences.sort());
  });

  test('that would grow past a limit by a merge is left as it was, and no file is blamed', async () => {
    const study = createStudy(
      'Long',
      sgf(';B[f5];W[d6];B[c3];W[d3];B[c4];W[f4];B[c5];W[b3];B[c2];W[e3];B[d2]'),
    );
    const { moves } = unwrap(recordOfStudy(study));
    const filled = (letter, lengths) =>
      edited(study, (tree) =>
        lengths.reduce(
          (grown, length) => withAnnotations(grown, moves.slice(0, length), { comment: letter.repeat(9500) }),
          tree,
        ),
      );
    for (const [ours, theirs, cause] of [
      [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11], 'limit of 100000 characters'],
      [[1], [1], 'Two versions of one comment'],
    ]) {
      const studies = new Collection(STUDIES, memoryStore());
      const stored = unwrap(await studies.take(filled('a', ours)));
      const { message } = (await studies.take(filled('b', theirs))).error;
      expect(message).toMatch(/^The two copies of "Long" are left as they were/);
      expect(message).toContain(cause);
      expect((await studies.list()).items).toEqual([stored]);
    }
  });

  test.each([
    [{ version: 3 }, 'newer version'],
    [{ edits: { 'a1 move': { w: [1, true] } } }, 'edit "a1 move" is not valid'],
    [{ edits: { 'f5 comment': { w: [1, 7] } } }, 'edit "f5 comment" is not valid'],
    [{ edits: { 'f5 children': { w: [1, []] } } }, 'edit "f5 children" is not valid'],
    [{ title: 'x'.repeat(201) }, 'limit of 200 characters'],
    [{ updatedAt: 'soon' }, 'updatedAt'],
    [{ sgf: '(;GM[2];B[a1])' }, 'a1 is not legal'],
    [{ sgf: ' '.repeat(100_001) }, 'longer than the limit'],
  ])('with a fault is refused for it (%#)', (change, cause) => {
    expect(STUDIES.parse({ ...createStudy('A', ANNOTATED), ...change }).error.message).toContain(cause);
  });
});

describe('what version 1 stored', () => {
  const fixture = (name) => readFileSync(new URL(`fixtures/studies-v1/${name}`, import.meta.url), 'utf8');
  const [older, later] = ['older', 'later'].map((name) => JSON.parse(fixture(`${name}-export.json`)).studies);
  const [tiger, laterTiger] = [older[0], later[0]].map((study) => unwrap(STUDIES.parse(study)));
  const at = (study, moves) => treeAt(unwrap(recordOfStudy(study)).tree, pathOf(moves));

  test('opens whole, from a store and from a link', async () => {
    const store = memoryStore();
    for (const study of older) await store.update(study.id, () => JSON.stringify(study));
    const { items } = await new Collection(STUDIES, store).list();
    expect(items.map((study) => new StudyDraft(study).record())).toEqual(
      older.map((study) => ({ ...unwrap(recordOfStudy(study)), title: study.title })),
    );
    expect(items.map(describeStudy)).toEqual(['6 moves, 5 comments', '2 moves', '1 move, set-up start']);
    expect(unwrap(decodeStudy(fixture('link.txt')))).toEqual({
      title: 'Tiger',
      record: unwrap(recordOfStudy(tiger)),
    });
  });

  test('merges with another such copy, which loses nothing and is told of', async () => {
    const studies = new Collection(STUDIES, memoryStore());
    const take = async (name) =>
      describeImport(
        unwrap(await new Library(memoryStore()).import(fixture(`${name}-export.json`), [studies])),
      );
    expect(await take('later')).not.toContain('Both');
    expect(await take('older')).toContain('Both copies of the study "Tiger" were changed in 1 place.');
    expect(await take('older')).not.toContain('Both');
    const merged = unwrap(await studies.get('tiger'));
    expect(merged).toEqual(STUDIES.merge(tiger, laterTiger));
    expect(at(merged, 'f5d6').comment).toBe('Solid. And popular.');
    expect(at(merged, 'f5d6c3').comment).toBe('Ann likes it\n\nBob likes it');
    expect(at(merged, 'f5d6c3').children.map(({ move }) => move)).toEqual(pathOf('g5d3'));
    expect(at(merged, 'f5d6c5f4e3')).toBeDefined();
  });

  test('gives way to a correction and a deletion in a new copy, even if it was saved later', () => {
    const corrected = edited(laterTiger, (tree) =>
      withoutBranch(withAnnotations(tree, pathOf('f5'), { comment: 'The usual' }), pathOf('f5d6c5')),
    );
    const resaved = unwrap(STUDIES.parse({ ...later[0], updatedAt: '2100-01-01T00:00:00.000Z' }));
    for (const untouched of [tiger, laterTiger, resaved]) {
      const merged = STUDIES.merge(untouched, corrected);
      expect([at(merged, 'f5').comment, at(merged, 'f5d6c5')]).toEqual(['The usual', undefined]);
    }
  });
});

test('any square can be painted and emptied, and no other changes', () => {
  for (let square = 0; square < 64; square++) {
    const painted = withDisc(withDisc(START, square, 'black'), square, 'white');
    expect(discAt(painted, square)).toBe('white');
    expect(withDisc(painted, square, discAt(START, square))).toEqual(START);
  }
  const stuck = withDisc(withDisc(EMPTY_BOARD, 0, 'white'), 1, 'black');
  expect(describeSetUp(stuck)).toBe('Black 1, White 1, 62 empty. Black must pass, so White moves.');
});

test('a picture has each disc in its place, and the last move marked', () => {
  const svg = pictureSvg(recordOf('f5').end, parseSquare('f5'));
  expect(svg.match(/<circle/g)).toHaveLength(6);
  expect(svg.match(/<circle cx="488" cy="408"/g)).toHaveLength(2);
  expect(svg).toContain('Black 4, White 1. White to move.');
  const marks = [
    { kind: 'circle', square: 0 },
    { kind: 'arrow', square: 0, to: 9 },
    { kind: 'label', square: 1, text: '<&' },
  ];
  expect(pictureSvg(START, undefined, marks)).toMatch(/<path[^]*<path[^]*>&#60;&#38;<\/text>/);
});
