// Compares fixed-depth searches with perfect play, on solved positions that training never sees.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { unwrap } from '@parlour/engine';
import { readPositions } from '@parlour/engine/othello/records';
import { givenPath } from '../../scripts/given.ts';
import * as ours from '../../src/games/othello/index.ts';
import { loadBuild, type Build } from './builds.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { depths: { type: 'string', default: '4,8,12,16' }, build: { type: 'string' } },
});
const files =
  positionals.length > 0 ? positionals.map(givenPath) : [new URL('hard-positions.txt', import.meta.url)];
const problems = files.flatMap((file) => [...readPositions(readFileSync(file))].map(unwrap));

async function measure(name: string, build: Build, depth: number): Promise<void> {
  const totals = { error: 0, best: 0, nodes: 0 };
  for (const { position, scores } of problems) {
    const { moves, nodes } = await build.analyse(position, { depth, exactEmpties: 0 });
    const [choice] = moves;
    const exact = Math.max(...scores.map(({ score }) => score));
    totals.error += Math.abs((choice?.score ?? 0) - exact);
    totals.best += Number(scores.some(({ move, score }) => move === choice?.move && score === exact));
    totals.nodes += nodes;
  }
  const mean = (total: number, digits: number): string => (total / problems.length).toFixed(digits);
  console.log(
    `  ${name}: ${mean(100 * totals.best, 1)}% best moves, mean error ${mean(totals.error, 2)} discs, ${mean(totals.nodes, 0)} nodes a position`,
  );
}

const other = values.build === undefined ? undefined : await loadBuild(values.build);
for (const depth of values.depths.split(',').map(Number)) {
  console.log(`Depth ${depth}, on ${problems.length} positions`);
  await measure('This build', ours, depth);
  if (other) await measure('The other', other, depth);
}
