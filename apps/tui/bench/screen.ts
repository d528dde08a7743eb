import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, games, Match, unwrap, type Player } from '@parlour/engine';
import { createSave, formatSave } from '@parlour/engine/saves';
import { PROGRAM } from '../scripts/program.ts';
import { KEYS, PseudoTerminal, type TerminalOptions } from '../scripts/pseudo-terminal.ts';

const ROUNDS = Number(process.argv[2] ?? 15);
const KEY_PRESSES = 100;
const KEY_GAP_MS = 35;
const IDLE_MS = 10_000;
const SIZES = [
  [80, 24],
  [120, 40],
  [200, 60],
] as const;
const PLAYERS: readonly Player[] = [
  { kind: 'person', name: '' },
  { kind: 'computer', level: 'easy' },
];

const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));

/** A data folder of whole Othello games. The newest is unfinished, so the menu offers it once all are read. */
function homeWith(count: number): string {
  const home = mkdtempSync(join(folder, 'home-'));
  const random = createRandom(count);
  mkdirSync(join(home, 'games'));
  let match = Match.start(games.othello);
  while (!match.status.over) match = unwrap(match.play(random.pick(match.legalMoves())));
  for (let index = 1; index <= count; index++) {
    const save = createSave(index < count ? match : (match.history[30] ?? match), PLAYERS);
    writeFileSync(join(home, 'games', `${save.id}.json`), formatSave(save));
  }
  return home;
}

// The environment is a bare one, so `NODE_EXTRA_CA_CERTS` slows neither the program nor the baseline.
function launch(home: string, args: readonly string[] = [], options: TerminalOptions = {}): PseudoTerminal {
  return new PseudoTerminal(process.execPath, [PROGRAM, ...args], {
    ...options,
    env: { PARLOUR_HOME: home },
  });
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await action();
  return performance.now() - began;
}

function quantile(times: readonly number[], share = 0.5): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN;
}

function report(name: string, times: readonly number[], remark = ''): void {
  console.log(`  ${name.padEnd(46)}${quantile(times).toFixed(1).padStart(8)} ms  ${remark}`);
}

async function startUp(): Promise<void> {
  const baseline: number[] = [];
  const cases = [0, 1000, 10_000].map((count) => {
    const times = { menu: [] as number[], offer: [] as number[], statistics: [] as number[] };
    return { count, home: homeWith(count), ...times };
  });
  // The cases take turns, so that a change in the machine's load falls on all of them alike.
  for (let round = 0; round < ROUNDS; round++) {
    baseline.push(await timed(() => new PseudoTerminal(process.execPath, ['-e', '0']).exited));
    for (const { count, home, menu, offer } of cases) {
      const began = performance.now();
      const terminal = launch(home);
      await terminal.until('Statistics');
      menu.push(performance.now() - began);
      if (count > 0) offer.push(await terminal.until('Continue').then(() => performance.now() - began));
      await terminal.close();
    }
    for (const { home, statistics } of cases.slice(1)) {
      const terminal = launch(home);
      await terminal.until('Statistics');
      statistics.push(await timed(() => terminal.press('%', 'Streak')));
      await terminal.close();
    }
  }

  const ratio = (times: readonly number[], to: readonly number[]): string =>
    `${(quantile(times) / quantile(to)).toFixed(2)}x`;
  const [empty, ...full] = cases;
  console.log(`Start-up, median of ${ROUNDS} runs`);
  report('node -e 0', baseline);
  report(
    'first frame, no saves',
    empty?.menu ?? [],
    `${ratio(empty?.menu ?? [], baseline)} node (target 7x)`,
  );
  for (const { count, menu, offer, statistics } of full) {
    report(`first frame, ${count} saves`, menu, `${ratio(menu, empty?.menu ?? [])} no saves`);
    report('  until the offer to continue', offer, `${ratio(offer, empty?.menu ?? [])} no saves`);
    report('  statistics, asked for at the first frame', statistics);
  }
}

/** Times arrow keys until the cursor's column letter is picked out, keeping those pressed while `when` held. */
async function timeArrows(
  terminal: PseudoTerminal,
  when: RegExp,
  otherwise: () => Promise<void>,
): Promise<number[]> {
  const times: number[] = [];
  const isCursorIn = (letter: string): boolean => {
    const y = terminal.lines.findIndex((line) => /a +b +c/.test(line));
    return terminal.cell(terminal.lines[y]?.indexOf(letter) ?? 0, y).isBold() !== 0;
  };
  while (times.length < KEY_PRESSES) {
    if (!when.test(terminal.text)) await otherwise();
    await terminal.press(KEYS.left.repeat(7), () => isCursorIn('a'));
    for (const letter of 'bcdefgh') {
      await sleep(KEY_GAP_MS);
      const ms = await timed(() => terminal.press(KEYS.right, () => isCursorIn(letter)));
      if (when.test(terminal.text)) times.push(ms);
    }
  }
  return times;
}

async function keyToFrame(): Promise<void> {
  console.log(
    `Key to frame, median of ${KEY_PRESSES} arrow keys, with the emulator's own time (target 33 ms)`,
  );
  for (const [columns, rows] of SIZES) {
    const terminal = launch(homeWith(0), ['play', 'othello', '--level', 'master'], { columns, rows });
    const move = async (): Promise<void> => {
      await terminal.until('Place a black disc');
      await terminal.press('\t\r', 'is thinking');
    };
    for (const [name, when, otherwise] of [
      ['waiting', /Place a black disc/, () => terminal.until('Place a black disc')],
      ['while master thinks', /is thinking/, move],
    ] as const) {
      const times = await timeArrows(terminal, when, otherwise);
      report(`${columns}x${rows}, ${name}`, times, `95% within ${quantile(times, 0.95).toFixed(1)} ms`);
    }
    await terminal.close();
  }
}

/** The time that all of a process's threads have spent on a processor. */
function cpuMs(pid: number): number {
  const nanoseconds = (task: string): number =>
    parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8'));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6;
}

async function idle(): Promise<void> {
  console.log(`Waiting for a key, over ${IDLE_MS / 1000} s`);
  const terminal = launch(homeWith(0), ['play', 'othello']);
  await terminal.until('Place a black disc');
  await terminal.press('f5\r', 'White plays');
  // V8 tidies its heap a few times in the seconds after any work.
  await sleep(2 * IDLE_MS);
  const [before, written] = [cpuMs(terminal.process.pid), terminal.output.length];
  await sleep(IDLE_MS);
  report(
    'processor time',
    [cpuMs(terminal.process.pid) - before],
    `${terminal.output.length - written} bytes written`,
  );
  await terminal.close();
}

try {
  await startUp();
  await keyToFrame();
  if (existsSync('/proc/self/schedstat')) await idle();
  else console.log('Idle time is measured only on Linux.');
} finally {
  rmSync(folder, { recursive: true });
}
