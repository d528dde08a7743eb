import type { Analysis } from '@parlour/ai/othello';
import { t } from '@parlour/engine';
import { moveName, type Position } from '@parlour/engine/othello';
import { transcriptOf } from '@parlour/engine/othello/records';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { chooseThreads, THREADS_FLAG, withComputer } from '../../../args/threads.ts';
import { breathe, print, printJson, reportProblem, showProgress } from '../../../io/output.ts';
import { signed } from '../plain-board.ts';
import { positionHeading } from './position-heading.ts';
import { givenPositions, POSITIONS_NOTE } from './positions-input.ts';

function toJson(line: number, { depth, exact, nodes, moves }: Analysis): object {
  return {
    line,
    moves: moves.map(({ move, score, exact: isExact, variation }) => ({
      move: moveName(move),
      score,
      exact: isExact,
      variation: transcriptOf({ moves: variation }),
    })),
    depth,
    exact,
    nodes,
  };
}

function toLines(line: number, position: Position, { depth, exact, moves }: Analysis): string[] {
  if (moves.length === 0) return [t('Line {line}: the game is over.', { line })];
  return [
    positionHeading(line, position, exact ? t('exact') : t('depth {depth}', { depth })),
    ...moves.map(({ move, score, variation }) => {
      const value = `${exact ? '' : '~'}${signed(score)}`;
      return `  ${moveName(move).padEnd(4)} ${value.padStart(4)}  ${transcriptOf({ moves: variation })}`;
    }),
  ];
}

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [
    { name: 'depth', value: 'N', help: 'Look this many moves ahead, from 1 to 60; 14 unless told.' },
    THREADS_FLAG,
    JSON_FLAG,
  ],
  notes: [
    POSITIONS_NOTE,
    'A score is the final disc difference for the side to move. It is exact with 20 or fewer squares empty, or when the depth reaches the end. Each extra move of depth nearly doubles the time.',
  ],
  examples: ['parlour othello analyse f5d6c3d3c4', 'parlour othello analyse endgames.obf --depth 24 --json'],
  async run(call) {
    const depth = call.integer('depth', 1, 60);
    const threads = chooseThreads(call);
    const entries = await givenPositions(call);
    await withComputer(threads, async (computer) => {
      for (const entry of entries) {
        if (!entry.ok) {
          reportProblem(entry.error.message);
          continue;
        }
        const {
          line,
          value: { position },
        } = entry;
        const analysis = await computer.run(
          'othello',
          'analyseTo',
          { position, depth },
          {
            onProgress: (reached) =>
              showProgress(t('Line {line}: depth {depth}. Ctrl+C stops.', { line, depth: reached.depth })),
          },
        );
        if (call.has('json')) printJson(toJson(line, analysis));
        else print(...toLines(line, position, analysis));
        await breathe();
      }
    });
  },
};
