// What a screen reader hears of a table.
import { msg, oneOf, t, type Game, type PieceColour } from '@parlour/engine';
import { allOf, commaList, printable } from '@parlour/engine/internal';
import type { Area, Arrangement, Place, Spot } from './arrangement.ts';

const MOST_MOVES_LISTED = 40;
const SUITS: Readonly<Partial<Record<string, string>>> = {
  '♠': msg('{rank} of spades'),
  '♥': msg('{rank} of hearts'),
  '♦': msg('{rank} of diamonds'),
  '♣': msg('{rank} of clubs'),
};
const RANKS: Readonly<Partial<Record<string, string>>> = {
  J: msg('jack'),
  Q: msg('queen'),
  K: msg('king'),
  A: msg('ace'),
};
const COLOURS: Readonly<Record<PieceColour, string>> = {
  red: msg('red'),
  yellow: msg('yellow'),
  blue: msg('blue'),
  green: msg('green'),
  purple: msg('purple'),
  white: msg('white'),
  black: msg('black'),
};

interface Look {
  readonly text: string;
  readonly colour: PieceColour | undefined;
  readonly label: string | undefined;
  readonly owner: string | undefined;
}

function readAloud(text: string): string {
  const [, rank = '', suit = ''] = /^(\w+) ?([♠♥♦♣])$/.exec(text) ?? [];
  const card = SUITS[suit];
  return card === undefined ? text : t(card, { rank: t(RANKS[rank] ?? rank) });
}

export function nameOfPiece({ text, colour, label, owner }: Look, kind: Area['kind']): string {
  const [hue = '', face] = [colour && t(COLOURS[colour]), readAloud(text)];
  const shown = hue && face ? t('{colour} {piece}', { colour: hue, piece: face }) : hue || face;
  const piece = label === undefined ? shown : printable(label);
  if (owner !== undefined) return piece ? t('{piece} ({owner})', { piece, owner }) : owner;
  return piece || (kind === 'grid' ? t('empty') : t('face down'));
}

export function nameOfSquare(column: string | number, row: string | number, piece: string): string {
  return /[a-z]/i.test(String(column))
    ? t('{column}{row}: {piece}', { column, row, piece })
    : t('Column {column}, row {row}: {piece}', { column, row, piece });
}

/** An area's label, or what to call one that has none. */
export function titleOf({ kind, label }: Area): string {
  return label || { grid: t('Board'), hand: t('Hand'), pile: t('Pile'), counter: t('Count'), text: '' }[kind];
}

/** What an area holds, in a phrase. */
export function describeContents({ kind, spots, count }: Area): string {
  const shown = spots.filter(({ isBlank }) => !isBlank).map(({ name }) => name);
  if (kind === 'grid') return shown.join('; ') || t('empty');
  if (kind === 'counter' || kind === 'text') return shown.join('');
  if (shown.length === 0) return t('{count, plural, =0 {no cards} one {# card} other {# cards}}', { count });
  if (kind === 'hand') return allOf(spots.map(({ name }) => name));
  return t('{count, plural, one {{top}} other {# cards, with {top} on top}}', { count, top: shown.join('') });
}

function describeArea(area: Area): string {
  const [label, contents] = [titleOf(area), describeContents(area)];
  return label ? t('{label}: {contents}.', { label, contents: contents.replace(/\.$/, '') }) : contents;
}

/** The table in sentences: a line for each player, and one for each thing in the middle. */
export function describeArrangement({ others, middle, own }: Arrangement): string[] {
  const describePlace = ({ name, areas }: Place): string =>
    [`${name}.`, ...areas.map(describeArea)].join(' ');
  return [...others.map(describePlace), ...middle.map(describeArea), ...(own ? [describePlace(own)] : [])];
}

/** The legal moves as they are typed. */
export function listMoves(game: Game, moves: readonly unknown[]): string {
  const listed = moves.slice(0, MOST_MOVES_LISTED).map((move) => printable(game.format(move)));
  const more = moves.length - listed.length;
  return more > 0
    ? t('Moves: {moves}, and {more} more.', { moves: commaList(listed), more })
    : t('Moves: {moves}.', { moves: oneOf(listed) });
}

/** A spot's name, with what a sighted player is shown about it. */
export function nameOfSpot({ name, isSuggested, isPlayable, isMarked }: Spot): string {
  if (isSuggested) return t('{name}, suggested', { name });
  if (isPlayable) return t('{name}, playable', { name });
  return isMarked ? t('{name}, marked', { name }) : name;
}
