import type { BookMove } from '@parlour/ai/othello/openings';
import { loadBook } from '@parlour/ai/othello/openings/internal';
import { t } from '@parlour/engine';
import { squareName, type Position } from '@parlour/engine/othello';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { breathe, print, printJson, reportProblem } from '../../../io/output.ts';
import { positionHeading } from './position-heading.ts';
import { givenPositions, POSITIONS_NOTE } from './positions-input.ts';

function toLines(line: number, position: Position, moves: readonly BookMove[]): string[] {
  if (moves.length === 0) return [t('Line {line}: the book does not have this position.', { line })];
  return [
    positionHeading(line, position),
    ...moves.map(
      ({ move, score }) =>
        `  ${squareName(move)} ${`${score > 0 ? '+' : ''}${score.toFixed(2)}`.padStart(7)}`,
    ),
  ];
}

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [JSON_FLAG],
  notes: [
    POSITIONS_NOTE,
    'A score is the estimated final disc difference for the side to move. A move that is not listed is no better than the best that is.',
  ],
  examples: ['parlour othello book f5d6', 'parlour othello book openings.txt --json'],
  async run(call) {
    const entries = await givenPositions(call);
    const book = await loadBook();
    for (const entry of entries) {
      if (!entry.ok) {
        reportProblem(entry.error.message);
        continue;
      }
      const { line, value } = entry;
      const moves = book(value.position);
      if (call.has('json'))
        printJson({ line, moves: moves.map(({ move, score }) => ({ move: squareName(move), score })) });
      else print(...toLines(line, value.position, moves));
      await breathe();
    }
  },
};
