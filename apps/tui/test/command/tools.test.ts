import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, scratch, start } from './parlour.ts';

const ENDING = '--OO--O--XOOOO---OXXOOOOOOOXXOOOOOXXXXOOOOOOXXXO--OXXXXO-OOOOOXO O';
const MUST_PASS = `------XO${'-'.repeat(56)} X`;
const FINISHED = `${'X'.repeat(13)}${'-'.repeat(51)} O`;
const WIPE_OUT = 'd3c3b3d2e1d6d7e3f4';
const FLEET = 'A1-E1 C3-C6 E5-G5 J1-J3 H9-I9';

describe('othello solve', () => {
  const solve = (words, input, run = call) => run(['othello', 'solve', ...words, '--json'], { input });

  it('takes a file, stdin or a board that starts with dashes, quoted or not', async () => {
    const file = join(scratch(), 'ending.obf');
    writeFileSync(file, Buffer.from(`\ufeff${ENDING}; A1:-22;\r\n`, 'utf16le'));
    for (const words of [[file], ['-'], [ENDING], ENDING.toLowerCase().split(' ')]) {
      expect(objectsOf(await solve(words, ENDING))).toEqual([
        { line: 1, move: 'a1', score: -22, nodes: expect.any(Number), ms: expect.any(Number) },
      ]);
    }
  });

  it('does not take a board that ends like an extension for a file', async () => {
    expect(objectsOf(await solve([`${'X'.repeat(61)}.XXO`]))).toMatchObject([{ move: null, score: -64 }]);
  });

  it('gives a pass and a finished game, and goes on past a bad line', async () => {
    const run = await solve(['-'], [MUST_PASS, '', ENDING.slice(1), FINISHED]);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Line 3: .*\n$/) });
    expect(objectsOf(run)).toMatchObject([
      { line: 1, move: 'pass', score: -64 },
      { line: 4, move: null, score: -64 },
    ]);
  });

  it.each([
    ['a transcript', [WIPE_OUT], [1]],
    ['a transcript over two lines', [WIPE_OUT.slice(0, 8), WIPE_OUT.slice(8)], [1]],
    ['transcripts after a blank line', ['', WIPE_OUT, WIPE_OUT], [2, 3]],
    ['a transcript among positions', [FINISHED, '', WIPE_OUT], [1, 3]],
    ['a record', ['[Event "Club"]', '[Black "Ada"]', '', WIPE_OUT], [1]],
  ])('takes %s for the position that it ends in', async (_, input, lines) => {
    const run = await solve(['-'], input);
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(objectsOf(run)).toMatchObject(lines.map((line) => ({ line, move: null, score: -64 })));
  });

  it('gives the same answers, in the same order, on any number of threads', async () => {
    const input = [ENDING, MUST_PASS, 'nonsense', FINISHED, ENDING];
    const [one, three] = await Promise.all(
      ['1', '3'].map((threads) => solve(['-', '--threads', threads], input, parlour)),
    );
    const answers = (run) => objectsOf(run).map((answer) => ({ ...answer, ms: 0 }));
    expect(answers(one).map(({ line }) => line)).toEqual([1, 2, 4, 5]);
    expect([answers(three), three.stderr, three.status]).toEqual([answers(one), one.stderr, 1]);
  });

  it('names the cause where there is no WebAssembly', async () => {
    const run = await parlour(['othello', 'solve', ENDING], { env: { NODE_OPTIONS: '--jitless' } });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('WebAssembly is missing') });
  });

  it('names the illegal move of a transcript', async () => {
    expect(await solve(['f5f5'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('f5 is already taken'),
    });
  });

  it('writes for people without --json', async () => {
    expect((await parlour(['othello', 'solve', ENDING])).stdout).toMatch(/^Line 1: a1, -22 for White \(/);
  });

  it.each([
    ['-', 'There is no position in standard input.\n'],
    ['lost.obf', 'Cannot read lost.obf: there is no such file or folder.\n'],
  ])('refuses %s when there is nothing there', async (word, stderr) => {
    expect(await solve([word])).toMatchObject({ status: 1, stdout: '', stderr });
  });
});

describe('battleship rate', () => {
  const args = (level) => ['battleship', 'rate', '-', '--level', level, '--seed', '1', '--json'];

  it.each(['classic', 'medium', 'expert'])('has %s sink each fleet afresh from the seed', async (level) => {
    const moved = FLEET.replace('H9-I9', 'A10-B10');
    const [first, other, again] = objectsOf(await call(args(level), { input: [FLEET, moved, FLEET] }));
    expect(again).toEqual({ line: 3, shots: first.shots, slowestMs: expect.any(Number) });
    expect(new Set(first.shots).size).toBe(first.shots.length);
    expect(first.shots).toEqual(
      expect.arrayContaining('A1 B1 C1 D1 E1 C3 C4 C5 C6 E5 F5 G5 J1 J2 J3 H9 I9'.split(' ')),
    );
    const shared = 1 + first.shots.findIndex((shot) => ['H9', 'I9', 'A10', 'B10'].includes(shot));
    expect(other.shots.slice(0, shared)).toEqual(first.shots.slice(0, shared));
  });

  it('refuses a bad fleet with its line and reason, and rates the rest', async () => {
    const run = await call(args('classic'), {
      input: ['# Mine', FLEET.replace('C3-C6', 'C1-C4'), '', FLEET],
    });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Line 2: .*overlap.*\n$/) });
    expect(objectsOf(run)).toMatchObject([{ line: 4 }]);
  });

  it('takes a fleet as words, and writes for people', async () => {
    const { stdout } = await call(['battleship', 'rate', ...FLEET.split(' '), '--level', 'medium']);
    expect(stdout).toMatch(/^Line 1: sunk in \d+ shots:( [A-J]\d+)+\n$/);
  });

  it('stops quietly when its reader goes', async () => {
    const run = start(args('expert'));
    const ended = run.end(`${FLEET}\n`.repeat(400_000));
    await run.until('\n');
    run.child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});
