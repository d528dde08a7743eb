import { t } from '@parlour/engine';
import { START, type Square } from '@parlour/engine/othello';
import { lineFrom } from '@parlour/engine/othello/study/internal';
import { NAMED_LINES, squaresOf } from '../openings/names.ts';

/** Text without its accents or capitals. */
export const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** A filter taken apart. */
export interface Query {
  /** What is left for the names, the result and the number. */
  readonly words: string;
  readonly moves?: readonly Square[];
}

/** In words. */
const LONGEST_NAME = 6;
const MOVES = /(?<!\S)[a-h][1-8](?:[ ,]*[a-h][1-8])*(?!\S)/;
const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The moves of the opening with this name, in English or in the reader's language. */
export function openingCalled(name: string): Square[] | undefined {
  const wanted = [lettersOf(name), `${lettersOf(name)}opening`];
  const isWanted = (english: string): boolean =>
    [english, t(english), t('{name} Opening', { name: t(english) })].some((each) =>
      wanted.includes(lettersOf(each)),
    );
  const [line] = Object.entries(NAMED_LINES).find(([, english]) => isWanted(english)) ?? [];
  return line === undefined ? undefined : squaresOf(line);
}

export function queryOf(filter: string): Query {
  // A result is shown with a long dash, and a phone may put spaces round a short one.
  const text = fold(filter).replace(/(?<=\d)\s*[\p{Pd}\u2212]\s*(?=\d)/gu, '-');
  const [before = '', after = ''] = text.split('opening:');
  // A name may be several words, and more may follow it.
  const words = after.trim().split(/\s+/);
  for (let length = Math.min(words.length, LONGEST_NAME); length > 0; length--) {
    const moves = openingCalled(words.slice(0, length).join(' '));
    if (moves) return { words: [before, ...words.slice(length)].join(' '), moves };
  }
  const [written] = MOVES.exec(text) ?? [];
  if (written === undefined) return { words: text };
  const run = written.replace(/[ ,]/g, '');
  // Moves that are not legal from the start may still begin a set-up game, or be part of a name.
  return lineFrom(START, squaresOf(run)).ok
    ? { words: text.replace(MOVES, ''), moves: squaresOf(run) }
    : { words: text.replace(MOVES, run) };
}
