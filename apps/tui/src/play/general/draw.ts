import { colourOfSeat, isSpread, isWordy, spellFace } from '@parlour/client/layout';
import type { Area, Arrangement, Place, Spot } from '@parlour/client/layout';
import type { Game, Seat } from '@parlour/engine';
import type { Style } from '../../terminal/style.ts';
import widthOf from '../../terminal/width.ts';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { cornerOf, drawGrid, type Grid } from '../../ui/drawing/grid.ts';
import { clamp, type Size } from '../../ui/layout.ts';
import { shorten, wrap } from '../../ui/text.ts';
import type { Theme } from '../../ui/theme.ts';
import { blockOf, flow, overlay, stack, words, type Block } from './blocks.ts';
import { cardText, drawCard, drawSquare, GROUNDS, SHADES, type Emphasis } from './pieces.ts';

/** How large things are drawn. */
export interface Scale {
  readonly tile: Size;
  readonly card: Size;
  /** The blank rows between the parts of the table. */
  readonly gap: number;
}

const MOST_BACKS = 4;
const SMALLEST: Scale = { tile: { columns: 3, rows: 1 }, card: { columns: 4, rows: 1 }, gap: 0 };

/** Largest first. */
export const SCALES: readonly Scale[] = [
  { tile: { columns: 9, rows: 4 }, card: { columns: 9, rows: 5 }, gap: 2 },
  { tile: { columns: 7, rows: 3 }, card: { columns: 7, rows: 4 }, gap: 1 },
  { tile: { columns: 5, rows: 2 }, card: { columns: 5, rows: 3 }, gap: 1 },
  { tile: { columns: 5, rows: 2 }, card: { columns: 5, rows: 3 }, gap: 0 },
  { ...SMALLEST, gap: 1 },
  SMALLEST,
];

/** All that the drawing depends on, besides what is on the table. */
export interface Setting extends Scale {
  readonly game: Game;
  readonly theme: Theme;
  readonly width: number;
  readonly turn: Seat | undefined;
  readonly cursor: Spot | undefined;
}

/** The mark of a seat's colour. */
export function markOf(game: Game, seat: Seat, { painted }: Theme): { text: string; style: Style } {
  const name = colourOfSeat(game, seat);
  // The page may be black or white itself, so those two lie on the board's colour.
  const paper = name === 'black' || name === 'white' ? GROUNDS.lit : undefined;
  return {
    text: painted ? '●' : spellFace({ text: '', colour: name }),
    style: { ink: SHADES[name].piece, paper },
  };
}

function drawBoard({ spots, columns, rows }: Area, { tile: wanted, theme, cursor }: Setting): Block {
  const longest = Math.max(...spots.map(({ text }) => widthOf(text)));
  const tile = { ...wanted, columns: Math.max(wanted.columns, Math.min(longest, 8) + 1) };
  const grid: Grid = { letters: columns, numbers: rows, tile, line: 0 };
  const emphasisOf = (spot: Spot, square: number): Emphasis => {
    if (spot.id === cursor?.id) return 'cursor';
    if (spot.isMarked) return 'marked';
    const isSameMove = cursor?.moves.length === 1 && spot.moves.includes(cursor.moves[0]);
    if (spot.isPlayable && isSameMove) return 'lit';
    return ((square % columns.length) + Math.floor(square / columns.length)) % 2 === 0 ? 'plain' : 'shaded';
  };
  const squares = spots.map((spot, square) => {
    const { text, colour, isDotted } = spot;
    return drawSquare({
      text,
      colour,
      isDotted,
      tile,
      painted: theme.painted,
      emphasis: emphasisOf(spot, square),
    });
  });
  const pointed = spots.findIndex(({ id }) => id === cursor?.id);
  return {
    canvas: drawGrid(grid, theme, pointed < 0 ? undefined : pointed, (at) => squares[at] ?? new Canvas(tile)),
    targets: spots.map((spot, square) => ({ ...cornerOf(grid, square), ...tile, spot })),
  };
}

/** A card with a row under it, for the cursor or its player's name. */
function drawHeldCard(spot: Spot, size: Size, isDimmed: boolean, { theme, cursor }: Setting): Block {
  const pointer = spot.id === cursor?.id ? ' ▲▲' : spot.isMarked ? ' ••' : '';
  const owner = shorten(spot.owner ?? ' ', size.columns + 1);
  const under = words(pointer || owner, { ink: theme.colours[pointer ? 'warm' : 'muted'] });
  const face = blockOf(drawCard(spot, size, isDimmed, theme), spot);
  return overlay([
    { ...face, x: 0, y: 0 },
    { ...under, x: 0, y: size.rows },
  ]);
}

function drawCards(area: Area, setting: Setting, isOwn: boolean): Block {
  const { theme, width, card } = setting;
  const hasPlayable = area.spots.some(({ isPlayable }) => isPlayable);
  if (area.count === 0 && !hasPlayable)
    return blockOf(new Canvas(card).centre('·', { ink: theme.colours.muted }));
  // A few backs stand for a hidden hand, whose caption has the number.
  const isToken = area.spots.every(({ isBlank, moves }) => isBlank && moves.length === 0);
  const spots = isToken ? area.spots.slice(0, MOST_BACKS) : area.spots;
  const hasOwners = spots.some(({ owner }) => owner !== undefined);
  const textWidth = (spot: Spot): number => widthOf(cardText(spot, theme.painted));
  const cards = spots.map((spot) => {
    const size = { columns: Math.max(card.columns, textWidth(spot) + 2), rows: card.rows };
    return isOwn || hasPlayable || hasOwners
      ? drawHeldCard(spot, size, hasPlayable && !spot.isPlayable, setting)
      : blockOf(drawCard(spot, size, false, theme), spot);
  });
  if (hasOwners || isWordy(area)) return flow(cards, width, 1);

  // Cards close up, as far as their text allows, before they go on to another line.
  const longest = Math.max(2, ...spots.map(textWidth));
  const spare = width - Math.max(card.columns, longest + 2);
  const step = isToken
    ? 1
    : clamp(Math.floor(spare / Math.max(1, spots.length - 1)), longest + 1, card.columns + 1);
  const perLine = Math.max(1, Math.floor(spare / step) + 1);
  return overlay(
    cards.map((block, at) => ({
      ...block,
      x: (at % perLine) * step,
      y: Math.floor(at / perLine) * block.canvas.size.rows,
    })),
  );
}

function drawButton(spot: Spot, text: string, { theme, cursor, width }: Setting): Block {
  const isPointed = spot.id === cursor?.id;
  const style = { ink: theme.colours[isPointed ? 'warm' : 'accent'], inverse: isPointed, bold: isPointed };
  return words(`[ ${shorten(text, width - 4)} ]`, style, spot);
}

function drawArea(area: Area, setting: Setting, isOwn = false): Block {
  const { kind, label, count, spots } = area;
  const { width, theme } = setting;
  const muted = { ink: theme.colours.muted };
  const [spot] = spots;
  if (kind === 'grid') return stack([words(shorten(label, width), muted), drawBoard(area, setting)]);
  if (spot && (kind === 'counter' || kind === 'text')) {
    if (spot.moves.length > 0) return drawButton(spot, `${label} ${spot.text}`.trim(), setting);
    const style = kind === 'counter' ? { ink: theme.colours.warm, bold: true } : {};
    const lines = wrap(spot.text, width).map((line) => words(line, style));
    return flow([words(shorten(label, width), muted), stack(lines)], width, 1);
  }
  const isCounted = count > 0 && (kind === 'pile' || !isSpread(area));
  const caption = words(shorten([label, isCounted ? count : ''].join(' ').trim(), width), muted);
  const cards = drawCards(area, setting, isOwn && kind === 'hand');
  return setting.card.rows === 1 ? flow([cards, caption], width, 1, false) : stack([caption, cards]);
}

function drawPlace({ seat, name, areas }: Place, setting: Setting): Block {
  const { game, theme, turn, width } = setting;
  const mark = markOf(game, seat, theme);
  const style = { ink: seat === turn ? theme.colours.warm : undefined, bold: seat === turn };
  const title = flow(
    [
      seat === turn ? words('►', style) : words(mark.text, mark.style),
      words(shorten(name, width - 2), style),
    ],
    width,
    1,
  );
  const small = { ...setting, ...SMALLEST };
  return stack([
    title,
    flow(
      areas.map((area) => drawArea(area, small)),
      width,
      2,
      false,
    ),
  ]);
}

/** The whole table, from its far side to its near one. */
export function drawTable({ others, middle, own, buttons }: Arrangement, setting: Setting): Block {
  const { width, gap } = setting;
  const across = Math.min(others.length, others.some(({ areas }) => areas.some(isSpread)) ? 2 : 4);
  const placeWidth = Math.floor((width + 2) / Math.max(1, across)) - 2;
  const places = others.map((place) => drawPlace(place, { ...setting, width: placeWidth }));
  return stack(
    [
      flow(places, width, 2, false),
      flow(
        middle.map((area) => drawArea(area, setting)),
        width,
        3,
      ),
      flow(
        (own?.areas ?? []).map((area) => drawArea(area, setting, true)),
        width,
        3,
      ),
      flow(
        buttons.map((spot) => drawButton(spot, spot.text, setting)),
        width,
        1,
      ),
    ],
    gap,
  );
}
