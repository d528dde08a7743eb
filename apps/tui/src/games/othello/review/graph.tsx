import type { GraphPoint, ReviewSnapshot } from '@parlour/ai/othello/review';
import { graphHeight } from '@parlour/ai/othello/review/internal';
import { t } from '@parlour/engine';
import type { ReactElement } from 'react';
import { colour, type Cell, type Colour } from '../../../terminal/style.ts';
import widthOf from '../../../terminal/width.ts';
import { Canvas } from '../../../ui/drawing/canvas.ts';
import { Picture } from '../../../ui/drawing/picture.tsx';
import { clamp, type Size } from '../../../ui/layout.ts';
import { useTheme, type Theme } from '../../../ui/theme.ts';
import { DISCS, GROUNDS, LINE } from '../square.ts';

/** One column of the graph. Its height runs from -1 to 1, with Black's lead upwards. */
interface Column {
  readonly height: number;
  readonly exact: boolean;
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
/** Estimates are paler than the discs, whose own colours are kept for exact values. */
const ESTIMATED = { black: colour(0x27474d, 'blackBright', 238), white: colour(0xc3dcdf, 'white', 152) };
const EXACT_GROUND = colour(0x74b6c0, 'cyan', 73);

/** The value that a column shows. Where moves share a column it is the largest lead. */
function columnAt(graph: readonly GraphPoint[], move: number, movesPerColumn: number): Column | undefined {
  const nearest = graph[Math.round(move)];
  if (!nearest) return undefined;
  const sharing = graph.slice(
    Math.max(0, Math.ceil(move - movesPerColumn / 2)),
    Math.ceil(move + movesPerColumn / 2),
  );
  const { value, exact } = sharing.reduce(
    (most, each) => (Math.abs(each.value) > Math.abs(most.value) ? each : most),
    nearest,
  );
  return { exact, height: graphHeight(value) };
}

function paintedCell({ height, exact }: Column, y: number, rows: number, ground: Colour): Cell {
  const half = rows / 2;
  const isAbove = y < half;
  const reach = Math.ceil(Math.max(0, isAbove ? height : -height) * half * 8);
  const eighths = clamp(reach - 8 * (isAbove ? half - 1 - y : y - half), 0, 8);
  const fill = (exact ? DISCS : ESTIMATED)[isAbove ? 'black' : 'white'];
  if (eighths % 8 === 0) return { glyph: ' ', paper: eighths === 0 ? ground : fill };
  // Blocks only rise, so a bar that hangs is drawn as the ground rising beneath it.
  return isAbove
    ? { glyph: EIGHTHS.charAt(eighths), ink: fill, paper: ground }
    : { glyph: EIGHTHS.charAt(8 - eighths), ink: ground, paper: fill };
}

function speltCell({ height, exact }: Column, y: number, rows: number, isCursor: boolean): Cell {
  const half = rows / 2;
  const depth =
    y < half ? Math.max(0, height) * half - (half - 1 - y) : Math.max(0, -height) * half - (y - half);
  if (depth > 0.5) return { glyph: exact ? '#' : ':', inverse: isCursor };
  if (depth > 0) return { glyph: y < half ? '.' : "'", inverse: isCursor };
  return { glyph: isCursor ? '│' : y === half - 1 ? '_' : ' ' };
}

/** Writes a word in the first of some rows where the graph leaves room for it. */
function label(
  canvas: Canvas,
  x: number,
  rows: readonly number[],
  word: string,
  { painted, colours }: Theme,
): void {
  const isClear = (cell: Cell | undefined): boolean =>
    cell?.glyph === ' ' && [undefined, GROUNDS.plain, GROUNDS.cursor, EXACT_GROUND].includes(cell.paper);
  const y = rows.find((row) => canvas.rows[row]?.slice(x, x + widthOf(word)).every(isClear));
  if (y !== undefined) canvas.write(x, y, word, { ink: painted ? LINE : colours.muted });
}

function drawGraph(
  { graph, rows: moves, cursor, turningPoints }: ReviewSnapshot,
  size: Size,
  theme: Theme,
): Canvas {
  const { columns } = size;
  const rows = size.rows - 1;
  const canvas = new Canvas(size);
  const movesPerColumn = Math.max(1, moves.length) / (columns - 1);
  const xOf = (move: number): number => Math.round(move / movesPerColumn);
  const [estimateMark, exactMark] = theme.unicode ? ['·', '━'] : ['~', '='];

  for (let x = 0; x < columns; x++) {
    const isCursor = x === xOf(cursor);
    const move = isCursor ? cursor : Math.min(moves.length, x * movesPerColumn);
    const known = columnAt(graph, move, isCursor ? 0 : movesPerColumn);
    const column = known ?? { height: 0, exact: false };
    const ground = isCursor ? GROUNDS.cursor : column.exact ? EXACT_GROUND : GROUNDS.plain;
    for (let y = 0; y < rows; y++) {
      canvas.set(
        x,
        y,
        theme.painted ? paintedCell(column, y, rows, ground) : speltCell(column, y, rows, isCursor),
      );
    }
    if (known) canvas.write(x, rows, known.exact ? exactMark : estimateMark, { ink: theme.colours.muted });
  }
  label(canvas, 1, [0], t('Black'), theme);
  label(canvas, 1, [rows - 1], t('White'), theme);
  const firstExact = graph.findIndex(({ exact }) => exact);
  const exactAt = columns - 1 - widthOf(t('exact'));
  if (firstExact >= 0 && xOf(firstExact) <= exactAt) label(canvas, exactAt, [0, rows - 1], t('exact'), theme);
  for (const { number } of turningPoints)
    canvas.write(xOf(number), rows, '!', { ink: theme.colours.bad, bold: true });
  return canvas.write(xOf(cursor), rows, '▲', { ink: theme.colours.warm });
}

interface GraphProps {
  readonly state: ReviewSnapshot;
  /** An odd number of rows: as many for each side, and one for the marks beneath. */
  readonly size: Size;
  readonly onChoose: (move: number) => void;
}

/** The score after each move. A click goes to the move beneath it. */
export function ScoreGraph({ state, size, onChoose }: GraphProps): ReactElement {
  const canvas = drawGraph(state, size, useTheme());
  return (
    <Picture canvas={canvas} onClick={({ x }) => onChoose((x * state.rows.length) / (size.columns - 1))} />
  );
}
