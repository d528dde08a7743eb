// The bundle gives this to Ink in place of `ansi-tokenize`. Ink has the library read every line of every frame
// afresh, and compare the styles of every pair of cells, which is half of a frame's time.
import * as library from '@alcalzone/ansi-tokenize';
import type { StyledChar } from '@alcalzone/ansi-tokenize';
import { isAllNarrow, STYLES } from './width.ts';

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, StyledChar[]>();

/** Ink only hands the tokens on to {@link styledCharsFromTokens}, so the line can stand for them. */
export const tokenize = (line: string): string => line;

/** Narrow text has a character to each code unit, and need not be searched for graphemes. */
function tokensOf(piece: string): library.Token[] {
  return isAllNarrow(piece)
    ? Array.from(piece, (value) => ({ type: 'char', value, fullWidth: false }))
    : library.tokenize(piece);
}

export function styledCharsFromTokens(line: string): readonly StyledChar[] {
  const known = remembered.get(line);
  if (known) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const characters = library.styledCharsFromTokens(line.split(STYLES).flatMap(tokensOf));
  remembered.set(line, characters);
  return characters;
}

function haveOneStyle({ styles }: StyledChar, { styles: others }: StyledChar): boolean {
  return styles.length === others.length && styles.every(({ code }, index) => code === others[index]?.code);
}

/** Gives the library each run of one style as one character. */
export function styledCharsToString(characters: readonly StyledChar[]): string {
  const runs: StyledChar[] = [];
  let run: StyledChar | undefined;
  for (const character of characters) {
    if (run && haveOneStyle(run, character)) run.value += character.value;
    else runs.push((run = { ...character }));
  }
  return library.styledCharsToString(runs);
}
