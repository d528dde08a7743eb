import { t } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { MAX_GAME_LENGTH, MAX_NESTING, MAX_VARIATION_MOVES, tooDeep, tooLong } from './limits.ts';
import { unread, type Reading } from './record.ts';
import { matchFrom } from './text.ts';

// GGF and SGF mean different things, but both are written as (;NAME[value]...).

/** How a GGF or SGF game begins. */
export const TREE_OPENING: string = /\(\s{0,20};[\s;]{0,20}[A-Za-z]{1,20}\s{0,4}\[/.source;

/** One value with its property's name, or one of `(`, `;` and `)` with no value. */
export interface Property {
  readonly name: string;
  readonly value: string;
  readonly at: number;
}

/** Everything between a game's outermost brackets, or why it cannot be read; and where the game ends. */
type Scanned = { readonly end: number } & (
  | { readonly properties: readonly Property[] }
  | { readonly reading: Reading }
);

const NAME = /[A-Za-z][A-Za-z\d]*/y;
const BRACKET = /\\[^]|[[\]]/g;
// Where a game stops in the middle of a value, that value runs into the next game.
const NEXT_GAME = /\(;(?:GM|FF|CA|AP)\[\w*$/;
// Where a "]" is lost, its value swallows the move that follows.
const SWALLOWED_MOVE = /[BW]\[(?:[a-hA-H][1-8a-h]|PA|pass)(?:\/[^\]]*)?$/;
// People leave the brackets in "see [1] and [2]" unescaped. The "]" is part of the value if no property follows.
const MORE_TEXT = /[^[\]]{0,2000}\]|[ ,][a-z ,]{1,200} \[/y;
const MAX_MAIN_LINE = MAX_GAME_LENGTH / 2;
const MAX_PROPERTIES = 10 * MAX_VARIATION_MOVES;

/** A game that never ends is said to be cut short, rather than damaged where it stops. */
function cutShort(fault: Reading | undefined): Reading {
  if (fault?.ok === false && fault.code === 'too-large') return fault;
  return unread('unreadable', t('It is cut short: its closing ")" is missing.'));
}

function damaged(text: string, at: number): Reading {
  const place = quote(text.slice(at, at + 16));
  return /^[^[]*\]/.test(text.slice(at, at + 2000))
    ? unread(
        'unreadable',
        t('It is damaged at {place}: a "]" has no "[". Inside a comment, write it as "\\]".', { place }),
      )
    : unread('unreadable', t('It is damaged at {place}.', { place }));
}

function endOfValue(text: string, from: number): number {
  let isOpen = false;
  for (let found = matchFrom(BRACKET, text, from); found; found = BRACKET.exec(text)) {
    if (found[0] === '[') isOpen = true;
    else if (found[0] === ']' && !(isOpen && matchFrom(MORE_TEXT, text, found.index + 1))) return found.index;
  }
  return -1;
}

/** Old SGF pads names with small letters, as in GaMe and Black. */
function nameOf(word: string): string {
  return word.length < 2 ? word.toUpperCase() : word.replace(/[a-z]+/g, '') || word.toUpperCase();
}

function unescape(value: string): string {
  return value.includes('\\') ? value.replace(/\\(?:\n|([^]))/g, '$1') : value;
}

function escapeValue(value: string): string {
  return value.replace(/[[\]\\]/g, '\\$&');
}

/** Reads the game whose opening bracket is at this offset. It does not recurse. */
export function readProperties(text: string, start: number): Scanned {
  const properties: Property[] = [];
  let fault: Reading | undefined;
  let name = '';
  /** Where a name stands that has had no value yet. */
  let bareName: number | undefined;
  /** Where a variation opened, for as long as its first node is being read. */
  let branch: number | undefined;
  let limit = MAX_MAIN_LINE;

  for (let at = start + 1, depth = 1; at < text.length; at++) {
    const symbol = text.charAt(at);
    if (properties.length > limit) fault ??= unread('too-large', tooLong());
    if (symbol === '[') {
      if (branch !== undefined && (name === 'GM' || name === 'FF'))
        return { end: branch, reading: cutShort(fault) };
      const close = endOfValue(text, at + 1);
      if (close < 0) break;
      const value = text.slice(at + 1, close);
      const next = value.length > 4 ? NEXT_GAME.exec(value) : null;
      if (next) return { end: at + 1 + next.index, reading: cutShort(fault) };
      if (name === '' || SWALLOWED_MOVE.test(value.slice(-60))) fault ??= damaged(text, at);
      if (!fault) properties.push({ name, value: unescape(value), at });
      bareName = undefined;
      at = close;
    } else if (!/\s/.test(symbol)) {
      const word = matchFrom(NAME, text, at)?.[0];
      if (bareName !== undefined || (word === undefined && !'();'.includes(symbol)))
        fault ??= damaged(text, bareName ?? at);
      if (symbol === ';' && name !== '') branch = undefined;
      name = nameOf(word ?? '');
      bareName = word === undefined ? undefined : at;
      if (symbol === '(') {
        branch = at;
        if (++depth > MAX_NESTING + 1) fault ??= unread('too-large', tooDeep());
      } else if (symbol === ')') {
        limit = MAX_PROPERTIES;
        if (--depth === 0) return fault ? { end: at + 1, reading: fault } : { end: at + 1, properties };
      }
      if (word !== undefined) at += word.length - 1;
      else if (!fault) properties.push({ name: symbol, value: '', at });
    }
  }
  return { end: text.length, reading: cutShort(fault) };
}

/** The first value of a property. */
export function valueOf(properties: readonly Property[], name: string): string | undefined {
  return properties.find((property) => property.name === name)?.value;
}

/** `NAME[value][value]` for each property that has a value. */
export function formatProperties(
  properties: Readonly<Record<string, string | readonly string[] | undefined>>,
): string {
  let text = '';
  for (const [name, given = []] of Object.entries(properties)) {
    const values = typeof given === 'string' ? [given] : given;
    if (values.length > 0) text += `${name}[${values.map(escapeValue).join('][')}]`;
  }
  return text;
}
