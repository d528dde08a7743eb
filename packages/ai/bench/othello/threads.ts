// Times the same work on one thread and on several, and checks that the answers agree. It needs a quiet machine.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { unwrap } from '@parlour/engine';
import { countEmpties, othello, type Position } from '@parlour/engine/othello';
import { readPositions, recordOfMatch, turnsOf, type GameRecord } from '@parlour/engine/othello/records';
import { givenPath } from '../../scripts/given.ts';
import { Computer, createBot, runArena, type SpawnWorker } from '../../src/index.ts';

const GAMES = 6;
const ARENA_GAMES = 40;
const ENTRY = JSON.stringify(new URL('worker.ts', import.meta.url).href);
const BOOT = `import('tsx/esm/api').then(({ register }) => (register(), import(${ENTRY})))`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { threads: { type: 'string', default: '2' } },
});
const spawn: SpawnWorker = (onMessage, onError) =>
  new Worker(BOOT, { eval: true, execArgv: ['--conditions=@parlour/source'] })
    .on('message', onMessage)
    .on('error', onError);

const records: GameRecord[] = [];
const hard = createBot('othello', 'hard');
await runArena(othello, [hard, hard], {
  games: GAMES,
  seed: 1,
  onGame: ({ match }) => records.push(recordOfMatch(match)),
});

function positionsWith(...empties: number[]): Position[] {
  const all = records.flatMap((record) => turnsOf(record).map(({ before }) => before));
  return all.filter((position) => empties.includes(countEmpties(position)));
}

async function inTurn<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

/** The workers of one run. As in `parlour arena`, each game in progress has a computer of its own. */
interface Machine {
  readonly computer: Computer;
  readonly tables: readonly Computer[];
}

async function arena({ computer, tables }: Machine): Promise<unknown> {
  const pairOf = (table: Computer) =>
    [table.bot('othello', 'expert'), table.bot('othello', 'expert')] as const;
  const played: unknown[] = [];
  await runArena(othello, pairOf(computer), {
    games: ARENA_GAMES,
    seed: 1,
    copies: tables.map(pairOf),
    onGame: ({ match }) => played.push(match.moves),
  });
  return played;
}

const WORK: Readonly<Record<string, (machine: Machine) => Promise<unknown>>> = {
  Reviews: ({ computer }) => inTurn(records, (record) => computer.run('othello', 'review', record)),
  'Exact move scores': ({ computer }) =>
    inTurn(positionsWith(20, 19), async (position) =>
      (await computer.run('othello', 'analyse', position)).moves.map(({ move, score }) => [move, score]),
    ),
  // Estimates may differ, so only the depth is compared.
  'Move scores at depth 20': ({ computer }) =>
    inTurn(
      positionsWith(44, 36),
      async (position) => (await computer.run('othello', 'analyseTo', { position, depth: 20 })).depth,
    ),
  'One solve at a time': ({ computer }) =>
    inTurn(
      positionsWith(23, 22),
      async (position) => (await computer.run('othello', 'solve', position)).score,
    ),
  'A file of positions': ({ computer }) =>
    Promise.all(
      positionsWith(22, 21, 20, 19).map((position) => computer.queue('othello', 'solve', position)),
    ),
  'An arena': arena,
};

const problems = positionals.flatMap((file) => [...readPositions(readFileSync(givenPath(file)))].map(unwrap));
const solveProblems = ({ computer }: Machine): Promise<unknown> =>
  inTurn(problems, async ({ position }) => (await computer.run('othello', 'solve', position)).score);

const machines = [1, Number(values.threads)].map((threads): Machine => ({
  computer: new Computer(spawn, { threads }),
  tables: Array.from({ length: threads - 1 }, () => new Computer(spawn)),
}));
for (const [name, work] of Object.entries(problems.length > 0 ? { 'The problems': solveProblems } : WORK)) {
  const runs: { answers: unknown; seconds: number; cpu: number }[] = [];
  for (const machine of machines) {
    // The first run starts the workers and warms them up.
    await (problems.length > 0 ? WORK['One solve at a time']?.(machine) : work(machine));
    const cpuBefore = process.cpuUsage();
    const started = performance.now();
    const answers = await work(machine);
    const { user, system } = process.cpuUsage(cpuBefore);
    runs.push({ answers, seconds: (performance.now() - started) / 1000, cpu: user + system });
  }
  const [one = NaN, many = NaN] = runs.map(({ seconds }) => seconds);
  const extraWork = (runs[1]?.cpu ?? NaN) / (runs[0]?.cpu ?? NaN);
  const agree = isDeepStrictEqual(runs[0]?.answers, runs[1]?.answers);
  console.log(
    `${name}: ${one.toFixed(1)} s on 1 thread, ${many.toFixed(1)} s on ${values.threads}: ${(one / many).toFixed(2)} times as fast, for ${extraWork.toFixed(2)} times the processor time, with ${agree ? 'the same' : 'DIFFERENT'} answers.`,
  );
  if (!agree) process.exitCode = 1;
}
for (const { computer, tables } of machines) for (const each of [computer, ...tables]) each.close();
