import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games } from '@parlour/engine';
import { spawn } from 'node-pty';
import { PROGRAM } from '../scripts/program.ts';

const ROUNDS = Number(process.argv[2] ?? 60);
const TARGET = 2;
const BASELINE = ['-e', '0'];

const home = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
const env: NodeJS.ProcessEnv = { ...process.env, PARLOUR_HOME: home };
// Extra certificates are loaded at start-up, which would slow the baseline and flatter every ratio.
delete env.NODE_EXTRA_CA_CERTS;

const calls = [
  ['--version'],
  ['--help'],
  ['play', '--help'],
  ...Object.keys(games).map((game) => ['play', game, '--plain']),
];
const cases = [
  { name: 'node -e 0', args: BASELINE },
  ...calls.map((words) => ({ name: `parlour ${words.join(' ')}`, args: [PROGRAM, ...words] })),
].map((each) => ({ ...each, piped: [] as number[], onTerminal: [] as number[] }));

/** From the start of a process to its end. Plain mode gives its first prompt, and finds the input at an end. */
function timePiped(args: string[]): number {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, input: '', encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return performance.now() - began;
}

async function timeOnTerminal(args: string[]): Promise<number> {
  const began = performance.now();
  const terminal = spawn(process.execPath, args, { env });
  terminal.write('\x04');
  const { exitCode } = await new Promise<{ exitCode: number }>((resolve) => terminal.onExit(resolve));
  if (exitCode !== 0) throw new Error(`${args.join(' ')} failed on a terminal.`);
  return performance.now() - began;
}

function median(times: readonly number[] = []): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

// The cases take turns, so that a change in the machine's load falls on all of them alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { args, piped, onTerminal } of cases) {
    piped.push(timePiped(args));
    onTerminal.push(await timeOnTerminal(args));
  }
}
rmSync(home, { recursive: true });

console.log(`Start to exit, median of ${ROUNDS} runs. The target is at most ${TARGET}x.`);
console.log(`${''.padEnd(32)}${'through pipes'.padStart(18)}${'on a terminal'.padStart(18)}`);
for (const each of cases) {
  const figures = (['piped', 'onTerminal'] as const).map((way) => {
    const ms = median(each[way]);
    return `${ms.toFixed(1)} ms ${(ms / median(cases[0]?.[way])).toFixed(2)}x`.padStart(18);
  });
  console.log(each.name.padEnd(32) + figures.join(''));
}
