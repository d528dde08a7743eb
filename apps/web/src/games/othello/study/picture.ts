import type { Position, Square } from '@parlour/engine/othello';
import { pictureSvg, type Mark } from '@parlour/engine/othello/study';
import { PICTURE_SIZE, pictureShapes } from '@parlour/engine/othello/study/internal';
import { download } from '../../../services/download.ts';

const NAME = 'othello-position';

export function saveSvg(position: Position, last?: Square, marks?: readonly Mark[]): void {
  download(`${NAME}.svg`, pictureSvg(position, last, marks), 'image/svg+xml');
}

/** The shapes are drawn afresh, since the page's security policy would not let it load its own SVG as an image. */
export function savePng(position: Position, last?: Square, marks?: readonly Mark[]): void {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PICTURE_SIZE,
    height: PICTURE_SIZE,
  });
  const pen = canvas.getContext('2d');
  if (!pen) return;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  for (const shape of pictureShapes(position, last, marks)) {
    pen.fillStyle = shape.fill;
    if (shape.kind === 'path') {
      pen.fill(new Path2D(shape.outline));
      continue;
    }
    const { x, y, size } = shape;
    pen.font = `${size}px Figtree, sans-serif`;
    pen.beginPath();
    if (shape.kind === 'text') pen.fillText(shape.text, x, y);
    else if (shape.kind === 'circle') pen.arc(x, y, size / 2, 0, 2 * Math.PI);
    else pen.rect(x, y, size, size);
    pen.fill();
  }
  Object.assign(document.createElement('a'), {
    href: canvas.toDataURL('image/png'),
    download: `${NAME}.png`,
  }).click();
}
