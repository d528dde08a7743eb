import { MAX_BASE_MS, MAX_INCREMENT_MS, ok, refuse } from '@parlour/engine';
import type { OptionValues, Report, Result, Seat, Status, TimeControl } from '@parlour/engine';
import * as v from 'valibot';

/** The version of the messages below. A server refuses a client that speaks another. */
export const PROTOCOL_VERSION = 1;
/** Where a server takes sockets, relative to its address. */
export const SOCKET_PATH = 'live';

/** What needs every player's consent. */
export type OfferKind = 'takeback' | 'rematch';

/** What a seated player can do. Moves are in the game's notation. */
export type Action =
  | { readonly kind: 'move'; readonly moves: readonly string[] }
  | { readonly kind: 'withdraw'; readonly move: string }
  | { readonly kind: 'resign' }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'offer'; readonly offer: OfferKind }
  | { readonly kind: 'decline' };

/** What is chosen for a new room. */
export interface RoomSetup {
  readonly game: string;
  readonly options?: OptionValues | undefined;
  /** The seat of whoever opens the room. */
  readonly seat?: Seat | undefined;
  readonly time?: TimeControl | undefined;
  /** Whether each game starts from a random opening that leaves it even, where the server has them. */
  readonly balanced?: boolean | undefined;
}

/** From a client. The first message is `open` or `enter`. A client makes its own token, so any message can be sent again. */
export type ClientMessage =
  | {
      readonly type: 'open';
      readonly version: number;
      readonly token: string;
      readonly name: string;
      readonly setup: RoomSetup;
    }
  | {
      readonly type: 'enter';
      readonly version: number;
      readonly code: string;
      readonly token?: string | undefined;
      /** Asks for one state and no more, without counting as present. */
      readonly peek?: boolean | undefined;
    }
  | { readonly type: 'sit'; readonly name: string }
  | {
      readonly type: 'act';
      /** The same action under the same key is done only once. */
      readonly key: string;
      /** The `mark` of the state that the player saw. */
      readonly mark: number;
      readonly action: Action;
    }
  | { readonly type: 'ping' };

/** A finished game, from which a client makes its save. */
export interface GameRecord {
  readonly id: string;
  /** The game's seed if its chance depended on it, and otherwise that of its opening, or 0. */
  readonly seed: number;
  readonly moves: readonly string[];
  readonly times: readonly number[];
  readonly startedAt: number;
  readonly endedAt: number;
}

/** One seat's occupant. */
export interface Occupant {
  readonly name: string;
  readonly isConnected: boolean;
  /** Games won in this room, with a half for each draw. */
  readonly score: number;
}

/** A room as one client may know it. */
export interface RoomState {
  readonly code: string;
  readonly game: string;
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  readonly balanced?: boolean | undefined;
  /** How many rematches there have been. */
  readonly round: number;
  /** This client's seat. A watcher has none. */
  readonly seat?: Seat | undefined;
  /** By seat. The game starts when none is `null`. */
  readonly occupants: readonly (Occupant | null)[];
  readonly offer?: { readonly kind: OfferKind; readonly by: readonly Seat[] } | undefined;
  /** Set if this seat's offer was declined. It may not be made again until the position changes. */
  readonly wasDeclined?: boolean | undefined;
  /** Set while the seats prepare at once, as in placing fleets. */
  readonly isPreparing?: boolean | undefined;
  /** Changes whenever the position does. */
  readonly mark: number;
  readonly status: Status;
  readonly view: unknown;
  /** The moves since the last state, which follow the first `logFrom` of those already sent. */
  readonly logFrom: number;
  readonly log: readonly Omit<Report, 'sentences'>[];
  readonly canUndo: boolean;
  readonly clock?: { readonly leftMs: readonly number[]; readonly running?: Seat | undefined } | undefined;
  readonly record?: GameRecord | undefined;
  /** The keys of this seat's last actions that were stored. */
  readonly done: readonly string[];
}

/** Where others can reach a server: the address that it was given, or else the one on its own network. */
export interface ServerAddresses {
  readonly publicUrl?: string | undefined;
  readonly lanUrl?: string | undefined;
}

/** From a server. */
export type ServerMessage =
  | ({ readonly type: 'welcome' } & ServerAddresses)
  | { readonly type: 'state'; readonly state: RoomState }
  | {
      readonly type: 'refused';
      readonly code: string;
      readonly message: string;
      /** `retry`: send it again soon. `drop`: it will not be done. `leave`: the socket is closed, for good. */
      readonly advice: 'retry' | 'drop' | 'leave';
    }
  | { readonly type: 'pong' };

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const options = v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]));
const offerKind = v.picklist(['takeback', 'rematch']);
const time = v.object({
  baseMs: v.pipe(count, v.minValue(1), v.maxValue(MAX_BASE_MS)),
  incrementMs: v.pipe(count, v.maxValue(MAX_INCREMENT_MS)),
});

const action = v.variant('kind', [
  v.object({ kind: v.literal('move'), moves: v.pipe(v.array(text(100)), v.minLength(1), v.maxLength(32)) }),
  v.object({ kind: v.literal('withdraw'), move: text(100) }),
  v.object({ kind: v.literal('resign') }),
  v.object({ kind: v.literal('cancel') }),
  v.object({ kind: v.literal('offer'), offer: offerKind }),
  v.object({ kind: v.literal('decline') }),
]);

const setup = v.object({
  game: text(100),
  options: v.optional(options),
  seat: v.optional(count),
  time: v.optional(time),
  balanced: v.optional(v.boolean()),
});

const clientMessage: v.GenericSchema<unknown, ClientMessage> = v.variant('type', [
  v.object({ type: v.literal('act'), key: text(32), mark: count, action }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('open'), version: count, token, name: v.string(), setup }),
  v.object({
    type: v.literal('enter'),
    version: count,
    code: text(32),
    token: v.optional(token),
    peek: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('sit'), name: v.string() }),
]);

const verdicts = v.array(v.picklist(['win', 'loss', 'draw']));
const roomState = v.object({
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]{1,32}$/)),
  game: v.string(),
  options,
  time: v.optional(time),
  balanced: v.optional(v.boolean()),
  round: count,
  seat: v.optional(count),
  occupants: v.array(v.nullable(v.object({ name: v.string(), isConnected: v.boolean(), score: v.number() }))),
  offer: v.optional(v.object({ kind: offerKind, by: v.array(count) })),
  wasDeclined: v.optional(v.boolean()),
  isPreparing: v.optional(v.boolean()),
  mark: count,
  status: v.variant('over', [
    v.object({ over: v.literal(false), turn: count }),
    v.object({
      over: v.literal(true),
      verdicts,
      scores: v.optional(v.array(v.number())),
      resigned: v.optional(count),
      timedOut: v.optional(count),
    }),
  ]),
  view: v.unknown(),
  logFrom: count,
  log: v.array(
    v.object({ ply: count, number: v.optional(count), seat: count, events: v.array(v.unknown()) }),
  ),
  canUndo: v.boolean(),
  clock: v.optional(v.object({ leftMs: v.array(v.number()), running: v.optional(count) })),
  record: v.optional(
    v.object({
      id: v.string(),
      seed: count,
      moves: v.array(v.string()),
      times: v.array(count),
      startedAt: count,
      endedAt: count,
    }),
  ),
  done: v.array(v.string()),
});

const serverMessage: v.GenericSchema<unknown, ServerMessage> = v.variant('type', [
  v.object({ type: v.literal('state'), state: roomState }),
  v.object({ type: v.literal('pong') }),
  v.object({ type: v.literal('welcome'), publicUrl: v.optional(v.string()), lanUrl: v.optional(v.string()) }),
  v.object({
    type: v.literal('refused'),
    code: v.string(),
    message: v.string(),
    advice: v.picklist(['retry', 'drop', 'leave']),
  }),
]);

function check<Message>(
  schema: v.GenericSchema<unknown, Message>,
  data: unknown,
): Result<Message, 'bad-message'> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0])?.slice(0, 40) ?? 'type';
  return refuse('bad-message', `A message's field ${JSON.stringify(field)} is missing or not valid.`);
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
