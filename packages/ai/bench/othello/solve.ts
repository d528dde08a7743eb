// Solves problem files, checks the answers, and counts nodes and time, beside a peer if one is given.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { unwrap } from '@parlour/engine';
import { readPositions } from '@parlour/engine/othello/records';
import { START } from '@parlour/engine/othello';
import { givenPath } from '../../scripts/given.ts';
import * as ours from '../../src/games/othello/index.ts';
import { loadBuild, type Build } from './builds.ts';
import { useCpuClock } from './cpu-clock.ts';
import { exitWithUsage } from './report.ts';

interface Totals {
  readonly nodes: number;
  readonly ms: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string' },
    peer: { type: 'string' },
    build: { type: 'string' },
    cpu: { type: 'boolean' },
  },
});
if (positionals.length === 0 || (values.first && values.peer)) {
  exitWithUsage(
    'bench:othello-solve FILE... [--first N | --peer COMMAND] [--build DIST] [--cpu]\n' +
      'The peer is given each FILE, and prints a JSON line with "nodes" and "ms" for each position.',
  );
}

function describe({ nodes, ms }: Totals): string {
  return `${(nodes / 1e6).toFixed(1)} M nodes in ${(ms / 1000).toFixed(2)} s`;
}

async function runBuild(name: string, { analyse, solve }: Build, file: string): Promise<Totals> {
  const problems = [...readPositions(readFileSync(file, 'utf8'))].slice(0, Number(values.first ?? Infinity));
  // The peer's times leave out its start-up too.
  await analyse(START, { depth: 1 });
  const totals = { nodes: 0, ms: 0 };
  let right = 0;
  for (const problem of problems) {
    const { position, scores } = unwrap(problem);
    const started = performance.now();
    const { move, score, nodes } = await solve(position);
    totals.ms += performance.now() - started;
    totals.nodes += nodes;
    const best = Math.max(...scores.map((known) => known.score));
    if (score === best && scores.some((known) => known.move === move && known.score === best)) right++;
  }
  console.log(`  ${name}: ${right} of ${problems.length} right, ${describe(totals)}`);
  if (right < problems.length) process.exitCode = 1;
  return totals;
}

function runPeer(command: string, file: string): Totals {
  const output = execSync(`${command} ${JSON.stringify(file)}`, { encoding: 'utf8' });
  const lines = output.trim().split('\n');
  return lines
    .map((line) => JSON.parse(line) as Totals)
    .reduce((sum, { nodes, ms }) => ({ nodes: sum.nodes + nodes, ms: sum.ms + ms }));
}

function compare(name: string, own: Totals, theirs: Totals): void {
  console.log(`  Parlour is ${(theirs.ms / own.ms).toFixed(2)} times as fast as ${name}.`);
}

if (values.cpu) useCpuClock();
const other = values.build === undefined ? undefined : await loadBuild(values.build);
for (const name of positionals) {
  const file = givenPath(name);
  console.log(name);
  const own = await runBuild('Parlour', ours, file);
  if (other) compare('the other build', own, await runBuild('The other build', other, file));
  if (values.peer) {
    const theirs = runPeer(values.peer, file);
    console.log(`  Peer: ${describe(theirs)}`);
    compare('the peer', own, theirs);
  }
}
