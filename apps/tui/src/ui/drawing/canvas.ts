import type { Cell, Style } from '../../terminal/style.ts';
import widthOf from '../../terminal/width.ts';
import type { Size } from '../layout.ts';

/** A grid of cells to draw a picture on. A wide character takes two, of which the second has no glyph. */
export class Canvas {
  readonly size: Size;
  /** A cell that is missing shows the page. */
  readonly rows: (Cell | undefined)[][];

  constructor(size: Size, fill?: Cell) {
    this.size = size;
    this.rows = Array.from({ length: size.rows }, () => Array.from({ length: size.columns }, () => fill));
  }

  /** Sets one cell, unless it is off the canvas. */
  set(x: number, y: number, cell: Cell): this {
    const row = this.rows[y];
    if (row && x in row) row[x] = cell;
    return this;
  }

  /** Writes text. Unless the style has a paper, it keeps the one beneath. */
  write(x: number, y: number, text: string, style: Style = {}): this {
    const glyphs = Array.from(text).flatMap((glyph) => (widthOf(glyph) > 1 ? [glyph, ''] : glyph));
    glyphs.forEach((glyph, index) => {
      this.set(x + index, y, { glyph, paper: this.rows[y]?.[x + index]?.paper, ...style });
    });
    return this;
  }

  /** Writes text in the middle, or just above and left of it where it cannot be exact. */
  centre(text: string, style?: Style, y: number = Math.floor((this.size.rows - 1) / 2)): this {
    return this.write(Math.floor((this.size.columns - widthOf(text)) / 2), y, text, style);
  }

  /** Copies another canvas on to this one. */
  stamp(x: number, y: number, other: Canvas): this {
    other.rows.forEach((cells, down) => {
      cells.forEach((cell, across) => cell && this.set(x + across, y + down, cell));
    });
    return this;
  }
}
