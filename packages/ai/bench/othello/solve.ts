// Solves problem files, checks the answers, and counts nodes and time, beside a peer if one is given.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { unwrap } from '@parlour/engine';
import { readPositions } from '@parlour/engine/othello/records';
import { loadKernel } from '../../src/games/othello/kernel/load.ts';
import { solve } from '../../src/games/othello/solve.ts';
import { exitWithUsage } from './report.ts';

interface Totals {
  readonly nodes: number;
  readonly ms: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { first: { type: 'string' }, peer: { type: 'string' } },
});
if (positionals.length === 0 || (values.first && values.peer)) {
  exitWithUsage(
    'bench:othello-solve FILE... [--first N | --peer COMMAND]\n' +
      'The peer is given each FILE, and prints a JSON line with "nodes" and "ms" for each position.',
  );
}

function describe({ nodes, ms }: Totals): string {
  return `${(nodes / 1e6).toFixed(1)} M nodes in ${(ms / 1000).toFixed(2)} s`;
}

async function runOurs(file: string): Promise<Totals> {
  const problems = [...readPositions(readFileSync(file, 'utf8'))].slice(0, Number(values.first ?? Infinity));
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
  console.log(`  Parlour: ${right} of ${problems.length} right, ${describe(totals)}`);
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

// The peer's times leave out its start-up too.
await loadKernel();
for (const name of positionals) {
  const file = resolve(process.env.INIT_CWD ?? '.', name);
  console.log(name);
  const ours = await runOurs(file);
  if (values.peer) {
    const theirs = runPeer(values.peer, file);
    console.log(`  Peer: ${describe(theirs)}. Parlour is ${(theirs.ms / ours.ms).toFixed(2)} times as fast.`);
  }
}
