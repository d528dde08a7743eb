import { msg, t, type Game, type Seat, type Table } from '@parlour/engine';
import { commaList, formatDuration } from '@parlour/engine/internal';
import type { OfferKind, RoomState } from '../protocol.ts';

/** A button or key of a live game. Give it to the room's `perform`. */
export interface RoomAction {
  readonly id: 'accept' | 'decline' | 'withdraw' | 'draw' | 'rematch' | 'call-off';
  readonly label: string;
  /** What to ask first, if it cannot be undone. */
  readonly confirmation?: { readonly question: string; readonly consequence: string };
  /** The offer that it answers, so that it cannot answer a later one. */
  readonly offer?: RoomState['offer'];
}

/** A watcher's way through the moves. Give `by` to the room's `step`. */
export interface RoomStep {
  readonly id: 'first' | 'back' | 'next' | 'now';
  readonly label: string;
  readonly by: number;
  readonly isEnabled: boolean;
}

/** What a screen shows beside a live game's table. Nothing in it may hide anything else in it. */
export interface RoomPanel {
  /** The open offer, with what this person can do about it. */
  readonly offer:
    | { readonly text: string; readonly needsAnswer: boolean; readonly actions: readonly RoomAction[] }
    | undefined;
  /** That an offer was declined, or how long there is for a first move. */
  readonly notice: string | undefined;
  /** What this person can start. */
  readonly actions: readonly RoomAction[];
  /** For a watcher, the sentence that says so. */
  readonly watching: string | undefined;
  readonly steps: readonly RoomStep[];
  /** "Ann 2, Bob 1". There is none until a second game has begun. */
  readonly score: string | undefined;
  /** The other players who are not connected. */
  readonly away: readonly { readonly seat: Seat; readonly text: string }[];
}

const OFFERS: Readonly<Record<OfferKind, Record<'own' | 'other' | 'declined', string>>> = {
  takeback: {
    own: msg('You have asked for a takeback.'),
    other: msg('{name} asks to take a move back.'),
    declined: msg('The takeback was declined.'),
  },
  draw: {
    own: msg('You have offered a draw.'),
    other: msg('{name} offers a draw.'),
    declined: msg('The draw was declined.'),
  },
  rematch: {
    own: msg('You have offered a rematch.'),
    other: msg('{name} offers a rematch.'),
    declined: msg('The rematch was declined.'),
  },
};

function watchersSteps(): Omit<RoomStep, 'isEnabled'>[] {
  return [
    { id: 'first', label: t('Start', undefined, 'position in a game'), by: -Infinity },
    { id: 'back', label: t('Back', undefined, 'position in a game'), by: -1 },
    { id: 'next', label: t('Next', undefined, 'position in a game'), by: 1 },
    { id: 'now', label: t('Now', undefined, 'position in a game'), by: Infinity },
  ];
}

function offerOf({ offer, seat }: RoomState, names: readonly string[]): RoomPanel['offer'] {
  if (!offer) return undefined;
  const [maker = 0] = offer.by;
  const words = OFFERS[offer.kind];
  const text = maker === seat ? t(words.own) : t(words.other, { name: names[maker] ?? '' });
  if (seat === undefined) return { text, needsAnswer: false, actions: [] };
  if (offer.by.includes(seat))
    return { text, needsAnswer: false, actions: [{ id: 'withdraw', label: t('Never mind'), offer }] };
  const actions: RoomAction[] = [
    { id: 'accept', label: t('Accept'), offer },
    { id: 'decline', label: t('Decline'), offer },
  ];
  return { text, needsAnswer: true, actions };
}

function noticeOf({ offer, declined, firstMoveMs, event }: RoomState): string | undefined {
  const kind = offer ? undefined : declined?.at(-1);
  if (kind) return t(OFFERS[kind].declined);
  if (firstMoveMs === undefined) return undefined;
  const time = formatDuration(firstMoveMs);
  return event
    ? t('Whoever takes over {time} for a first move forfeits.', { time })
    : t('The game is called off if a first move takes over {time}.', { time });
}

function actionsOf(game: Game, state: RoomState): RoomAction[] {
  const { seat, offer, status, declined = [], revision, canCallOff } = state;
  const canOffer = (kind: OfferKind): boolean => seat !== undefined && !offer && !declined.includes(kind);
  if (status.over) return canOffer('rematch') && !state.event ? [{ id: 'rematch', label: t('Rematch') }] : [];
  const callOff: RoomAction = {
    id: 'call-off',
    label: t('Call off'),
    confirmation: { question: t('Call this game off?'), consequence: t('It ends with no result.') },
  };
  const hasComputer = state.occupants.some((occupant) => occupant?.level !== undefined);
  const canDraw = game.drawable === true && !hasComputer && revision !== undefined && canOffer('draw');
  return [
    ...(canCallOff ? [callOff] : []),
    ...(canDraw ? [{ id: 'draw', label: t('Offer draw') } as const] : []),
  ];
}

function scoreOf({ round, occupants }: RoomState, names: readonly string[]): string | undefined {
  // "Player 1 2" cannot be read.
  const gap = names.some((name) => /\d$/.test(name)) ? ': ' : ' ';
  const scores = names.map((name, seat) => `${name}${gap}${occupants[seat]?.score ?? 0}`);
  return round > 0 ? commaList(scores) : undefined;
}

/** Decides what every front end shows and offers around a game. `shownPly` is set while a watcher looks back. */
export function panelOf(table: Table, state: RoomState, shownPly: number | undefined): RoomPanel {
  const { names } = table.snapshot();
  const isWatcher = state.seat === undefined;
  const canGoBack = (shownPly ?? state.logFrom + state.log.length) > 0;
  const steps = watchersSteps().map((step) => ({
    ...step,
    isEnabled: step.by < 0 ? canGoBack : shownPly !== undefined,
  }));
  return {
    offer: offerOf(state, names),
    notice: noticeOf(state),
    actions: actionsOf(table.game, state),
    watching: isWatcher ? t('You are watching.') : undefined,
    steps: isWatcher && state.revision !== undefined ? steps : [],
    score: scoreOf(state, names),
    away: state.occupants.flatMap((occupant, seat) =>
      occupant?.isConnected || seat === state.seat
        ? []
        : [{ seat, text: t('{name} is not connected.', { name: names[seat] ?? '' }) }],
    ),
  };
}
