import type { Game, Seat, Shape, Viewer } from '../core/game.ts';
import { movesOf, pieceOf, type Choosable, type Part } from '../core/layout.ts';
import { createRandom, type Random } from '../core/random.ts';
import { seatCounts } from '../core/seats.ts';
import { oneOf } from '../core/text.ts';

/** Changes all that `viewer` must not know about a state, and nothing that they may. */
export type Disguise<T extends Shape> = (
  state: T['state'],
  viewer: Seat | 'public',
  random: Random,
) => T['state'];

/** One position of a random game, with the means to probe it. */
export interface Moment<T extends Shape> {
  readonly game: Game<T>;
  /** How many seats are in play. */
  readonly seats: number;
  readonly state: T['state'];
  readonly turn: Seat;
  readonly legal: readonly T['move'][];
  /** Moves that were legal at some other time. */
  readonly strangers: readonly T['move'][];
  readonly disguise: Disguise<T> | undefined;
  readonly random: Random;
}

/** Says how a position breaks a law, or nothing if it keeps it. */
export type Law = <T extends Shape>(moment: Moment<T>) => string | undefined;

const MOVES_PROBED = 8;
const PART_KINDS = ['grid', 'hand', 'pile', 'counter', 'text'];

export function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  if (a === b) return true;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...left, ...right }).every((key) => isSameData(left[key], right[key]));
}

function isPlainData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'function' && typeof value !== 'symbol';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every(isPlainData);
}

function sample<Item>(items: readonly Item[], random: Random): readonly Item[] {
  return items.length <= MOVES_PROBED
    ? items
    : Array.from({ length: MOVES_PROBED }, () => random.pick(items));
}

function onlookers(seats: number): (Seat | 'public')[] {
  return ['public', ...Array(seats).keys()];
}

const listedMovesAreAccepted: Law = ({ game, state, legal, random }) => {
  if (legal.length === 0) return 'The game is not over, but no move is listed.';
  for (const move of sample(legal, random)) {
    const played = game.play(state, move, createRandom(0));
    if (!played.ok) return `The listed move ${game.format(move)} is refused: ${played.error.message}`;
  }
  return undefined;
};

const otherMovesAreRefused: Law = ({ game, state, legal, strangers, random }) => {
  const listed = new Set(legal.map((move) => game.format(move)));
  for (const move of sample(strangers, random).filter((each) => !listed.has(game.format(each)))) {
    const played = game.play(state, move, createRandom(0));
    if (played.ok) return `The unlisted move ${game.format(move)} is accepted.`;
    if (!played.error.code || !played.error.message)
      return `The refusal of ${game.format(move)} gives no reason.`;
  }
  return undefined;
};

const notationRoundTrips: Law = ({ game, state, turn, legal, random }) => {
  const view = game.view(state, turn);
  if (new Set(legal.map((move) => game.format(move))).size < legal.length)
    return 'Two moves are written alike.';
  if (game.parse('\u0000 no move at all', view).ok) return 'Nonsense is read as a move.';
  const lost = sample(legal, random).find((move) => {
    const read = game.parse(game.format(move), view);
    return !read.ok || !isSameData(read.value, move);
  });
  return lost === undefined ? undefined : `${game.format(lost)} does not read back as the same move.`;
};

const forcedMoveIsTheOnlyMove: Law = ({ game, state, turn, legal }) => {
  const forced = game.forced?.(game.view(state, turn));
  return forced === undefined || isSameData(legal, [forced])
    ? undefined
    : `${game.format(forced)} is forced, but is not the only move.`;
};

const viewsArePlainData: Law = ({ game, state, turn, legal }) =>
  isPlainData([game.view(state, turn), legal])
    ? undefined
    : 'A view or a move is not plain data, so cannot reach a worker.';

const secretsAreKept: Law = ({ game, seats, state, disguise, random }) => {
  const disguised = (viewer: Seat | 'public'): unknown =>
    game.hasSecrets && disguise
      ? game.view(disguise(state, viewer, random), viewer)
      : game.view(state, 'omniscient');
  const leak: Viewer | undefined = onlookers(seats).find(
    (each) => !isSameData(game.view(state, each), disguised(each)),
  );
  if (leak === undefined) return undefined;
  return game.hasSecrets
    ? `The view for ${leak} changes with a secret.`
    : 'Views differ, but hasSecrets is false.';
};

const refusalsKeepSecrets: Law = ({ game, state, turn, strangers, disguise, random }) => {
  if (!game.hasSecrets || !disguise) return undefined;
  const disguised = disguise(state, turn, random);
  const refusalIn = (each: typeof state, move: unknown): unknown => {
    const played = game.play(each, move, createRandom(0));
    return played.ok || played.error;
  };
  const telling = sample(strangers, random).find(
    (move) => !isSameData(refusalIn(state, move), refusalIn(disguised, move)),
  );
  return telling === undefined ? undefined : `The refusal of ${game.format(telling)} changes with a secret.`;
};

const samplesFitTheView: Law = ({ game, state, turn, random }) => {
  const view = game.view(state, turn);
  return !game.sample || isSameData(game.view(game.sample(view, random), turn), view)
    ? undefined
    : 'A sampled state looks different from the view that it was drawn from.';
};

function choosablesIn(part: Part): readonly Choosable[] {
  if ('grid' in part) return part.grid.flat().map(pieceOf);
  if ('hand' in part) return typeof part.hand === 'number' ? [] : part.hand.map(pieceOf);
  if ('pile' in part) return typeof part.pile === 'number' ? [part] : [part, pieceOf(part.pile.at(-1))];
  return 'counter' in part ? [part] : [];
}

const layoutIsSound: Law = ({ game, seats, state, turn, legal }) => {
  if (!game.layout) return undefined;
  const parts = [...onlookers(seats), 'omniscient' as const].flatMap(
    (each) => game.layout?.(game.view(state, each), []) ?? [],
  );
  if (parts.some((part) => !PART_KINDS.some((kind) => kind in part)))
    return `A part of the layout has no ${oneOf(PART_KINDS)}.`;
  const lost = parts.find(({ seat }) => seat !== undefined && !onlookers(seats).includes(seat));
  if (lost) return `A part of the layout lies before seat ${lost.seat}, but there is no such seat.`;
  const listed = new Set(legal.map((move) => game.format(move)));
  const offered = game.layout(game.view(state, turn), legal).flatMap(choosablesIn).flatMap(movesOf);
  const wrong = offered.map((move) => game.format(move)).find((notation) => !listed.has(notation));
  return wrong === undefined
    ? undefined
    : `The layout offers ${wrong}, which is not legal. Give a part its move only while it is.`;
};

const seatsAddUp: Law = ({ game, seats, state, turn }) => {
  if (game.seats.length < Math.max(...seatCounts(game))) return 'The game has more players than named seats.';
  if (!Number.isInteger(turn) || turn < 0 || turn >= seats)
    return `It is the turn of seat ${turn}, of ${seats}.`;
  return game.leave && game.leave(state, turn).verdicts.length !== seats
    ? `A seat has no verdict when seat ${turn} leaves.`
    : undefined;
};

/** The laws that every position must keep, by name. */
export const POSITION_LAWS: Readonly<Record<string, Law>> = {
  'the seats add up': seatsAddUp,
  'listed moves are accepted': listedMovesAreAccepted,
  'other moves are refused': otherMovesAreRefused,
  'notation round-trips': notationRoundTrips,
  'a forced move is the only move': forcedMoveIsTheOnlyMove,
  'views are plain data': viewsArePlainData,
  'no view leaks a secret': secretsAreKept,
  'no refusal leaks a secret': refusalsKeepSecrets,
  'a sample fits its view': samplesFitTheView,
  'a layout offers only legal moves': layoutIsSound,
};
