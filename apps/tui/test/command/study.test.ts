import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from './call.ts';
import { objectsOf, parlour, scratch, start } from './parlour.ts';

const GAME =
  'c4c3f5c5b5b6b4g5d6c6d3f3b3c7f6d2c8a6e3d7h4e2e6f2d1f4a4a5e7g6f7h5e1c1a7b2h6f8d8f1a1b1g1c2a2a3e8b8g2g3g4h3h2a8b7h1g7g8h7h8';
const ENDING = GAME.slice(0, 100);
const BOARD = 'BO[8 ---------------------------O*------*O--------------------------- *]';
// Black must pass after these eight moves.
const BEFORE_PASS = 'B[F5]W[F6]B[D3]W[G5]B[H5]W[H4]B[F7]W[H6]';

test('analyse scores every move, with lines that end in those scores', async () => {
  const [{ line, moves }] = objectsOf(
    await parlour(['othello', 'analyse', ENDING, '--json', '--threads', '1']),
  );
  expect([line, moves.length > 1, moves.every(({ exact }) => exact)]).toEqual([1, true, true]);
  const input = moves.map(({ variation }) => ENDING + variation);
  const ends = objectsOf(await call(['othello', 'convert', '-', '--to', 'json'], { input }));
  expect(ends.map(({ black, white }) => black - white)).toEqual(moves.map(({ score }) => score));
});

test('book lists the moves that it has, best first, and none for a strange position', async () => {
  const input = ['c4e3', ENDING, 'f5a1'];
  const run = await parlour(['othello', 'book', '-', '--json'], { input });
  const [known, strange] = objectsOf(run);
  const scores = known.moves.map(({ score }) => score);
  expect(known.moves.map(({ move }) => move).sort()).toEqual(['f2', 'f3', 'f4', 'f5', 'f6']);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(strange).toEqual({ line: 2, moves: [] });
  expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('a1 is not legal')]);
});

test('explore names a turned opening, and counts the built-in figures or the files given', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.txt'), 'f5d6c4d3c3f4\n');
  writeFileSync(join(cwd, 'my games.txt'), `c4e3f6e6f5c5\n\n${GAME}\n\nf5a1\n`);
  const [builtIn, own, missing] = await Promise.all([
    parlour(['othello', 'explore', 'c4e3f6e6f5']),
    call(['othello', 'explore', 'f5d6', 'c3d3c4', '--games', 'a.txt', 'my games.txt', '--json'], { cwd }),
    call(['othello', 'explore', 'f5', '--games', 'a.txt', 'b.txt'], { cwd }),
  ]);
  expect(builtIn.stdout).toMatch(/^Tiger: 50775 games[^]*c5 +48714 +96%[^]*French Othello Federation/);
  expect(objectsOf(own)).toMatchObject([{ name: 'Tiger', games: 2, moves: [{ move: 'f4', games: 2 }] }]);
  expect([own.status, own.stderr]).toEqual([1, expect.stringContaining('a1 is not legal')]);
  expect([missing.status, missing.stderr]).toEqual([1, expect.stringContaining('Cannot read b.txt')]);
});

test('nboard follows a game with passes, answers without playing, and stops at a ping', async () => {
  const engine = start(['othello', 'nboard']);
  engine.send(
    'nboard 2',
    'set depth 4',
    'set contempt 0',
    'nonsense',
    `set game (;GM[Othello]${BOARD}${BEFORE_PASS};)`,
    'go',
    'go',
  );
  expect(await engine.until('=== PA/')).toBe('set myname Parlour\nstatus\n=== PA/');
  await engine.until('=== PA/');
  engine.send(`set game (;GM[Othello]${BOARD}${BEFORE_PASS}B[PA];)`, 'move A1', 'go', 'analyze', 'learn');
  const analysed = await engine.until('learned');
  // A pass changes the side to move, but not Black's score.
  expect(/analysis 9 (.*)\nanalysis 8 (.*)/.exec(analysed).slice(1)).toSatisfy(
    ([a, b]) => a === b && Number(a) !== 0,
  );
  expect(analysed).toMatch(
    /status "A1" is not a legal[^]*=== [A-H]\d\/-?[\d.]+\/[\d.]+\nanalysis 9 [^]*analysis 0 /,
  );

  engine.send(
    `set game (;GM[Othello]${BOARD};)`,
    ...ENDING.match(/../g).map((move) => `move ${move}/0.00/1.5`),
    'hint 2',
    'learn',
  );
  expect(
    (await engine.until('learned')).match(/^search (?:[A-H]\d|PA){9,} -?\d+\.00 0 100%$/gm),
  ).toHaveLength(2);

  engine.send(`set game (;GM[Othello]${BOARD}B[F5];)`, 'set depth 50', 'hint 1');
  await engine.until(' 0 4\n');
  engine.send('go', 'ping 7');
  await engine.until('pong 7\n');
  const { status, lines } = await engine.end();
  expect([status, lines.at(-1)]).toEqual([0, 'pong 7']);
});
