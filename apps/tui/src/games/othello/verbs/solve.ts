import type { Computer } from '@parlour/ai';
import { inOrder } from '@parlour/ai/internal';
import type { Solution, SolveProgress } from '@parlour/ai/othello';
import { countEmpties, moveName, type Position } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import type { PositionEntry } from '@parlour/engine/othello/records';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { chooseThreads, THREADS_FLAG, withComputer } from '../../../args/threads.ts';
import { breathe, print, printJson, reportProblem, showProgress } from '../../../io/output.ts';
import { signed } from '../plain-board.ts';
import { givenPositions, POSITIONS_NOTE } from './positions-input.ts';

function describeProgress(position: Position, { move, score, nodes }: SolveProgress): string {
  const guess = move === undefined ? '' : `, so far ${moveName(move)} ${signed(score)}`;
  return `${countEmpties(position)} empty, ${Math.round(nodes / 1e6)} M nodes${guess}. Ctrl+C stops.`;
}

function describeSolution({ turn }: Position, { move, score, nodes }: Solution, ms: number): string {
  const result = `${signed(score)} for ${colourName(turn)}`;
  if (move === undefined) return `the game is over, ${result}`;
  return `${moveName(move)}, ${result} (${nodes.toLocaleString('en')} nodes, ${ms} ms)`;
}

/** Solves one position, and gives a way to tell of it when its turn comes. */
async function answer(run: Computer['run'], entry: PositionEntry, isJson: boolean): Promise<() => void> {
  if (!entry.ok) return () => reportProblem(entry.error.message);
  const {
    line,
    value: { position },
  } = entry;
  const began = performance.now();
  const solution = await run('othello', 'solve', position, {
    onProgress: (progress) => showProgress(`Line ${line}: ${describeProgress(position, progress)}`),
  });
  const ms = Math.round(performance.now() - began);
  const { move, score, nodes } = solution;
  return isJson
    ? () => printJson({ line, move: move === undefined ? null : moveName(move), score, nodes, ms })
    : () => print(`Line ${line}: ${describeSolution(position, solution, ms)}`);
}

/** With this many positions for each thread, it is quicker for each to take its own than for all to share one. */
const POSITIONS_A_THREAD = 4;

/** Whether there are at least `count` entries, and all of them still to be read. */
function lookAhead(entries: Generator<PositionEntry>, count: number): [boolean, Iterable<PositionEntry>] {
  const first = Array.from({ length: count }, () => entries.next()).flatMap((next) =>
    next.done ? [] : [next.value],
  );
  function* all(): Generator<PositionEntry> {
    yield* first;
    yield* entries;
  }
  return [first.length === count, all()];
}

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [THREADS_FLAG, JSON_FLAG],
  notes: [
    POSITIONS_NOTE,
    'The score is the final disc difference for the side to move, with empty squares going to the winner. Each empty square beyond 24 or so takes two to three times as long. Threads share the search of a position, or the positions of a long file.',
  ],
  examples: [
    'parlour othello solve endgames.obf --json',
    'parlour othello solve "--OO--O--XOOOO---OXXOOOOOOOXXOOOOOXXXXOOOOOOXXXO--OXXXXO-OOOOOXO O"',
  ],
  async run(call) {
    const threads = chooseThreads(call);
    const [isLong, entries] = lookAhead(await givenPositions(call), POSITIONS_A_THREAD * threads);
    await withComputer(threads, async (computer) => {
      for await (const tell of inOrder(entries, isLong ? threads : 1, (entry) =>
        answer(isLong ? computer.queue : computer.run, entry, call.has('json')),
      )) {
        tell();
        await breathe();
      }
    });
  },
};
