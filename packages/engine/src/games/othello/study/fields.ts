// A study as a flat set of fields. A key is a place and a name: `f5d6 comment`, `f5 marks circle 0` or `game title`.
import * as v from 'valibot';
import { annotationsOf, MOVE_SIGNS, treeAt } from '../move-tree.ts';
import type { Annotations, Mark, MoveTree, Path } from '../move-tree.ts';
import { cleanComment, cleanDetail } from '../records/record.ts';
import { parseSquare, squareName, type Square } from '../square.ts';
import type { StudyContent } from './content.ts';
import { byKey, isOriginal, isSame, originalField, standing, type Field, type Fields } from './stamps.ts';

/** The place of what is said of the whole game. */
const GAME = 'game';

const text = v.pipe(
  v.string(),
  v.transform((given) => cleanComment(given)),
);
const line = v.pipe(
  v.string(),
  v.transform((given) => cleanDetail(given)),
);
const square = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(63));
const properties = v.record(v.string(), v.array(v.string()));

/** What each field of a position holds. Each item of a list is a field of its own. */
const POSITION_VALUES = {
  /** That the move is in the tree. A number tells how early it came among its siblings. */
  move: v.union([v.literal(true), v.number()]),
  /** The moves from here, main line first. */
  order: v.array(square),
  comment: text,
  commentBefore: text,
  name: line,
  marks: v.variant('kind', [
    v.object({ kind: v.literal('circle'), square }),
    v.object({ kind: v.literal('label'), square, text: line }),
    v.object({ kind: v.literal('arrow'), square, to: square }),
  ]),
  glyphs: v.pipe(v.number(), v.integer(), v.minValue(0)),
  properties,
} satisfies Record<keyof Annotations | 'move' | 'order', v.GenericSchema>;

const GAME_VALUES = {
  title: line,
  black: line,
  white: line,
  event: line,
  date: line,
  properties,
  ending: v.object({
    moves: v.array(square),
    recorded: v.object({
      winner: v.picklist(['black', 'white', 'draw']),
      margin: v.optional(v.number()),
      by: v.optional(v.picklist(['resignation', 'time'])),
    }),
  }),
} satisfies Record<keyof StudyContent['game'], v.GenericSchema>;

/** What stands between the texts of a field that two writers changed. Other fields show the later value. */
const SEPARATORS: Readonly<Record<string, string>> = { comment: '\n\n', commentBefore: '\n\n', name: ' / ' };

export function partsOf(key: string): { place: string; name: string; isItem: boolean } {
  const [place = '', name = '', item] = key.split(' ', 3);
  return { place, name, isItem: item !== undefined };
}

export const placeOf = (path: Path): string => path.map(squareName).join('');

/** The position of a place. That of the whole game is the start. */
export const pathOf = (place: string): Path =>
  (place.match(/[a-h][1-8]/g) ?? []).flatMap((name) => parseSquare(name) ?? []);

/** A value from a file, tidied, if the field can hold it and the tree has its position. */
export function checkedValue(key: string, value: unknown, tree: MoveTree): unknown {
  const { place, name, isItem } = partsOf(key);
  const schemas = place === GAME ? GAME_VALUES : POSITION_VALUES;
  const schema = new Map<string, v.GenericSchema>(Object.entries(schemas)).get(name);
  const path = pathOf(place);
  const isPlaced = place === GAME || (place === placeOf(path) && (name === 'order' || treeAt(tree, path)));
  if (!schema || !isPlaced || isItem !== (name === 'marks' || name === 'glyphs')) return undefined;
  const parsed = v.safeParse(schema, value);
  return parsed.success ? parsed.output : undefined;
}

/** Two items with the same slot cannot both be on a position. */
export function slotOf(item: Mark | number): string {
  if (typeof item === 'number') return item >= 1 && item <= MOVE_SIGNS.length ? 'sign' : String(item);
  return `${item.kind} ${squareName(item.square)}${item.kind === 'arrow' ? squareName(item.to) : ''}`;
}

function valuesOf(node: MoveTree | undefined, place: string): Map<string, unknown> {
  const values = new Map<string, unknown>();
  if (!node) return values;
  if (place !== '') values.set('move', true);
  for (const [name, value] of Object.entries(annotationsOf(node))) {
    if (!Array.isArray(value)) values.set(name, value);
    else for (const item of value as (Mark | number)[]) values.set(`${name} ${slotOf(item)}`, item);
  }
  const order = node.children.map(({ move }) => move);
  if (order.length > 1) values.set('order', order);
  return values;
}

/** The new value of each field in which two contents differ. One that was removed is `undefined`. */
export function differences(before: StudyContent | undefined, after: StudyContent): Map<string, unknown> {
  const found = new Map<string, unknown>();
  function compare(place: string, old: Map<string, unknown>, now: Map<string, unknown>): void {
    for (const name of new Set([...old.keys(), ...now.keys()]))
      if (!isSame(old.get(name), now.get(name))) found.set(`${place} ${name}`, now.get(name));
  }
  function walk(place: string, old: MoveTree | undefined, now: MoveTree | undefined): void {
    if (old === now) return;
    compare(place, valuesOf(old, place), valuesOf(now, place));
    const moves = [...(now?.children ?? []), ...(old?.children ?? [])].map(({ move }) => move);
    for (const move of new Set(moves))
      walk(place + squareName(move), old && treeAt(old, [move]), now && treeAt(now, [move]));
  }
  compare(GAME, new Map(Object.entries(before?.game ?? {})), new Map(Object.entries(after.game)));
  walk('', before?.tree, after.tree);
  return found;
}

/** The fields of a study that nobody has edited yet. */
export function originalFields(content: StudyContent, time: number): Map<string, Field> {
  return new Map(
    Array.from(differences(undefined, content), ([key, value]) => [key, originalField(value, time)]),
  );
}

/** A field's different values, latest first. An original text is left out if another goes on from it. */
export function rivalValues(field: Field | undefined): unknown[] {
  const all = standing(field);
  if (all.length < 2) return all.map(({ value }) => value);
  const isWithinAnother = (part: unknown): boolean =>
    typeof part === 'string' &&
    all.some(({ value }) => typeof value === 'string' && value !== part && value.includes(part));
  const values = all.flatMap(({ writer, value }) =>
    isOriginal(writer) && isWithinAnother(value) ? [] : [value],
  );
  return values.filter((value, index) => values.findIndex((other) => isSame(other, value)) === index);
}

/** Moves that no order lists come as they were added, after the originals, of which a later copy's lead. */
export function arrivalOf(move: Field | undefined): number {
  const arrivals = standing(move).map(({ time, value }) => (typeof value === 'number' ? value : -time));
  return Math.min(Number.MAX_SAFE_INTEGER, ...arrivals);
}

/** The moves that an order lists. Of two orders, the later leads. */
export function listedIn(order: Field | undefined): Square[] {
  return [...new Set(standing(order).flatMap(({ value }) => value as Square[]))];
}

/** The moves from one position, main line first. */
export function inOrder(fields: Fields, place: string, moves: readonly Square[]): readonly Square[] {
  if (moves.length < 2) return moves;
  const listed = listedIn(fields.get(`${place} order`));
  const arrival = (move: Square): number => arrivalOf(fields.get(`${place}${squareName(move)} move`));
  const byArrival = moves.toSorted((a, b) => arrival(a) - arrival(b) || a - b);
  return [...new Set([...listed.filter((move) => moves.includes(move)), ...byArrival])];
}

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?])(?=\s)|(?<=。)|(?=\n)/);

/**
 * Texts one after another, each without the opening sentences and the paragraphs that an earlier one has. Otherwise a
 * comment that two people go on adding to would double at each merge.
 */
function joinTexts(texts: readonly string[], separator: string): string {
  const parts: string[] = [];
  for (const [index, text] of texts.entries()) {
    const sentences = sentencesOf(text);
    const shared = texts.slice(0, index).map((earlier) => {
      const known = sentencesOf(earlier);
      const parting = sentences.findIndex((sentence, at) => sentence !== known[at]);
      return parting < 0 ? sentences.length : parting;
    });
    const rest = sentences.slice(Math.max(0, ...shared)).join('');
    const fresh = rest
      .trim()
      .split(separator)
      .filter((part) => !parts.includes(part));
    if (fresh.some(Boolean)) parts.push(...fresh);
  }
  return parts.join(separator).trim();
}

export function shownValue(key: string, field: Field | undefined): unknown {
  const values = rivalValues(field);
  const separator = SEPARATORS[partsOf(key).name];
  return separator === undefined || values.length < 2
    ? values[0]
    : joinTexts(values.toReversed().map(String), separator);
}

/** What the fields say. A move that was deleted stays for as long as anything that it leads to does. */
export function contentOfFields(fields: Fields): StudyContent {
  const places = new Map<string, { said: Record<string, unknown>; moves: Square[] }>(
    ['', GAME].map((place) => [place, { said: {}, moves: [] }]),
  );
  function reach(place: string): { said: Record<string, unknown>; moves: Square[] } {
    const found = places.get(place) ?? { said: {}, moves: [] };
    if (!places.has(place)) reach(place.slice(0, -2)).moves.push(...pathOf(place.slice(-2)));
    places.set(place, found);
    return found;
  }
  function build(place: string): MoveTree {
    const { said, moves } = reach(place);
    const children = inOrder(fields, place, moves).map((move) => ({
      move,
      ...build(place + squareName(move)),
    }));
    return { ...annotationsOf(said), children };
  }
  for (const [key, field] of [...fields].sort(byKey)) {
    const { place, name, isItem } = partsOf(key);
    const value = name === 'order' ? undefined : shownValue(key, field);
    if (value === undefined) continue;
    const { said } = reach(place);
    said[name] = isItem ? [said[name] ?? [], value].flat() : value;
  }
  return { game: reach(GAME).said, tree: build('') };
}

/** Something that two copies changed, each without seeing the other. */
export interface Conflict {
  readonly key: string;
  readonly path: Path;
  /** A text shows both versions. Anything else shows the later one. */
  readonly kind: 'text' | 'title' | 'other';
  /** The versions, latest first. */
  readonly values: readonly unknown[];
}

export function conflictsIn(fields: Iterable<readonly [string, Field]>): Conflict[] {
  const contested = [...fields].filter(([, field]) => Object.keys(field).length > 1);
  return contested.sort(byKey).flatMap(([key, field]) => {
    const { place, name } = partsOf(key);
    const values = ['move', 'order', 'ending'].includes(name) ? [] : rivalValues(field);
    const kind = name in SEPARATORS ? 'text' : name === 'title' ? 'title' : 'other';
    return values.length < 2 ? [] : { key, path: pathOf(place), kind, values };
  });
}
