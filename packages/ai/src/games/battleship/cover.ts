import type { Random } from '@parlour/engine';
import { columnOf, rowOf, SIZE, SQUARES } from '@parlour/engine/battleship/internal';
import { blankGrid } from './grid.ts';

/** The longest ship whose cover is worked out. A longer one is found soon enough without. */
export const LONGEST_COVERED = 4;

const SWEEPS = 10;

// A margin of zeros round the sea saves every check for an edge.
const MARGIN = LONGEST_COVERED - 1;
const STRIDE = SIZE + MARGIN;
const CELLS = SQUARES.map((square) => (rowOf(square) + MARGIN) * STRIDE + columnOf(square));
const vacancy = new Float64Array((SIZE + 2 * MARGIN) * STRIDE);

/** The squares in reading order, under each of the sea's eight symmetries. */
const SCANS = Array.from({ length: 8 }, (_, symmetry) =>
  SQUARES.map((square) => {
    const column = symmetry & 1 ? SIZE - 1 - columnOf(square) : columnOf(square);
    const row = symmetry & 2 ? SIZE - 1 - rowOf(square) : rowOf(square);
    return symmetry & 4 ? column * SIZE + row : row * SIZE + column;
  }),
);

/** The chance that a berth's other squares are all vacant, summed over the berths through a cell in one line. */
function room(cell: number, step: number, length: number): number {
  const back = vacancy[cell - step] ?? 0;
  const ahead = vacancy[cell + step] ?? 0;
  if (length === 2) return back + ahead;
  const back2 = back * (vacancy[cell - 2 * step] ?? 0);
  const ahead2 = ahead * (vacancy[cell + 2 * step] ?? 0);
  if (length === 3) return back2 + back * ahead + ahead2;
  return (
    back2 * ((vacancy[cell - 3 * step] ?? 0) + ahead) + ahead2 * (back + (vacancy[cell + 3 * step] ?? 0))
  );
}

/**
 * How much a miss on each square would shrink the cover: the fewest shots that are sure to find a ship of this
 * length. The values add up to 1 over the squares where `chances` says that it could lie.
 *
 * A cover needs a shot for each berth of a packing, so a square is valuable if dense packings seldom leave it
 * vacant. This finds each square's vacancy by mean-field sweeps, in which `pressure` is the odds in favour of
 * each berth packed. Parity grids, and their repair round a wreck, follow from it. It extends an idea from the
 * Broadside project, which does this for the destroyer.
 */
export function coverValues(
  length: number,
  chances: readonly number[],
  pressure: number,
  random: Random,
): number[] {
  const open: number[] = [];
  const onOpenSea = (2 * length * pressure) ** (-1 / length);
  vacancy.fill(0);
  // The sweeps stop early, so their order leaves a trace. A random one keeps the opening unpredictable.
  for (const square of random.pick(SCANS)) {
    if (chances[square] === 0) continue;
    const cell = CELLS[square] ?? 0;
    open.push(cell);
    vacancy[cell] = onOpenSea;
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const cell of open)
      vacancy[cell] = 1 / (1 + pressure * (room(cell, 1, length) + room(cell, STRIDE, length)));
    open.reverse();
  }
  const values = blankGrid();
  let total = 0;
  for (const square of SQUARES) {
    if (chances[square] !== 0) total += values[square] = -Math.log(vacancy[CELLS[square] ?? 0] ?? 1);
  }
  return total > 0 ? values.map((value) => value / total) : values;
}
