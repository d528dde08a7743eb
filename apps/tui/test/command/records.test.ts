import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, scratch, start } from './parlour.ts';

const PASS8 = 'f5f6d3g5h5h4f7h6';
const STUCK = '-------------------X-------XX--O---XXXOO-----X-O-----X---------- X';
const ENDING = 'OOOOOOOOOOXXXOOXO-XXOOOXOOOOOXO--OOOXOOOOOOXXOOOOOXXOOOOOOOOOO-O X;a5h4b3g8';

const convert = (args, input) => call(['othello', 'convert', ...args], { input });
const review = (args, input) => parlour(['othello', 'review', ...args], { input });

function wthor(counts, body) {
  return Buffer.concat([Buffer.from([20, 24, 1, 1, ...counts, 0xe8, 7, 8, 0, 0, 0]), Buffer.from(body)]);
}

describe('othello convert', () => {
  test('writes JSON, with passes unwritten and a start only where it is not the standard one', async () => {
    const run = await convert(['-', '--to', 'json'], `f5d6c3\n${PASS8}PAc5\n${STUCK};c5`);
    expect(objectsOf(run)).toEqual([
      { game: 1, transcript: 'f5d6c3', black: 5, white: 2, finished: false },
      { game: 2, transcript: `${PASS8}c5`, black: 5, white: 8, finished: false },
      { game: 3, transcript: 'c5', black: 5, white: 8, finished: false, start: STUCK },
    ]);
    expect([run.status, run.stderr]).toEqual([0, '']);
  });

  test('carries games and names through every format', async () => {
    let text = `[Black "A \\"]\\\\ \u9ed2"]\n${PASS8}c5 *\n[Position "${STUCK}"]\n1. c5`;
    const expected = objectsOf(await convert([text, '--to', 'json']));
    for (const format of ['ggf', 'sgf', 'pgn']) text = (await convert(['-', '--to', format], text)).stdout;
    expect(objectsOf(await convert(['-', '--to', 'json'], text))).toEqual(expected);
    expect(expected[0].blackName).toBe('A "]\\ \u9ed2');
  });

  test('reports a bad game, writes the others, and exits with 1', async () => {
    expect(await convert(['-', '--to', 'transcript'], 'f5d6c3\nf5d6c9\nf5f6')).toMatchObject({
      stdout: 'f5d6c3\nf5f6\n',
      stderr: expect.stringContaining('Game 2 (line 2), move 3: "c9"'),
      status: 1,
    });
  });

  test('takes one game by its number', async () => {
    const [third, fourth] = await Promise.all(
      ['3', '4'].map((game) => convert(['-', '--to', 'transcript', '--game', game], 'f5d6c3\nf5d6c9\nf5f6')),
    );
    expect(third).toMatchObject({ stdout: 'f5f6\n', status: 0 });
    expect(fourth).toMatchObject({
      stderr: expect.stringContaining('no game 4: standard input has 3 games'),
      status: 1,
    });
  });

  test('finds the name files beside a WTHOR database, in any letter case', async () => {
    const folder = scratch();
    const game = Buffer.alloc(68);
    game.set([0, 0, 0, 0, 7, 0, 32, 32, 56, 64]);
    writeFileSync(join(folder, 'games'), wthor([1, 0, 0, 0, 0, 0], game));
    writeFileSync(join(folder, 'Wthor.jou'), wthor([0, 0, 0, 0, 1, 0], 'Ann'.padEnd(20, '\0')));
    writeFileSync(join(folder, 'wthor.TRN'), wthor([0, 0, 0, 0, 1, 0], 'Cup'.padEnd(26, '\0')));
    expect(objectsOf(await convert([join(folder, 'games'), '--to', 'json']))).toMatchObject([
      { transcript: 'f5d6', blackName: 'Ann', whiteName: 'Player 7', event: 'Cup', date: '2024' },
    ]);
  });

  test('ends quietly when its reader goes', async () => {
    const run = start(['othello', 'convert', '-', '--to', 'pgn']);
    const ended = run.end('f5d6c3\n'.repeat(20_000));
    await run.until('[Event');
    run.child.stdout.destroy();
    expect(await ended).toMatchObject({ stderr: '', status: 0 });
  });

  test.each([
    [['f5'], 2, '--to'],
    [['f5', '--to', 'xml'], 2, 'xml'],
    [['-', '--to', 'pgn'], 1, 'nothing to read'],
    [['missing.ggf', '--to', 'pgn'], 1, 'missing.ggf'],
  ])('%j exits with %i', async (args, status, cause) => {
    expect(await convert(args)).toMatchObject({ stdout: '', stderr: expect.stringContaining(cause), status });
  });
});

describe('othello review', () => {
  test('writes one object for each game, with passes left out, and goes on past a bad game', async () => {
    const run = await review(['-', '--json'], `f5PAd6\n${STUCK};c5`);
    expect(objectsOf(run)).toMatchObject([
      {
        game: 2,
        accuracy: { black: null, white: expect.any(Number) },
        moves: [{ move: 'c5', side: 'white', exact: false }],
      },
    ]);
    expect(run).toMatchObject({ stderr: expect.stringContaining('Game 1 (line 1), move 2'), status: 1 });
  });

  test('prints a table, the accuracy and the turning points', async () => {
    const { stdout, status } = await review([ENDING]);
    expect(stdout).toContain('Game 1: Black v White, 21-43, set-up start');
    expect(stdout).toMatch(/1 +Black +a5\? +h4 +8 +-24 +mistake\n +2 +White +h4 +b3 +2 +-22 +good/);
    expect(stdout).toContain('Accuracy: Black 70, White 79');
    expect(stdout).toContain("Move 1: Black's a5 lost 8 discs, going from 16 behind to 24 behind.");
    expect(status).toBe(0);
  });
});
