// Draws positions from tournament games in which one move is best, and the next loses 2 to 4 discs.
// Each is added to a problem file as soon as it is proved, and the same command goes on from there.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@parlour/engine';
import { countEmpties, formatPosition, moveName, type Position } from '@parlour/engine/othello';
import { turnsOf } from '@parlour/engine/othello/records';
import { DISC, FULL_WIDTH } from '../src/games/othello/kernel/exports.ts';
import { withSearcher, type Searcher, type Stage } from '../src/games/othello/kernel/searcher.ts';
import { positionKey } from '../src/games/othello/openings/symmetry.ts';
import {
  rootOf,
  scoreBest,
  scoreCandidate,
  toDiscs,
  type Candidate,
} from '../src/games/othello/search/root.ts';
import { midgameStages, solvingTableBits } from '../src/games/othello/search/stages.ts';
import { givenPath, readGames } from './given.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'hard-positions.txt' },
    positions: { type: 'string', default: '600' },
    empties: { type: 'string', default: '24' },
  },
});

/** A game that is already decided costs more to solve, and matters less. */
const WIDEST_LEAD = 14 * DISC;
const SCREENING_DEPTH = 12;

/** Whether some rival comes within four discs of `score`, and none within two. A narrow window tells each. */
async function isHard(
  searcher: Searcher,
  rivals: Candidate[],
  score: number,
  selectivity: number,
): Promise<boolean> {
  const reaches = async ({ after }: Candidate, bar: number): Promise<boolean> =>
    -(await searcher.score(after, -bar, 1 - bar, { depth: 64, selectivity })) >= bar;
  const first = async (bar: number): Promise<number> => {
    for (const [index, rival] of rivals.entries()) if (await reaches(rival, bar)) return index;
    return -1;
  };
  const runnerUp = await first(score - 4 * DISC);
  if (runnerUp < 0) return false;
  const isTied = (await first(score)) >= 0;
  // The next pass tries it first.
  rivals.unshift(...rivals.splice(runnerUp, 1));
  return !isTied;
}

/** The position as a line of a problem file, if it is hard. Selective passes spare most others a proof. */
function problemOf(position: Position): Promise<string | undefined> {
  const root = rootOf(position);
  const stageAt = (selectivity: number): Stage => ({ depth: root.empties, selectivity });
  return withSearcher(solvingTableBits(root.empties) - 2, undefined, async (searcher) => {
    for (const stage of midgameStages(root.empties, SCREENING_DEPTH)) await scoreBest(searcher, root, stage);
    if (Math.abs(root.candidates[0]?.score ?? 0) > WIDEST_LEAD) return undefined;
    await scoreBest(searcher, root, stageAt(0));
    for (let selectivity = 1; selectivity < FULL_WIDTH; selectivity++) {
      await scoreBest(searcher, root, stageAt(selectivity));
      const [best, ...rivals] = root.candidates;
      if (!best || !(await isHard(searcher, rivals, best.score, selectivity))) return undefined;
      root.candidates.splice(1, Infinity, ...rivals);
    }
    const [best, ...rivals] = root.candidates;
    if (!best) return undefined;
    await scoreCandidate(searcher, root, best, stageAt(FULL_WIDTH));
    if (!(await isHard(searcher, rivals, best.score, FULL_WIDTH))) return undefined;
    return `${formatPosition(position)}; ${moveName(best.move)}:${toDiscs(best.score)};`;
  });
}

const out = givenPath(values.out);
const kept = existsSync(out) ? readFileSync(out, 'utf8').split('\n').filter(Boolean) : [];
const games = readGames(positionals);
const random = createRandom(1);
const seen = new Set<string>();
let found = kept.length;
let lastKept = kept.at(-1);
while (games.length > 0 && found < Number(values.positions)) {
  const position = games
    .splice(random.below(games.length), 1)
    .flatMap((game) => turnsOf(game).map(({ before }) => before))
    .find((each) => countEmpties(each) === Number(values.empties));
  if (!position || seen.has(positionKey(position))) continue;
  seen.add(positionKey(position));
  if (lastKept !== undefined) {
    if (lastKept.startsWith(formatPosition(position))) lastKept = undefined;
    continue;
  }
  const problem = await problemOf(position);
  if (problem === undefined) continue;
  appendFileSync(out, `${problem}\n`);
  console.log(`${++found} found`);
}
