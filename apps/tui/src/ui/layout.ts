import type { DOMElement } from 'ink';
import { createContext, useContext, type Context } from 'react';
import { useWindow } from './services.ts';

/** A size in character cells, each about twice as tall as it is wide. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A cell's place, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The space for a screen's body. */
export interface Room extends Size {
  /** Whether the window is so short that the footer has one row, and bodies should leave no gaps. */
  readonly compact: boolean;
  /** The rows for messages, from one to three. */
  readonly statusRows: number;
  /** The blank rows that the frame leaves above the body and above the footer. */
  readonly margin: number;
}

/** What every screen is laid out for. */
export const SMALLEST_WINDOW: Size = { columns: 60, rows: 15 };

/** A game itself can do with fewer columns if it has more rows, by putting its parts one above another. */
export const NARROWEST_WINDOW: Size = { columns: 40, rows: 24 };

export function fitsWindow({ columns, rows }: Size, least: Size = SMALLEST_WINDOW): boolean {
  return columns >= least.columns && rows >= least.rows;
}

/** The narrow window that the screen in hand can do with, if it can. */
export const NarrowContext: Context<Size | undefined> = createContext<Size | undefined>(undefined);

export function useRoom(): Room {
  const window = useWindow();
  const narrow = useContext(NarrowContext);
  const fits = fitsWindow(window) || fitsWindow(window, narrow);
  // Hidden screens are still rendered in a window that is too small, and should not meet impossible sizes.
  const { columns, rows } = fits ? window : SMALLEST_WINDOW;
  const compact = rows < 24;
  const margin = rows > 40 ? 1 : 0;
  const statusRows = clamp(rows - SMALLEST_WINDOW.rows + 1, 1, 3);
  const frameRows = 1 + statusRows + (compact ? 1 : 2) + 2 * margin;
  return { columns: columns - 2, rows: rows - frameRows, compact, statusRows, margin };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Where Ink has laid a box out in the window. */
export function originOf(box: DOMElement | null): Point {
  let [x, y] = [0, 0];
  for (let node = box ?? undefined; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y };
}
