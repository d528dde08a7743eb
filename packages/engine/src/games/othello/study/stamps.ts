// Stamps stand in for a CRDT library. With the fields and undo they are 3 kB gzipped, against 27 kB for Yjs 13.6 and
// 1.1 MB for Automerge 3.5. A library would need the fields too, and neither merges copies that share no history.
import { deriveSeed } from '../../../core/random.ts';

/** When one writer last set a field, and to what. The value goes once somebody who saw it has changed the field. */
export type Stamp = readonly [time: number, value?: unknown];

/** One thing that can be changed, such as a comment, with a stamp for each writer that has set it. */
export type Field = Readonly<Record<string, Stamp>>;

/** All the fields of a study, by key. */
export type Fields = ReadonlyMap<string, Field>;

/** A value that nobody has replaced. A field has several if writers set it without seeing each other. */
export interface StandingValue {
  readonly writer: string;
  readonly time: number;
  readonly value: unknown;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The same order on every device, which `localeCompare` would not give. */
export const byKey = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number =>
  a < b ? -1 : 1;

/** Links and stored studies hold this, so it may never change. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = deriveSeed(hash, text.charCodeAt(at));
  return hash;
}

/**
 * A value that a study began with. Its writer is named after the value, so that copies agree on it without a shared
 * history, which those of version 1 lack.
 */
export function originalField(value: unknown, time: number): Field {
  return { [`=${hashOf(JSON.stringify(value)).toString(36)}`]: [time, value] };
}

export const isOriginal = (writer: string): boolean => writer.startsWith('=');

/** A field's values, latest first. */
export function standing(field: Field = {}): StandingValue[] {
  return Object.entries(field)
    .flatMap(([writer, [time, value]]) => (value === undefined ? [] : { writer, time, value }))
    .sort((a, b) => b.time - a.time || (a.writer < b.writer ? -1 : 1));
}

/** The field with all its values marked as replaced. */
export function cleared(field: Field = {}): Field {
  return Object.fromEntries(
    Object.entries(field).map(([writer, [time]]) => [writer, [isOriginal(writer) ? 0 : time]]),
  );
}

function laterStamp(writer: string, a: Stamp, b: Stamp): Stamp {
  // An original that was replaced stays so, however lately an untouched copy was saved.
  const isTied = a[0] === b[0] || (isOriginal(writer) && a.length !== b.length);
  if (isTied) return a.length < b.length ? a : b;
  return a[0] > b[0] ? a : b;
}

/** Keeps each writer's latest stamp, so neither the order of merges nor their number matters. */
export function mergeFields(first: Fields, second: Fields): Map<string, Field> {
  const merged = new Map(first);
  for (const [key, field] of second) {
    const stamps = { ...first.get(key) };
    for (const [writer, stamp] of Object.entries(field))
      stamps[writer] = laterStamp(writer, stamps[writer] ?? stamp, stamp);
    merged.set(key, stamps);
  }
  return merged;
}
