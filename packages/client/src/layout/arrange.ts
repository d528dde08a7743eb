import { ok, refuse, t } from '@parlour/engine';
import { movesOf, pieceOf, printable } from '@parlour/engine/internal';
import type { Choosable, Face, Game, Part, PieceColour, Result, Seat, Snapshot } from '@parlour/engine';
import type { Area, Arrangement, Choice, Spot } from './arrangement.ts';
import { bareLayout, LETTERS } from './bare.ts';
import { nameOfPiece, nameOfSquare } from './words.ts';

const COLOURS: readonly PieceColour[] = ['red', 'yellow', 'blue', 'green', 'purple', 'white', 'black'];

/** A moment of a game, as one viewer has it. */
export interface Situation extends Pick<Snapshot, 'view' | 'viewer' | 'names'> {
  /** The legal moves, during the viewer's turn. */
  readonly moves?: readonly unknown[];
  readonly players?: Snapshot['players'];
  readonly hint?: unknown;
  readonly choice?: Choice | undefined;
}

/** A seat that is named after a colour has it. The rest take those that are left, in order. */
export function colourOfSeat({ seats }: Pick<Game, 'seats'>, seat: Seat): PieceColour {
  const named = seats.map((name) => COLOURS.find((colour) => colour === name.toLowerCase()));
  const left = COLOURS.filter((colour) => !named.includes(colour));
  const place = seat - named.slice(0, seat).filter(Boolean).length;
  return named[seat] ?? left[place % left.length] ?? 'white';
}

/** Decides where everything goes, what can be played and what it is called. */
export function arrange(game: Game, situation: Situation): Arrangement {
  const { view, viewer, players, moves = [], hint, choice } = situation;
  // The table has no room for a computer's level.
  const names = situation.names.map((name, seat, { length }) => {
    if (players?.[seat]?.kind !== 'computer') return name;
    return length === 2 && players[1 - seat]?.kind === 'person' ? t('Computer') : t(game.seats[seat] ?? name);
  });
  const legal = new Map(moves.map((move) => [game.format(move), move]));
  const open = new Set((choice?.moves ?? moves).map((move) => game.format(move)));
  const suggested = hint === undefined ? undefined : game.format(hint);

  function spotOf(face: Face, id: string, kind: Area['kind'], whole: Choosable = {}): Spot {
    const piece = pieceOf(face);
    const text = printable(String(piece.text ?? '')).trim();
    const seat = piece.seat ?? undefined;
    const owners = kind === 'grid' && seat !== undefined ? colourOfSeat(game, seat) : undefined;
    const colour = piece.colour ?? owners ?? (kind !== 'grid' && /[♥♦]/.test(text) ? 'red' : undefined);
    const isBlank = text === '' && colour === undefined;
    const notations = [...movesOf(piece), ...movesOf(whole)].map((move) => game.format(move));
    const next = notations.filter((notation) => open.has(notation));
    const owner = seat === undefined ? undefined : names[seat];
    return {
      ...{ id, text, colour, owner, isBlank },
      isDotted: false,
      isSquare: kind === 'grid',
      isMarked: piece.marked === true || id === choice?.id,
      name: nameOfPiece({ text, colour: piece.colour, label: piece.label, owner }, kind),
      isSuggested: suggested !== undefined && next.includes(suggested),
      moves: (next.length > 0 ? next : notations.filter((each) => legal.has(each))).map((each) =>
        legal.get(each),
      ),
      isPlayable: id !== choice?.id && next.length > 0,
    };
  }

  function areaOf(part: Part, index: number): Area {
    const area = { label: printable(part.label ?? ''), count: 0, columns: '', rows: [] };
    if ('grid' in part) {
      const width = Math.max(1, ...part.grid.map((row) => row.length));
      const letters = Array.from({ length: width }, (_, at) => (part.columns ?? LETTERS)[at] ?? ' ');
      const rows = part.grid.map((_, at) => printable(String(part.rows ? (part.rows[at] ?? '') : at + 1)));
      const squares = part.grid.flatMap((faces, y) =>
        letters.map((letter, x) => {
          const spot = spotOf(faces[x], `${index}.${y}.${x}`, 'grid');
          return { ...spot, name: nameOfSquare(letter.trim() || x + 1, rows[y] || y + 1, spot.name) };
        }),
      );
      const lastFor = new Map(squares.map(({ id, moves }) => [moves.length > 1 ? id : moves[0], id]));
      const dotted = new Set(lastFor.values());
      const spots = squares.map((spot) => ({ ...spot, isDotted: spot.isPlayable && dotted.has(spot.id) }));
      return { ...area, kind: 'grid', spots, columns: letters.join(''), rows };
    }
    if ('hand' in part) {
      const cards = typeof part.hand === 'number' ? Array.from({ length: part.hand }, () => null) : part.hand;
      const spots = cards.map((card, at) => spotOf(card, `${index}.${at}`, 'hand'));
      return { ...area, kind: 'hand', spots, count: spots.length };
    }
    if ('pile' in part) {
      const [count, top] =
        typeof part.pile === 'number' ? [part.pile, null] : [part.pile.length, part.pile.at(-1)];
      return { ...area, kind: 'pile', spots: [spotOf(top, String(index), 'pile', part)], count };
    }
    if ('counter' in part)
      return { ...area, kind: 'counter', spots: [spotOf(part.counter, String(index), 'counter', part)] };
    return { ...area, kind: 'text', spots: [spotOf(part.text, String(index), 'text')] };
  }

  const parts = game.layout?.(view, moves) ?? bareLayout(view, names.length, legal);
  const areas = parts.map(areaOf);
  const areasOf = (seat?: Seat): Area[] => areas.filter((_, index) => parts[index]?.seat === seat);
  const first = typeof viewer === 'number' ? viewer : 0;
  const places = names
    .map((_, turns) => (first + turns) % names.length)
    .map((seat) => ({ seat, name: names[seat] ?? '', areas: areasOf(seat) }))
    .filter((place) => place.areas.length > 0);
  const shown = new Set(areas.flatMap(({ spots }) => spots.flatMap((at) => (at.isPlayable ? at.moves : []))));
  return {
    others: places.filter(({ seat }) => seat !== viewer),
    middle: areasOf(undefined),
    own: places.find(({ seat }) => seat === viewer),
    buttons: [...legal]
      .filter(([text, move]) => open.has(text) && !shown.has(move))
      .map(([text, move]) => spotOf({ text, move }, `move ${text}`, 'text')),
  };
}

/** What choosing a spot comes to: a move to play, a choice that needs another, or neither if one is taken back. */
export function choose(spot: Spot, before: Choice | undefined): Result<{ move?: unknown; choice?: Choice }> {
  const { id, moves, isPlayable } = spot;
  if (id === before?.id) return ok({});
  if (moves.length === 0) return refuse('not-playable', 'That cannot be played now.');
  // A slip in the middle of one move begins another, but does not play it.
  return ok(moves.length === 1 && isPlayable ? { move: moves[0] } : { choice: { id, moves } });
}
