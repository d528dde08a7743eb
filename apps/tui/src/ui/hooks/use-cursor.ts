import { useState } from 'react';
import type { Binding } from '../input/controls.ts';
import { clamp } from '../layout.ts';

export interface Cursor {
  readonly square: number;
  readonly moveTo: (square: number) => void;
  /** The arrow keys, for `useKeys`. */
  readonly arrows: Binding;
  /** Tab and Shift+Tab, which go round some squares that are given in order. */
  readonly tabs: (squares: readonly number[]) => Binding;
}

/** Where each square is drawn, on a board that has been turned. */
interface Turning {
  placeOf(square: number): number;
  squareAt(place: number): number;
}

/** A cursor on a square board whose squares are numbered row by row. */
export function useCursor(side: number, start: number, turning?: Turning): Cursor {
  const [square, moveTo] = useState(start);
  const step = (key: string): void => {
    const place = turning?.placeOf(square) ?? square;
    const column = (place % side) + Number(key === 'right') - Number(key === 'left');
    const row = Math.floor(place / side) + Number(key === 'down') - Number(key === 'up');
    const next = clamp(row, 0, side - 1) * side + clamp(column, 0, side - 1);
    moveTo(turning?.squareAt(next) ?? next);
  };
  const arrows = { keys: ['right', 'left', 'up', 'down'], caption: 'arrows', label: 'move', run: step };
  const tabs = (squares: readonly number[]): Binding => ({
    keys: ['tab', 'shift+tab'],
    label: 'next move',
    run(key) {
      const later = squares.find((each) => each > square) ?? squares[0];
      const earlier = squares.findLast((each) => each < square) ?? squares.at(-1);
      moveTo((key === 'tab' ? later : earlier) ?? square);
    },
  });
  return { square, moveTo, arrows, tabs };
}
