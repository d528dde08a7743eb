// Compares fixed-depth searches with perfect play, on positions from tournament games, which training never sees.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom, unwrap } from '@parlour/engine';
import { countEmpties, formatPosition, legalMoves, playMove, type Position } from '@parlour/engine/othello';
import { readRecords, turnsOf, type GameRecord } from '@parlour/engine/othello/records';
import { givenPath } from '../../scripts/given.ts';
import * as ours from '../../src/games/othello/index.ts';
import { loadBuild, type Build } from './builds.ts';
import { exitWithUsage } from './report.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string', default: '300' },
    empties: { type: 'string', default: '24' },
    depths: { type: 'string', default: '4,8,12' },
    answers: { type: 'string' },
    build: { type: 'string' },
  },
});
if (positionals.length === 0) {
  exitWithUsage(
    'bench:othello-accuracy GAMES... [--positions N] [--empties N] [--depths N,N] [--answers FILE] [--build DIST]\n' +
      'Exact scores are kept in FILE for the next run. DIST is another build of this package, to measure beside it.',
  );
}

function choosePositions(games: readonly GameRecord[]): Position[] {
  const random = createRandom(1);
  const chosen = new Map<string, Position>();
  const left = [...games];
  while (chosen.size < Number(values.positions) && left.length > 0) {
    const position = left
      .splice(random.below(left.length), 1)
      .flatMap((game) => turnsOf(game).map(({ before }) => before))
      .find((each) => countEmpties(each) === Number(values.empties) && legalMoves(each).length > 1);
    if (position) chosen.set(formatPosition(position), position);
  }
  return [...chosen.values()];
}

const answersFile = values.answers === undefined ? undefined : givenPath(values.answers);
const kept = answersFile && existsSync(answersFile) ? readFileSync(answersFile, 'utf8').split('\n') : [];
const answers = new Map(kept.filter(Boolean).map((line) => JSON.parse(line) as [string, number]));

function keep(position: Position, score: number): void {
  answers.set(formatPosition(position), score);
  if (answersFile) appendFileSync(answersFile, `${JSON.stringify([formatPosition(position), score])}\n`);
}

async function exactScore(position: Position): Promise<number> {
  const known = answers.get(formatPosition(position));
  if (known !== undefined) return known;
  const { move, score } = await ours.solve(position);
  keep(position, score);
  const after = move === undefined ? undefined : playMove(position, move);
  if (after) keep(after, -score);
  return score;
}

/** Prints one build's figures at one depth, and gives its mean error. */
async function measure(name: string, build: Build, positions: Position[], depth: number): Promise<number> {
  const totals = { error: 0, best: 0, loss: 0 };
  for (const position of positions) {
    const [choice] = (await build.analyse(position, { depth, exactEmpties: 0 })).moves;
    const after = choice && playMove(position, choice.move);
    if (!choice || !after) throw new Error(`${name} has no move in ${formatPosition(position)}.`);
    const exact = await exactScore(position);
    const loss = exact + (await exactScore(after));
    totals.error += Math.abs(choice.score - exact);
    totals.best += Number(loss === 0);
    totals.loss += loss;
  }
  const mean = (total: number, digits = 2): string => (total / positions.length).toFixed(digits);
  console.log(
    `  ${name}: mean error ${mean(totals.error)} discs, ${mean(100 * totals.best, 1)}% best moves, ${mean(totals.loss)} discs lost a move`,
  );
  return totals.error;
}

const games = positionals.flatMap((file) =>
  [...unwrap(readRecords(readFileSync(givenPath(file))))].flatMap((entry) => (entry.ok ? [entry.value] : [])),
);
const positions = choosePositions(games);
const other = values.build === undefined ? undefined : await loadBuild(values.build);
for (const depth of values.depths.split(',').map(Number)) {
  console.log(`Depth ${depth}, on ${positions.length} positions with ${values.empties} empty squares`);
  const error = await measure('This build', ours, positions, depth);
  if (!other) continue;
  const otherError = await measure('The other', other, positions, depth);
  console.log(`  This build has ${(error / otherError).toFixed(2)} times the error.`);
}
