import type { Mark } from '../move-tree.ts';
import { isFinished } from '../moves.ts';
import { colourName } from '../notation.ts';
import { countDiscs, discAt, type Position } from '../position.ts';
import { SIZE, type Square } from '../square.ts';

/** One part of a picture. A circle or a text is placed by its centre, and `size` is a side, a diameter or a height. */
export type PictureShape = { readonly fill: string } & (
  | (Placed & { readonly kind: 'square' | 'circle' })
  | (Placed & { readonly kind: 'text'; readonly text: string })
  | { readonly kind: 'path'; readonly outline: string }
);

interface Placed {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

const CELL = 80;
const MARGIN = 48;
const LINE = 3;
const COLOURS = {
  frame: '#0d0d0d',
  cloth: '#59a6b3',
  black: '#191c1d',
  white: '#f8f4ea',
  last: '#e4572e',
  mark: '#c2185b',
};

/** The side of a picture, in pixels. */
export const PICTURE_SIZE: number = SIZE * CELL + 2 * MARGIN;

/** The part of a picture that the squares fill, as an SVG's `viewBox`. */
export const BOARD_AREA: string = [MARGIN, MARGIN, SIZE * CELL, SIZE * CELL].join(' ');

const centreOf = (index: number): number => MARGIN + (index + 0.5) * CELL;
const pointOf = (square: Square): [number, number] => [
  centreOf(square % SIZE),
  centreOf(Math.floor(square / SIZE)),
];

function ringOutline(square: Square): string {
  const [x, y] = pointOf(square);
  const round = (radius: number, sweep: number): string =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0Z`;
  return round(38, 0) + round(31, 1);
}

function arrowOutline(from: Square, to: Square): string {
  const [[x, y], [endX, endY]] = [pointOf(from), pointOf(to)];
  const [angle, length] = [Math.atan2(endY - y, endX - x), Math.hypot(endX - x, endY - y)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (along: number, aside: number): string =>
    `${Math.round(x + along * cos - aside * sin)} ${Math.round(y + along * sin + aside * cos)}`;
  // It stops short of both centres, where a score may be.
  const side = (sign: number): string[] => [
    corner(16, 6 * sign),
    corner(length - 42, 6 * sign),
    corner(length - 42, 17 * sign),
  ];
  return `M${[...side(1), corner(length - 16, 0), ...side(-1).reverse()].join('L')}Z`;
}

/** Marks as they are drawn over a picture, or over any board that fills {@link BOARD_AREA}. */
export function markShapes(marks: readonly Mark[]): PictureShape[] {
  return marks.flatMap((mark): PictureShape[] => {
    const fill = COLOURS.mark;
    if (mark.kind === 'circle') return [{ kind: 'path', outline: ringOutline(mark.square), fill }];
    if (mark.kind === 'arrow') return [{ kind: 'path', outline: arrowOutline(mark.square, mark.to), fill }];
    // A label sits in a corner, which leaves the square's disc and score in view.
    const [x = 0, y = 0] = pointOf(mark.square).map((centre) => centre - 21);
    const size = Math.min(26, 48 / mark.text.length);
    return [
      { kind: 'circle', x, y, size: 36, fill },
      { kind: 'text', text: mark.text, x, y, size, fill: COLOURS.white },
    ];
  });
}

function label(text: string, x: number, y: number): PictureShape {
  return { kind: 'text', text, x, y, size: 22, fill: COLOURS.white };
}

/** A diagram of a position, with its coordinates, the count of discs and the side to move. Draw them in order. */
export function pictureShapes(
  position: Position,
  last?: Square,
  marks: readonly Mark[] = [],
): PictureShape[] {
  const shapes: PictureShape[] = [{ kind: 'square', x: 0, y: 0, size: PICTURE_SIZE, fill: COLOURS.frame }];
  for (let square = 0; square < SIZE * SIZE; square++) {
    const [x, y] = pointOf(square);
    const size = CELL - LINE;
    const disc = discAt(position, square);
    shapes.push({ kind: 'square', x: x - size / 2, y: y - size / 2, size, fill: COLOURS.cloth });
    if (disc) shapes.push({ kind: 'circle', x, y, size: 0.8 * CELL, fill: COLOURS[disc] });
    if (square === last) shapes.push({ kind: 'circle', x, y, size: 0.15 * CELL, fill: COLOURS.last });
  }
  for (let index = 0; index < SIZE; index++) {
    shapes.push(label('abcdefgh'.charAt(index), centreOf(index), MARGIN / 2));
    shapes.push(label(String(index + 1), MARGIN / 2, centreOf(index)));
  }
  const { black, white } = countDiscs(position);
  const turn = isFinished(position) ? 'The game is over.' : `${colourName(position.turn)} to move.`;
  return [
    ...shapes,
    ...markShapes(marks),
    label(`Black ${black}, White ${white}. ${turn}`, PICTURE_SIZE / 2, PICTURE_SIZE - MARGIN / 2),
  ];
}

const escaped = (text: string): string => text.replace(/[<>&]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

function elementOf(shape: PictureShape): string {
  if (shape.kind === 'path') return `<path d="${shape.outline}" fill="${shape.fill}"/>`;
  const { x, y, size, fill } = shape;
  if (shape.kind === 'text')
    return `<text x="${x}" y="${y}" dy="0.35em" font-size="${size}" fill="${fill}">${escaped(shape.text)}</text>`;
  return shape.kind === 'circle'
    ? `<circle cx="${x}" cy="${y}" r="${size / 2}" fill="${fill}"/>`
    : `<rect x="${x}" y="${y}" width="${size}" height="${size}" fill="${fill}"/>`;
}

/** The same diagram as the text of an SVG file. */
export function pictureSvg(position: Position, last?: Square, marks?: readonly Mark[]): string {
  const size = `width="${PICTURE_SIZE}" height="${PICTURE_SIZE}" viewBox="0 0 ${PICTURE_SIZE} ${PICTURE_SIZE}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" text-anchor="middle">`,
    ...pictureShapes(position, last, marks).map(elementOf),
    '</svg>\n',
  ].join('\n');
}
