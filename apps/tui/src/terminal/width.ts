import measure, { type Options } from 'string-width';

// eslint-disable-next-line no-control-regex -- Styles are escape codes, and take no room.
export const STYLES = /(\x1b\[[\d;]*m)/g;
// ASCII, and the arrows, lines, blocks and marks that the app itself writes.
const ALL_NARROW = /^[ -~·×•…‹›←↑→↓■▲►▼◄●\u2500-\u259f]*$/;
// The library takes these for emoji, but a terminal draws them narrow unless a selector follows.
const SUITS = /[♠♥♦♣](?!\uFE0F)/g;

export const isAllNarrow = (text: string): boolean => ALL_NARROW.test(text);

/**
 * How many columns some text takes. The bundle gives this to Ink in place of its own `string-width`, whose emoji
 * patterns are slow to load and to run. Version 7, used here for names, does not load them until it needs them.
 */
export default function widthOf(text: string, options?: Options): number {
  const plain = text.replace(STYLES, '');
  return isAllNarrow(plain) ? plain.length : measure(text.replace(SUITS, 'x'), options);
}
