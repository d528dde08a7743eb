import type { Style } from '../../terminal/style.ts';
import type { Point, Size } from '../layout.ts';
import type { Theme } from '../theme.ts';
import { Canvas } from './canvas.ts';

/** The columns that the row numbers take, left of the squares. The column letters take one row above them. */
export const LABEL_COLUMNS = 3;

/** The geometry of a board whose squares are numbered row by row. */
export interface Grid {
  /** One letter for each column. */
  readonly letters: string;
  /** A name for each row. There are as many as columns by default, numbered from the top. */
  readonly numbers?: readonly string[];
  /** The size of a square. */
  readonly tile: Size;
  /** The thickness of the lines around the squares. */
  readonly line: 0 | 1;
}

/** The size of a board with its coordinates. */
export function gridSize({ letters, numbers, tile, line }: Grid): Size {
  return {
    columns: LABEL_COLUMNS + line + letters.length * (tile.columns + line),
    rows: 1 + line + (numbers ?? letters).length * (tile.rows + line),
  };
}

/** The first of some grids, listed largest first, that fits a space; or else the smallest. */
export function largestGrid(grids: readonly [Grid, ...Grid[]], space: Size): Grid {
  const fits = ({ columns, rows }: Size): boolean => columns <= space.columns && rows <= space.rows;
  return grids.find((grid) => fits(gridSize(grid))) ?? grids.at(-1) ?? grids[0];
}

/** The top left cell of a square. */
export function cornerOf({ letters, tile, line }: Grid, square: number): Point {
  return {
    x: LABEL_COLUMNS + line + (square % letters.length) * (tile.columns + line),
    y: 1 + line + Math.floor(square / letters.length) * (tile.rows + line),
  };
}

/** The square under a cell. A line counts as part of the square that follows it. */
export function squareUnder({ letters, numbers, tile, line }: Grid, { x, y }: Point): number | undefined {
  const column = Math.floor((x - LABEL_COLUMNS) / (tile.columns + line));
  const row = Math.floor((y - 1) / (tile.rows + line));
  const onBoard = column >= 0 && column < letters.length && row >= 0 && row < (numbers ?? letters).length;
  return onBoard ? row * letters.length + column : undefined;
}

/** Draws a board's squares and its coordinates, with those of the cursor picked out. */
export function drawGrid(
  grid: Grid,
  theme: Theme,
  cursor: number | undefined,
  drawSquare: (square: number) => Canvas,
): Canvas {
  const { letters, tile, numbers = Array.from(letters, (_, row) => String(row + 1)) } = grid;
  const side = letters.length;
  const canvas = new Canvas(gridSize(grid));
  const labelStyle = (picked: boolean): Style => ({
    ink: theme.colours[picked ? 'warm' : 'muted'],
    bold: picked,
  });
  for (let square = 0; square < side * numbers.length; square++) {
    const { x, y } = cornerOf(grid, square);
    canvas.stamp(x, y, drawSquare(square));
  }
  const [across, down] = [Math.floor((tile.columns - 1) / 2), Math.floor((tile.rows - 1) / 2)];
  Array.from(letters).forEach((letter, column) => {
    const inColumn = cursor !== undefined && cursor % side === column;
    canvas.write(cornerOf(grid, column).x + across, 0, letter, labelStyle(inColumn));
  });
  numbers.forEach((number, row) => {
    const inRow = cursor !== undefined && Math.floor(cursor / side) === row;
    canvas.write(0, cornerOf(grid, row * side).y + down, number.slice(0, 2).padStart(2), labelStyle(inRow));
  });
  return canvas;
}
