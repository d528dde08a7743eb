// The layout of a game that gives none. It can only guess, from the shapes of a view's fields and their names.
import { t, type Face, type Part } from '@parlour/engine';

/** The usual names of a grid's columns. */
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The status line and the rules tell these already. */
const TOLD_ELSEWHERE = ['turn', 'options'];
const NAMES_A_BOARD = /board|grid|cells|squares/i;
const NAMES_A_HAND = /hand/i;
const HAS_ONE_FOR_EACH_SEAT = /hands|player|score|point|trick|bid|lives|chip|coin|count|size|won/i;
const LONGEST_FACE = 4;
const LONGEST_HAND = 30;
const MOST_ROWS = 12;
const LONGEST_TEXT = 200;
const DEEPEST = 4;

/** Where in the view a value was found. */
interface Field {
  readonly label: string;
  readonly seat?: number;
  readonly depth: number;
}

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !isList(value);

const isNested = (value: unknown): boolean =>
  isList(value) || (isRecord(value) && Object.values(value).some((each) => isList(each) || isRecord(each)));

/** `cardsLeft` and `cards_left` become "Cards left". */
function labelOf(parent: string, key: string): string {
  const words = key.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return `${parent} ${words}`.trim().replace(/^./, (first) => first.toUpperCase());
}

function spell(value: unknown): string {
  if (isList(value)) return value.map((each) => (isList(each) ? `(${spell(each)})` : spell(each))).join(', ');
  if (isRecord(value)) return Object.values(value).map(spell).join(' ');
  if (typeof value === 'boolean') return value ? t('yes') : t('no');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '-';
}

function faceOf(value: unknown): string | undefined {
  if (value === true) return '•';
  return value === null || value === undefined || value === false ? undefined : spell(value);
}

const isFace = (value: unknown): boolean => !isList(value) && (faceOf(value) ?? '').length <= LONGEST_FACE;

function rowsOf(list: readonly unknown[], label: string): (readonly unknown[])[] | undefined {
  const side = Math.sqrt(list.length);
  const isFlatBoard = NAMES_A_BOARD.test(label) && Number.isInteger(side) && list.every(isFace);
  const rows = isFlatBoard
    ? Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side))
    : list.filter(isList);
  const width = rows[0]?.length ?? 0;
  const isWhole = isFlatBoard || rows.length === list.length;
  const isEven = rows.every((row) => row.length === width && row.every(isFace));
  const fits = Math.min(width, rows.length) > 1 && Math.max(width, rows.length) <= LETTERS.length;
  return isWhole && isEven && fits ? rows : undefined;
}

/**
 * A view's fields by name, given the legal moves by their notation. A card in a hand stands for the move that is the
 * same data, and a square for the move that has its name.
 */
export function bareLayout(view: unknown, seats: number, legal: ReadonlyMap<string, unknown>): Part[] {
  const moves = new Map([...legal.values()].map((move) => [JSON.stringify(move), move]));
  const squaresOf = (row: readonly unknown[], y: number): Face[] =>
    row.map((square, x) => ({ text: faceOf(square), move: legal.get(`${LETTERS.charAt(x)}${y + 1}`) }));

  function layOutList(list: readonly unknown[], field: Field): Part[] | undefined {
    const { label, depth } = field;
    const inner = { ...field, depth: depth + 1 };
    if (field.seat === undefined && list.length === seats && HAS_ONE_FOR_EACH_SEAT.test(label))
      return list.flatMap((each, seat) => layOut(each, { ...inner, seat }));
    const rows = rowsOf(list, label);
    if (rows) return [{ ...field, grid: rows.map(squaresOf) }];
    if (list.length === 0 || list.length > LONGEST_HAND) return undefined;
    if (list.length <= MOST_ROWS && list.every(isNested))
      return list.flatMap((each, index) => layOut(each, { ...inner, label: `${label} ${index + 1}` }));
    if (!NAMES_A_HAND.test(label) || !list.every(isFace)) return undefined;
    const hand = list.map((card) => ({ text: faceOf(card), move: moves.get(JSON.stringify(card)) }));
    return [{ ...field, label: field.seat === undefined ? label : '', hand }];
  }

  function layOut(value: unknown, field: Field): Part[] {
    const { label, depth } = field;
    if (typeof value === 'number') return [{ ...field, counter: value }];
    if (isRecord(value) && depth < DEEPEST) {
      return Object.entries(value)
        .filter(([key]) => depth > 0 || !TOLD_ELSEWHERE.includes(key))
        .flatMap(([key, each]) => layOut(each, { ...field, label: labelOf(label, key), depth: depth + 1 }));
    }
    const parts = isList(value) && depth < DEEPEST ? layOutList(value, field) : undefined;
    const text = spell(value) || '-';
    // A long list is most often a history, whose end matters most.
    return (
      parts ?? [{ ...field, text: text.length > LONGEST_TEXT ? `...${text.slice(-LONGEST_TEXT)}` : text }]
    );
  }

  return layOut(view, { label: '', depth: 0 });
}
