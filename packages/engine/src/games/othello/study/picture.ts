import { isFinished } from '../moves.ts';
import { colourName } from '../notation.ts';
import { countDiscs, discAt, type Position } from '../position.ts';
import { SIZE, type Square } from '../square.ts';

/** One part of a picture. A circle or a text is placed by its centre, and `size` is a side, a diameter or a height. */
export type PictureShape = {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill: string;
} & ({ readonly kind: 'square' | 'circle' } | { readonly kind: 'text'; readonly text: string });

const CELL = 80;
const MARGIN = 48;
const LINE = 3;
const COLOURS = { frame: '#0d0d0d', cloth: '#59a6b3', black: '#191c1d', white: '#f8f4ea', last: '#e4572e' };

/** The side of a picture, in pixels. */
export const PICTURE_SIZE: number = SIZE * CELL + 2 * MARGIN;

const centreOf = (index: number): number => MARGIN + (index + 0.5) * CELL;

function label(text: string, x: number, y: number): PictureShape {
  return { kind: 'text', text, x, y, size: 22, fill: COLOURS.white };
}

/** A diagram of a position, with its coordinates, the count of discs and the side to move. Draw them in order. */
export function pictureShapes(position: Position, last?: Square): PictureShape[] {
  const shapes: PictureShape[] = [{ kind: 'square', x: 0, y: 0, size: PICTURE_SIZE, fill: COLOURS.frame }];
  for (let square = 0; square < SIZE * SIZE; square++) {
    const [x, y] = [centreOf(square % SIZE), centreOf(Math.floor(square / SIZE))];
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
    label(`Black ${black}, White ${white}. ${turn}`, PICTURE_SIZE / 2, PICTURE_SIZE - MARGIN / 2),
  ];
}

function elementOf(shape: PictureShape): string {
  const { x, y, size, fill } = shape;
  if (shape.kind === 'text')
    return `<text x="${x}" y="${y}" dy="0.35em" font-size="${size}" fill="${fill}">${shape.text}</text>`;
  return shape.kind === 'circle'
    ? `<circle cx="${x}" cy="${y}" r="${size / 2}" fill="${fill}"/>`
    : `<rect x="${x}" y="${y}" width="${size}" height="${size}" fill="${fill}"/>`;
}

/** The same diagram as the text of an SVG file. */
export function pictureSvg(position: Position, last?: Square): string {
  const size = `width="${PICTURE_SIZE}" height="${PICTURE_SIZE}" viewBox="0 0 ${PICTURE_SIZE} ${PICTURE_SIZE}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" text-anchor="middle">`,
    ...pictureShapes(position, last).map(elementOf),
    '</svg>\n',
  ].join('\n');
}
