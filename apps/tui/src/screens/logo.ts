import { Canvas } from '../ui/drawing/canvas.ts';
import type { Theme } from '../ui/theme.ts';

const PAINTED = [
  '█▀▀▄ ▄▀▀▄ █▀▀▄ █    ▄▀▀▄ █  █ █▀▀▄',
  '█▄▄▀ █▄▄█ █▄▄▀ █    █  █ █  █ █▄▄▀',
  '█    █  █ █  █ █▄▄▄ ▀▄▄▀ ▀▄▄▀ █  █',
];
const LETTERED = [
  '+-------------------------+',
  '|   P  A  R  L  O  U  R   |',
  '+-------------------------+',
];

export function drawLogo({ unicode, colours }: Theme): Canvas {
  const lines = unicode ? PAINTED : LETTERED;
  const canvas = new Canvas({ columns: lines[0]?.length ?? 0, rows: lines.length });
  lines.forEach((line, y) => canvas.write(0, y, line, { ink: colours.accent }));
  return canvas;
}
