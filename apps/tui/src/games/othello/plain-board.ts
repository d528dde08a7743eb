import type { ScoredMove } from '@parlour/ai/othello';
import { t } from '@parlour/engine';
import { countDiscs, discAt, type Colour, type Position, type Square } from '@parlour/engine/othello';
import { drawGrid } from '../../plain/grid.ts';

const DISCS: Readonly<Record<Colour, string>> = { black: 'X', white: 'O' };

/** The board in ASCII, with a star on each marked square and the count of discs below. */
export function drawPosition(position: Position, marked: readonly Square[] = []): string[] {
  const { black, white } = countDiscs(position);
  const grid = drawGrid('abcdefgh', (square) => {
    const disc = discAt(position, square);
    return disc ? DISCS[disc] : marked.includes(square) ? '*' : '.';
  });
  return [...grid, t('Black (X) {black}, White (O) {white}.', { black, white })];
}

/** "+4", "-2" or "0". */
export function signed(score: number): string {
  const rounded = Math.round(score);
  return rounded > 0 ? `+${rounded}` : String(rounded);
}

/** "+4" if a score is exact, "#+4" if it is the opening book's, and "~+4" for any other estimate. */
export function markedScore({ score, exact, book }: Pick<ScoredMove, 'score' | 'exact' | 'book'>): string {
  return `${exact ? '' : book ? '#' : '~'}${signed(score)}`;
}
