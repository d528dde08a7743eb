import { Orientation } from '@parlour/ai/othello/study/internal';
import { discAt, opponent, type Position, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { ReactElement } from 'react';
import type { Canvas } from '../../ui/drawing/canvas.ts';
import {
  cornerOf,
  drawGrid,
  LABEL_COLUMNS,
  largestGrid,
  squareUnder,
  type Grid,
} from '../../ui/drawing/grid.ts';
import { Picture } from '../../ui/drawing/picture.tsx';
import type { Size } from '../../ui/layout.ts';
import { useTheme, type Theme } from '../../ui/theme.ts';
import { BADGE, drawSquare, GROUNDS, LINE, type Ground } from './square.ts';

function grid(columns: number, rows: number, line: 0 | 1): Grid {
  return { letters: 'abcdefgh', tile: { columns, rows }, line };
}

const LARGE = [grid(11, 5, 1), grid(9, 4, 1), grid(7, 3, 1)] as const;
const PAINTED = [...LARGE, grid(5, 2, 1), grid(5, 2, 0), grid(4, 2, 0), grid(3, 1, 0)] as const;
const LETTERED = [...LARGE, grid(5, 1, 1), grid(3, 1, 1), grid(3, 1, 0)] as const;

/** The largest board that fits a space. `gridSize` gives its size. */
export function boardGrid(space: Size, { painted }: Theme): Grid {
  return largestGrid(painted ? PAINTED : LETTERED, space);
}

/** A position and its marks. The board knows no rules. */
export interface BoardProps {
  readonly grid: Grid;
  readonly position: Position;
  readonly orientation?: Orientation;
  readonly cursor?: Square;
  /** Squares to single out. */
  readonly grounds?: ReadonlyMap<Square, Ground>;
  /** Up to three characters for each of some empty squares, or four on a board with wider squares. */
  readonly labels?: ReadonlyMap<Square, string>;
  /** A few characters for the corner of any square, with or without a disc. */
  readonly badges?: ReadonlyMap<Square, string>;
  /** Discs that are turning over, and how far they have got, from 0 to 1. */
  readonly flipping?: { readonly squares: readonly Square[]; readonly progress: number };
  readonly onSquare?: (square: Square) => void;
  readonly onRightClick?: (square: Square) => void;
}

const UPRIGHT = new Orientation();

/** The mark for a legal move. */
export const LEGAL = '•';

function drawLines(canvas: Canvas, board: Grid, { painted }: Theme): void {
  const { columns, rows } = canvas.size;
  const next = cornerOf(board, SIZE + 1);
  const [across, down] = [next.x - 1 - LABEL_COLUMNS, next.y - 2];
  const [top, middle, bottom, bars] = painted ? ['┏┳┓', '┣╋┫', '┗┻┛', '━┃'] : ['┌┬┐', '├┼┤', '└┴┘', '─│'];
  for (let y = 1; y < rows; y++) {
    const joints = y === 1 ? top : y === rows - 1 ? bottom : middle;
    for (let x = LABEL_COLUMNS; x < columns; x++) {
      const [onRow, onColumn] = [(y - 1) % down === 0, (x - LABEL_COLUMNS) % across === 0];
      const joint = joints.charAt(x === LABEL_COLUMNS ? 0 : x === columns - 1 ? 2 : 1);
      const glyph = onRow && onColumn ? joint : bars.charAt(onRow ? 0 : 1);
      if (onRow || onColumn) canvas.set(x, y, { glyph, ink: LINE, paper: GROUNDS.plain });
    }
  }
}

export function OthelloBoard(props: BoardProps): ReactElement {
  const {
    orientation = UPRIGHT,
    position,
    cursor,
    grounds,
    labels,
    badges = [],
    flipping,
    onSquare,
    onRightClick,
  } = props;
  const theme = useTheme();
  const board = { ...props.grid, letters: orientation.columns, numbers: orientation.rows };
  const cursorPlace = cursor === undefined ? undefined : orientation.placeOf(cursor);
  const canvas = drawGrid(board, theme, cursorPlace, (place) => {
    const square = orientation.squareAt(place);
    const shaded = board.line === 0 && (place + Math.floor(place / SIZE)) % 2 === 1;
    const disc = discAt(position, square);
    const turned = flipping?.squares.includes(square) ? flipping.progress : 1;
    return drawSquare({
      tile: board.tile,
      painted: theme.painted,
      ground: square === cursor ? 'cursor' : (grounds?.get(square) ?? (shaded ? 'shaded' : 'plain')),
      disc: disc && turned < 0.5 ? opponent(disc) : disc,
      breadth: Math.max(0.2, Math.abs(Math.cos(Math.PI * turned))),
      label: labels?.get(square),
      dotted: board.line === 0,
    });
  });
  if (board.line === 1) drawLines(canvas, board, theme);
  for (const [square, badge] of badges) {
    const { x, y } = cornerOf(board, orientation.placeOf(square));
    canvas.write(
      x,
      y,
      Array.from(badge)
        .slice(0, board.tile.rows > 1 ? board.tile.columns : 1)
        .join(''),
      BADGE,
    );
  }
  return (
    <Picture
      canvas={canvas}
      onClick={(at, button) => {
        const place = squareUnder(board, at);
        if (place !== undefined && button === 'left') onSquare?.(orientation.squareAt(place));
        if (place !== undefined && button === 'right') onRightClick?.(orientation.squareAt(place));
      }}
    />
  );
}
