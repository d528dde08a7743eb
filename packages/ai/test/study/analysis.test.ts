import { unwrap } from '@parlour/engine';
import { formatPosition, legalMoves, playMove, squareName, START } from '@parlour/engine/othello';
import { readRecords, transcriptOf, writeRecord } from '@parlour/engine/othello/records';
import { decodeStudy, recordOfStudy, STUDIES } from '@parlour/engine/othello/study';
import { squaresIn } from '@parlour/engine/othello/study/internal';
import { Collection, memoryStore } from '@parlour/engine/saves';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/games/othello/index.ts';
import { AnalysisController, LiveEngine } from '../../src/games/othello/study/index.ts';
import { PositionEditor } from '../../src/games/othello/study/editor.ts';
import { FIVE_PASSES, localComputer, randomEnding, recordOf } from '../review/support.ts';

const open = (moves, options) => new AnalysisController({ record: recordOf(moves) }, options);
const at = (board) => transcriptOf({ moves: board.snapshot().path });
const goTo = (board, moves) => board.goTo(unwrap(squaresIn(moves)));
const written = (board) =>
  board
    .snapshot()
    .rows.map(({ depth, moves }) => '>'.repeat(depth) + moves.map(({ move }) => squareName(move)).join(''));

function until(source, holds) {
  return new Promise((resolve) => {
    if (holds(source.snapshot())) resolve(source.snapshot());
    source.subscribe((snapshot) => holds(snapshot) && resolve(snapshot));
  });
}

/** The Tiger, with the Rose beside it and a branch of that. */
function branched(options) {
  const board = open('f5d6c3d3c4', options);
  goTo(board, 'f5d6');
  unwrap(board.enter('C5 f4 e3'));
  board.step(-1);
  unwrap(board.enter('d3'));
  return board;
}

describe('the tree', () => {
  test('keeps each branch after the move that it replaces, and one step returns to the game', () => {
    const board = branched();
    expect(written(board)).toEqual(['f5d6c3', '>c5f4e3', '>>d3', 'd3c4']);
    expect(board.snapshot()).toMatchObject({ opening: 'Horse', isOnMainLine: false, isUnsaved: true });
    board.backToGame();
    expect(at(board)).toBe('f5d6');
    board.step(Infinity);
    expect(at(board)).toBe('f5d6c3d3c4');
  });

  test('is stepped through within the variation in hand, and across the nearest fork', () => {
    const board = branched();
    board.step(-Infinity);
    board.step(9);
    expect(at(board)).toBe('f5d6c5f4d3');
    board.switchBranch(1);
    expect(at(board)).toBe('f5d6c5f4e3');
    board.step(-1);
    board.switchBranch(-1);
    expect(at(board)).toBe('f5d6c3');
  });

  test('is promoted, deleted and commented, and each is undone in turn', () => {
    const board = branched();
    const before = board.snapshot().tree;
    board.promote();
    expect(transcriptOf(board.record())).toBe('f5d6c5f4d3');
    for (const text of ['H', 'Ho', 'Horse\x1b[2J ']) board.comment(text);
    expect(board.snapshot().comment).toBe('Horse[2J');
    board.step(-2);
    board.remove();
    expect([at(board), written(board)]).toEqual(['f5d6', ['f5d6c3d3c4']]);
    const after = board.snapshot().tree;
    for (let count = 0; count < 3; count++) board.undo();
    expect(board.snapshot().tree).toEqual(before);
    for (let count = 0; count < 3; count++) board.redo();
    expect(board.snapshot()).toMatchObject({ tree: after, canRedo: false });
  });

  test('refuses a comment that is too long, and cuts none', () => {
    const board = open('f5');
    unwrap(board.comment('x'.repeat(10_000)));
    expect(board.comment('x'.repeat(10_002)).error.message).toContain('this has 2 more');
    expect(board.snapshot().comment).toHaveLength(10_000);
  });

  test('takes marks and signs, which travel in its link, and the same again removes each', () => {
    const board = open('f5');
    const typed = ['C4', 'c4-e6', 'd3 Z', '!?'];
    for (const text of typed) unwrap(board.enterMark(text));
    board.mark('label', 0);
    const [move] = unwrap(decodeStudy(unwrap(board.code()))).record.tree.children;
    expect(move.glyphs).toEqual([5]);
    expect(move.marks.map(({ kind, text }) => text ?? kind).sort()).toEqual(['A', 'Z', 'arrow', 'circle']);
    for (const text of typed) unwrap(board.enterMark(text));
    board.mark('label', 0);
    expect(board.snapshot()).toMatchObject({ marks: [], sign: undefined });
    expect(board.enterMark('z9').error.message).toContain('is not a mark');
  });

  test('refuses a bad line whole, with the cause', () => {
    const board = open('f5');
    expect(board.enter('d6 a1').error.message).toBe('a1 is not legal for Black: it would flip nothing.');
    expect(board.enter('d6 z').error.message).toContain('is not a move');
    expect(board.snapshot()).toMatchObject({ path: [37], isUnsaved: false });
  });

  test('makes a pass by itself, and ends with the result', () => {
    const board = open(FIVE_PASSES);
    board.step(-4);
    expect(board.snapshot().caption).toBe('Move 17: White played h5. Black passes. White to move.');
    expect(open('f5f4c3e6f7g6g4e8g8g5h5').snapshot().caption).toContain('Black wins by 62');
  });

  test('drops a recorded result once the game is another', () => {
    const board = new AnalysisController({
      record: { ...recordOf('f5d6'), recorded: { winner: 'black', by: 'time' } },
    });
    expect(board.record().recorded).toBeDefined();
    board.remove();
    expect(board.record().recorded).toBeUndefined();
  });

  test.each(['sgf', 'pgn'])('keeps a move tried after a resignation out of the game, in %s too', (format) => {
    const recorded = { winner: 'white', by: 'resignation' };
    const board = new AnalysisController({ record: { ...recordOf('f5d6'), recorded } });
    unwrap(board.enter('c3 d3'));
    expect(written(board)).toEqual(['f5d6', '>c3d3']);
    const [exported] = unwrap(readRecords(writeRecord(board.record(), format)));
    expect(unwrap(exported)).toMatchObject({
      moves: recordOf('f5d6').moves,
      recorded,
      tree: board.snapshot().tree,
    });
    board.backToGame();
    expect(at(board)).toBe('f5d6');
    board.step(2);
    board.promote();
    expect([written(board), board.record().recorded]).toEqual([['f5d6c3d3'], undefined]);
    expect(board.snapshot().notice).toContain('has no result');
    board.undo();
    expect(board.record().recorded).toEqual(recorded);
  });

  test('folds the variations of a large tree, apart from the one in hand', () => {
    const board = open('f5');
    const grow = (position, path) => {
      if (path.length === 6) return (board.goTo([]), board.play(...path));
      for (const move of legalMoves(position)) grow(playMove(position, move), [...path, move]);
    };
    grow(playMove(playMove(START, 37), 43), [37, 43]);
    const moves = board.snapshot().rows.flatMap((row) => row.moves);
    expect(moves.length).toBeLessThan(60);
    expect(moves.filter(({ isCurrent }) => isCurrent)).toHaveLength(1);
  });
});

describe('a saved study', () => {
  const reopen = async (studies) => {
    const [study] = (await studies.list()).items;
    return new AnalysisController({ study, record: unwrap(recordOfStudy(study)) }, { studies });
  };
  const saved = (board) => until(board, ({ isUnsaved }) => !isUnsaved);

  test('is made once however often it is asked for, and then follows every change', async () => {
    const studies = new Collection(STUDIES, memoryStore());
    const board = branched({ studies });
    await Promise.all([board.save('Mine'), board.save('Mine')]);
    board.remove();
    await saved(board);
    expect((await studies.list()).items).toHaveLength(1);
    expect((await reopen(studies)).snapshot()).toMatchObject({ title: 'Mine', tree: board.snapshot().tree });
  });

  test('keeps what two windows add', async () => {
    const studies = new Collection(STUDIES, memoryStore());
    await open('f5', { studies }).save();
    const windows = [await reopen(studies), await reopen(studies)];
    for (const [index, move] of ['d6', 'f6'].entries()) {
      windows[index].enter(move);
      await saved(windows[index]);
    }
    for (const board of [windows[1], await reopen(studies)])
      expect(board.snapshot().rows.flatMap(({ moves }) => moves)).toHaveLength(3);
  });

  test("undoes only its own edits, and keeps another window's title", async () => {
    const studies = new Collection(STUDIES, memoryStore());
    await open('f5', { studies }).save('Old');
    const [board, other] = [await reopen(studies), await reopen(studies)];
    board.enter('d6');
    await board.sync();
    other.comment('Mine');
    other.enter('f6');
    await other.save('New');
    board.undo();
    await board.sync();
    const stored = await reopen(studies);
    expect([stored.snapshot().title, written(stored)]).toEqual(['New', ['f5f6']]);
    expect(stored.snapshot().tree.children[0].comment).toBe('Mine');
    board.redo();
    other.enter('e6');
    await Promise.all([board.sync(), other.sync()]);
    expect(written(await reopen(studies))).toEqual(['f5d6', '>f6e6']);
  });

  test('keeps both texts of a comment once, and tells of it until that is settled', async () => {
    const studies = new Collection(STUDIES, memoryStore());
    await open('f5', { studies }).save();
    const [board, other] = [await reopen(studies), await reopen(studies)];
    board.comment('One');
    other.comment('Two');
    for (let swaps = 0; swaps < 6; swaps++) await Promise.all([board.sync(), other.sync()]);
    expect(board.snapshot().comment.split('\n\n').sort()).toEqual(['One', 'Two']);
    expect(board.snapshot().conflict).toMatchObject({
      isOnShow: true,
      text: expect.stringContaining('move 1 (f5)'),
    });
    board.settle();
    await board.sync();
    await other.sync();
    expect(other.snapshot()).toMatchObject({ comment: board.snapshot().comment, conflict: undefined });
  });

  test('follows another window, and stays deleted once that has deleted it', async () => {
    const studies = new Collection(STUDIES, memoryStore());
    await open('f5', { studies }).save();
    const [board, other] = [await reopen(studies), await reopen(studies)];
    other.enter('d6');
    await saved(other);
    await board.sync();
    expect(board.snapshot().tree).toEqual(other.snapshot().tree);

    await studies.remove(board.snapshot().savedAs);
    board.enter('f6');
    expect((await until(board, ({ problem }) => problem)).problem).toContain('deleted in another window');
    expect((await studies.list()).items).toEqual([]);
    unwrap(await board.save());
    expect((await studies.list()).items).toHaveLength(1);
  });

  test('says why it cannot be written', async () => {
    const full = { ...memoryStore(), update: () => Promise.reject(new Error('the disk is full')) };
    const board = branched({ studies: new Collection(STUDIES, full) });
    await board.save();
    expect(board.snapshot()).toMatchObject({
      isUnsaved: true,
      savedAs: undefined,
      problem: expect.stringContaining('disk is full'),
    });
  });
});

describe('the editor', () => {
  const SQUARES = formatPosition(playMove(START, 37)).slice(0, 64);
  const rows = SQUARES.match(/.{8}/g);

  test.each([
    SQUARES,
    `${rows.join('\n')}\n`,
    `  a b c d e f g h\n${rows.map((row, index) => `${index + 1} ${row.split('').join(' ')}`).join('\n')}`,
  ])('gives a board with no side to move the side that is chosen, and keeps the paste (%#)', (text) => {
    const editor = new PositionEditor(START);
    editor.read(text);
    editor.setTurn('white');
    expect(editor.snapshot()).toMatchObject({ text, problem: undefined, position: playMove(START, 37) });
  });

  test('opens no earlier board while its text cannot be read', () => {
    const editor = new PositionEditor(START);
    editor.read(SQUARES.slice(1));
    editor.setTurn('white');
    expect(editor.snapshot()).toMatchObject({ text: SQUARES.slice(1), isUsable: false });
    expect(editor.positionTo('analyse')).toBeUndefined();
    editor.paint(9, 'black');
    expect([editor.snapshot().isUsable, editor.undo()]).toEqual([true, 9]);
  });
});

describe('the engine', () => {
  const { start: ENDING } = randomEnding(2, 12);

  test('deepens, drops a position that is left, and solves an ending', async () => {
    const engine = new LiveEngine(localComputer().computer);
    engine.follow(START);
    const first = await until(engine, ({ lines }) => lines.length === 4);
    await until(engine, ({ statusText }) => statusText !== first.statusText);
    // Searches take turns, so this one ends only if the deep one before it was cancelled.
    const seen = [];
    engine.subscribe(({ lines }) => seen.push(...lines.map(({ move }) => move)));
    engine.follow(ENDING);
    const { lines, statusText, canSolve } = await until(engine, ({ status }) => status === 'done');
    expect(new Set(seen)).toEqual(new Set(legalMoves(ENDING)));
    expect([statusText, canSolve, lines[0].score]).toEqual(['Exact', false, (await solve(ENDING)).score]);

    engine.follow(undefined);
    expect(engine.snapshot()).toMatchObject({ status: 'off', lines: [] });
    engine.follow(ENDING);
    expect(engine.snapshot()).toMatchObject({ status: 'done', lines });
  });

  test('shows a failure, and can be started again', async () => {
    const { computer, crash } = localComputer();
    const engine = new LiveEngine(computer);
    engine.follow(ENDING);
    crash();
    expect((await until(engine, ({ status }) => status === 'failed')).statusText).toContain('out of memory');
    engine.follow(ENDING);
    await until(engine, ({ statusText }) => statusText === 'Exact');
  });
});
