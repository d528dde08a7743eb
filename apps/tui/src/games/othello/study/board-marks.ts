// What the analysis board draws on its squares: the study's marks, and the engine's scores.
import type { AnalysisSnapshot, EngineSnapshot } from '@parlour/ai/othello/study';
import type { Orientation } from '@parlour/ai/othello/study/internal';
import type { Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { Mark } from '@parlour/engine/othello/study';
import { LEGAL, type BoardProps } from '../board.tsx';
import { signed } from '../plain-board.ts';
import type { Ground } from '../square.ts';

const ARROWS = '→↘↓↙←↖↑↗';

/** An arrow is its direction on its first square, and a dot on its last. */
export function badgesOf(marks: readonly Mark[], orientation: Orientation): Map<Square, string> {
  const badges = new Map<Square, string>();
  const add = (square: Square, text: string): unknown =>
    badges.set(square, (badges.get(square) ?? '') + text);
  for (const mark of marks) {
    if (mark.kind !== 'arrow') add(mark.square, mark.kind === 'circle' ? '○' : mark.text);
    else {
      const [from, to] = [orientation.placeOf(mark.square), orientation.placeOf(mark.to)];
      const down = Math.floor(to / SIZE) - Math.floor(from / SIZE);
      const angle = Math.atan2(down, (to % SIZE) - (from % SIZE));
      add(mark.square, ARROWS.at(Math.round((4 * angle) / Math.PI)) ?? '');
      add(mark.to, '◆');
    }
  }
  return badges;
}

export function scoresOnBoard(
  { legal, path }: AnalysisSnapshot,
  { lines }: EngineSnapshot,
  columns: number,
  painted: boolean,
): Pick<BoardProps, 'grounds' | 'labels'> {
  const labels = new Map<Square, string>(legal.map((square) => [square, LEGAL]));
  const grounds = new Map<Square, Ground>(path.slice(-1).map((square) => [square, 'last']));
  for (const { move, score, exact, book } of lines) {
    const mark = exact ? '=' : book ? '#' : '';
    labels.set(move, `${signed(score).length < columns ? mark : ''}${signed(score)}`);
    // Unpainted, this ground is a pair of plus signs, which would read as part of the score.
    if (painted && score === lines[0]?.score) grounds.set(move, 'good');
  }
  return { grounds, labels };
}
