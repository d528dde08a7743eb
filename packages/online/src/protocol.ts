import { ok, refuse, type Result } from '@parlour/engine';
import * as v from 'valibot';
import { eventClientMessages, eventServerMessages } from './event/protocol.ts';
import { problemEntries } from './problems.ts';
import {
  clock,
  count,
  gameRecord,
  options,
  roomCode,
  status,
  text,
  time,
  token,
  type Infer,
} from './schemas.ts';

export type { GameRecord } from './schemas.ts';

/** The version of the messages below. A server refuses a client that speaks another. */
export const PROTOCOL_VERSION = 1;
/**
 * Counts the additions to this version. A client or server that names none is of the first revision, which has no
 * draw offers, calling off, clocks of days or `recall`.
 */
export const PROTOCOL_REVISION = 2;
/** How many positions answer one `recall`. */
export const POSITIONS_PER_RECALL = 16;
/** Where a server takes sockets, relative to its address. */
export const SOCKET_PATH = 'live';

const revision = v.optional(count);

const offerKind = v.picklist(['takeback', 'draw', 'rematch']);
/** What needs every player's consent. */
export type OfferKind = Infer<typeof offerKind>;

const action = v.variant('kind', [
  v.object({ kind: v.literal('move'), moves: v.pipe(v.array(text(100)), v.minLength(1), v.maxLength(32)) }),
  v.object({ kind: v.literal('withdraw'), move: text(100) }),
  v.object({ kind: v.literal('resign') }),
  /** Withdraws an invitation, or calls off a game in which someone has yet to move. */
  v.object({ kind: v.literal('cancel') }),
  /** `answers` is the `id` of the offer that is agreed to or turned down. */
  v.object({ kind: v.literal('offer'), offer: offerKind, answers: v.optional(count) }),
  v.object({ kind: v.literal('decline'), answers: v.optional(count) }),
]);
/** What a seated player can do. Moves are in the game's notation. */
export type Action = Infer<typeof action>;

/** In a set-up's `seats`, the host's own seat, and one for whoever has the link. */
export const ME = 'me';
export const OPEN = 'open';

const setup = v.object({
  game: text(100),
  options: v.optional(options),
  /** The seat of whoever opens the room. */
  seat: v.optional(count),
  /** Who takes each seat, in place of `seat`: `me`, `open` or a level. With no `me`, whoever opens the room watches. */
  seats: v.optional(v.array(text(32))),
  time: v.optional(time),
  /** Whether each game starts from a random opening that leaves it even, where the server has them. */
  balanced: v.optional(v.boolean()),
});
/** What is chosen for a new room. */
export type RoomSetup = Infer<typeof setup>;

/** How many seats one `list` message may name, so that it fits the usual limit on a message's size. */
export const SEATS_PER_LIST = 32;

const heldSeat = v.object({ code: roomCode, token });
/** A room, and the token of a seat in it. */
export type HeldSeat = Infer<typeof heldSeat>;

const base64url = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(/^[\w-]+={0,2}$/),
    v.transform((key) => key.replaceAll('=', '')),
    v.length(length),
  );
const pushTarget = v.object({
  endpoint: text(1500),
  keys: v.object({ p256dh: base64url(87), auth: base64url(22) }),
});
/** Where a browser takes notifications, as its `PushSubscription` gives it. */
export type PushTarget = Infer<typeof pushTarget>;

/** A notification holds only its seat's tag, which is this many hexadecimal digits of the token's SHA-256. */
export const SEAT_TAG_LENGTH = 12;

const seatQuery = v.object({
  ...heldSeat.entries,
  /** The first of the room's games that the client wants. The latest is always sent. */
  round: count,
  /** The `seen` of the last answer. If the room has not changed since, no state is sent. */
  seen: v.optional(count),
});
/** One seat that a `list` message asks about. */
export type SeatQuery = Infer<typeof seatQuery>;

const clientMessage = v.variant('type', [
  v.object({
    type: v.literal('act'),
    /** The same action under the same key is done only once. */
    key: text(32),
    /** The `mark` of the state that the player saw. */
    mark: count,
    action,
  }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('open'), version: count, revision, token, name: v.string(), setup }),
  v.object({
    type: v.literal('enter'),
    version: count,
    revision,
    code: text(32),
    token: v.optional(token),
    /** Asks for one state and no more, without counting as present. */
    peek: v.optional(v.boolean()),
  }),
  /** Takes this seat, or else the first that is free. */
  v.object({ type: v.literal('sit'), name: v.string(), seat: v.optional(count) }),
  /** Asks for earlier positions of the game, as a watcher may know them. */
  v.object({ type: v.literal('recall'), from: count }),
  v.object({
    type: v.literal('list'),
    version: count,
    seats: v.pipe(v.array(seatQuery), v.maxLength(SEATS_PER_LIST)),
  }),
  /** Asks for a notification whenever the turn comes to one of these seats while its player is away. An event's code stands for all of its games. */
  v.object({
    type: v.literal('notify'),
    version: count,
    target: pushTarget,
    seats: v.pipe(v.array(heldSeat), v.maxLength(SEATS_PER_LIST)),
    /** Whether the target's other seats are dropped. */
    replaces: v.boolean(),
  }),
  ...eventClientMessages,
]);
/** From a client. The first message is `open`, `enter`, `list` or `notify`. A client makes its own token, so any message can be sent again. */
export type ClientMessage = Infer<typeof clientMessage>;
/** A seated player's action, as it is sent. */
export type ActMessage = Extract<ClientMessage, { type: 'act' }>;

const occupant = v.object({
  name: v.string(),
  /** Set if it is a computer that the server plays. */
  level: v.optional(v.pipe(v.string(), v.regex(/^[a-z][0-9a-z-]{0,31}$/))),
  isConnected: v.boolean(),
  /** Games won in this room, with a half for each draw. */
  score: v.number(),
});

const position = v.object({ ply: count, status, view: v.unknown() });
/** A game as it stood after some of its moves. */
export type Position = Infer<typeof position>;

const calledOff = v.object({ seat: count, cause: v.picklist(['asked', 'no-first-move', 'organiser']) });
/** Who called a game off, or let the time for a first move pass. An event's organiser stops a game by entering its result. */
export type CalledOff = Infer<typeof calledOff>;

const eventBoard = v.object({ code: roomCode, title: v.string(), round: count, board: count });
/** Which board of which event a room is. */
export type EventBoard = Infer<typeof eventBoard>;

const roomState = v.object({
  revision,
  code: roomCode,
  game: v.string(),
  options,
  time: v.optional(time),
  balanced: v.optional(v.boolean()),
  /** Set for a board of an event. It has no takeback, calling off or rematch, and its screens offer no review. */
  event: v.optional(eventBoard),
  /** How many rematches there have been. */
  round: count,
  /** This client's seat. A watcher has none. */
  seat: v.optional(count),
  /** By seat. The game starts when none is `null`. */
  occupants: v.array(v.nullable(occupant)),
  offer: v.optional(v.object({ id: v.optional(count), kind: offerKind, by: v.array(count) })),
  /** This seat's offers that were declined. They may not be made again until the position changes. */
  declined: v.optional(v.array(offerKind)),
  /** Set for a player until everyone has made a first move. */
  canCallOff: v.optional(v.boolean()),
  /** While a first move is awaited in a timed game, how long it may take before the game is called off. */
  firstMoveMs: v.optional(count),
  /** A game that was called off is over, with no verdicts and no record. */
  calledOff: v.optional(calledOff),
  /** Set while the seats prepare at once, as in placing fleets. */
  isPreparing: v.optional(v.boolean()),
  /** Changes whenever the position does. */
  mark: count,
  status,
  view: v.unknown(),
  /** The legal moves in the game's notation, while it is this seat's turn. */
  moves: v.optional(v.array(v.string())),
  /** `log` holds the moves since the last state, which follow the first `logFrom` of those already sent. */
  logFrom: count,
  log: v.array(
    v.object({ ply: count, number: v.exactOptional(count), seat: count, events: v.array(v.unknown()) }),
  ),
  canUndo: v.boolean(),
  clock: v.optional(clock),
  record: v.optional(gameRecord),
  /** The keys of this seat's last actions that were stored. */
  done: v.array(v.string()),
});
/** A room as one client may know it. */
export type RoomState = Infer<typeof roomState>;

const listedState = v.omit(roomState, ['view', 'moves', 'log', 'logFrom']);
/** A room's state without its board. */
export type ListedState = Infer<typeof listedState>;

export function withoutBoard(state: RoomState): ListedState {
  return v.parse(listedState, state);
}

const listedRoom = v.object({
  /** How each game that was asked for ended or now stands, oldest first. */
  states: v.array(listedState),
  /** Absent if the room has later games than this answer had space for. */
  seen: v.optional(count),
  changedAt: count,
  /** Set if the server keeps the room, but its game file is absent or has changed. */
  isUnplayable: v.optional(v.literal(true)),
});
/** What a server tells of one seat in a `list` message. */
export type ListedRoom = Infer<typeof listedRoom>;

const addresses = v.object({ publicUrl: v.optional(v.string()), lanUrl: v.optional(v.string()) });
/** Where others can reach a server: the address that it was given, or else the one on its own network. */
export type ServerAddresses = Infer<typeof addresses>;

const serverMessage = v.variant('type', [
  v.object({ type: v.literal('state'), state: roomState }),
  v.object({ type: v.literal('pong') }),
  /** Answers a `recall`, from the game as it was in the last state that was sent. */
  v.object({ type: v.literal('recalled'), positions: v.array(position) }),
  /** Answers the first seats of a `list`, in order, with `null` for one that the server does not know. */
  v.object({
    type: v.literal('listed'),
    rooms: v.array(v.nullable(listedRoom)),
    ...addresses.entries,
    /** The key to subscribe to notifications with, if the server sends them. */
    pushKey: v.optional(v.string()),
  }),
  /** Answers a `notify`. */
  v.object({ type: v.literal('noted') }),
  v.object({ type: v.literal('welcome'), ...addresses.entries }),
  v.object({
    type: v.literal('refused'),
    ...problemEntries,
    /** The key of the action that is dropped. */
    key: v.optional(v.string()),
    /** `retry`: send it again soon. `drop`: it will not be done. `leave`: the socket is closed, for good. */
    advice: v.picklist(['retry', 'drop', 'leave']),
  }),
  ...eventServerMessages,
]);
/** From a server. */
export type ServerMessage = Infer<typeof serverMessage>;

function check<Message>(
  schema: v.GenericSchema<unknown, Message>,
  data: unknown,
): Result<Message, 'bad-message'> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0])?.slice(0, 40) ?? 'type';
  return refuse('bad-message', "A message's field {field} is missing or not valid.", {
    field: JSON.stringify(field),
  });
}

const versioned = v.object({ version: v.number() });

/** Checks what a client sent. Its version is checked first, as another version's messages may have any shape. */
export function checkClientMessage(data: unknown): Result<ClientMessage, 'bad-message' | 'wrong-version'> {
  if (!v.is(versioned, data) || data.version === PROTOCOL_VERSION) return check(clientMessage, data);
  return data.version < PROTOCOL_VERSION
    ? refuse('wrong-version', 'This Parlour is too old for that server: update it, or reload the page.')
    : refuse('wrong-version', 'That server is too old for this Parlour: ask whoever runs it to update it.');
}

export function checkServerMessage(data: unknown): Result<ServerMessage, 'bad-message'> {
  return check(serverMessage, data);
}
