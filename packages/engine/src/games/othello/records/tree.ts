import { quote } from '../../../core/text.ts';
import { MAX_GAME_LENGTH, MAX_NESTING, TOO_DEEP, TOO_LONG } from './limits.ts';
import { unread, type Reading } from './record.ts';
import { matchFrom } from './text.ts';

// GGF and SGF mean different things, but both are written as (;NAME[value]...).

/** How a GGF or SGF game begins. */
export const TREE_OPENING: string = /\(\s{0,20};[\s;]{0,20}[A-Za-z]{1,20}\s{0,4}\[/.source;

export interface Property {
  readonly name: string;
  value: string;
}

/** The properties of a game's main line, in order, with one entry for each value. */
export interface Tree {
  readonly properties: readonly Property[];
  readonly end: number;
  readonly fault: Reading | undefined;
  /** The whole game as it was written, if it has comments or variations. */
  readonly annotated?: string | undefined;
}

/** A value with its property's name, or one of `(`, `;` and `)` with no value. */
export interface Piece extends Property {
  readonly at: number;
}

const NAME = /[A-Za-z][A-Za-z\d]*/y;
const VALUE_END = /\\[^]|\]/g;
// Where a game stops in the middle of a value, that value runs into the next game.
const NEXT_GAME = /\(;(?:GM|FF|CA|AP)\[\w*$/;
// Where a "]" is lost, its value swallows the move that follows.
const SWALLOWED_MOVE = /[BW]\[(?:[a-hA-H][1-8a-h]|PA|pass)(?:\/[^\]]*)?$/;
const MAX_PROPERTIES = MAX_GAME_LENGTH / 5;

/** A game that never ends is said to be cut short, rather than damaged where it stops. */
function cutShort(fault: Reading | undefined): Reading {
  if (fault?.ok === false && fault.code === 'too-large') return fault;
  return unread('unreadable', 'It is cut short: its closing ")" is missing.');
}

function damaged(text: string, at: number): Reading {
  return unread('unreadable', `It is damaged at ${quote(text.slice(at, at + 16))}.`);
}

function endOfValue(text: string, from: number): number {
  let found = matchFrom(VALUE_END, text, from);
  while (found && found[0] !== ']') found = VALUE_END.exec(text);
  return found ? found.index : -1;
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

/** Whether a property holds a comment: on a position, or on the whole game. */
export function isComment(name: string): boolean {
  return name === 'C' || name === 'GC';
}

/** Reads the game whose opening bracket is at this offset. It follows the first variation, and does not recurse. */
export function readTree(text: string, start: number): Tree {
  const properties: Property[] = [];
  let fault: Reading | undefined;
  let name = '';
  /** Where a name stands that has had no value yet. */
  let bareName: number | undefined;
  let onMainLine = true;
  let isAnnotated = false;
  /** Where a variation opened, for as long as its first node is being read. */
  let branch: number | undefined;

  for (let at = start + 1, depth = 1; at < text.length; at++) {
    const symbol = text.charAt(at);
    if (symbol === '[') {
      if (branch !== undefined && (name === 'GM' || name === 'FF'))
        return { properties, end: branch, fault: cutShort(fault) };
      const close = endOfValue(text, at + 1);
      if (close < 0) break;
      const value = text.slice(at + 1, close);
      const next = value.length > 4 ? NEXT_GAME.exec(value) : null;
      if (next) return { properties, end: at + 1 + next.index, fault: cutShort(fault) };
      if (name === '' || SWALLOWED_MOVE.test(value.slice(-60))) fault ??= damaged(text, at);
      if (onMainLine && !fault) properties.push({ name, value: unescape(value) });
      if (properties.length > MAX_PROPERTIES) fault ??= unread('too-large', TOO_LONG);
      isAnnotated ||= isComment(name);
      bareName = undefined;
      at = close;
    } else if (!/\s/.test(symbol)) {
      const word = matchFrom(NAME, text, at)?.[0];
      const last = properties.at(-1);
      if (symbol === ']' && last && text.charAt(at - 1) === ']') last.value += ']';
      else if (bareName !== undefined || (word === undefined && !'();'.includes(symbol)))
        fault ??= damaged(text, bareName ?? at);
      if (symbol === ';' && name !== '') branch = undefined;
      name = nameOf(word ?? '');
      bareName = word === undefined ? undefined : at;
      at += (word?.length ?? 1) - 1;
      if (symbol === '(') {
        branch = at;
        isAnnotated = true;
        if (++depth > MAX_NESTING + 1) fault ??= unread('too-large', TOO_DEEP);
      } else if (symbol === ')') {
        onMainLine = false;
        if (--depth > 0) continue;
        const annotated = isAnnotated ? text.slice(start, at + 1) : undefined;
        return { properties, end: at + 1, fault, annotated };
      }
    }
  }
  return { properties, end: text.length, fault: cutShort(fault) };
}

/** Every piece of a game that {@link readTree} found to be sound, those of its variations included. */
export function* piecesOf(text: string): Generator<Piece> {
  for (let at = 0, name = ''; at < text.length; at++) {
    const symbol = text.charAt(at);
    if ('(;)'.includes(symbol)) yield { name: symbol, value: '', at };
    else if (symbol === '[') {
      let close = endOfValue(text, at + 1);
      if (close < 0) return;
      while (text.charAt(close + 1) === ']') close++;
      yield { name, value: unescape(text.slice(at + 1, close)), at };
      at = close;
    } else {
      const word = matchFrom(NAME, text, at)?.[0];
      if (word === undefined) continue;
      name = nameOf(word);
      at += word.length - 1;
    }
  }
}

/** The first value of a property. */
export function valueOf({ properties }: Tree, name: string): string | undefined {
  return properties.find((property) => property.name === name)?.value;
}

/** `NAME[value]` for each value that there is. */
export function formatProperties(values: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : `${name}[${escapeValue(value)}]`))
    .join('');
}
