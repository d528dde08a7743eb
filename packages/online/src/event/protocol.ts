import * as v from 'valibot';
import { problemEntries } from '../problems.ts';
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
} from '../schemas.ts';

/** The most people in one event, counting those who have withdrawn. */
export const MAX_PLAYERS = 256;
/** The most rounds, which bounds a round robin's players too. */
export const MAX_ROUNDS = 40;
/** In Unicode code points. */
export const MAX_TITLE_LENGTH = 80;
/** The longest pause between rounds, and the longest wait for a first move: two weeks. */
export const MAX_WAIT_MS = 14 * 86_400_000;
/** How many names one request may enter, so that it fits the usual limit on a message's size. */
export const NAMES_PER_REQUEST = 16;

const wait = v.pipe(count, v.maxValue(MAX_WAIT_MS));

const setup = v.object({
  title: text(2 * MAX_TITLE_LENGTH),
  game: text(100),
  options,
  time: v.optional(time),
  balanced: v.optional(v.boolean()),
  pairing: v.picklist(['swiss', 'round-robin']),
  /** Without it, the event goes on until no pairing is left. */
  rounds: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MAX_ROUNDS))),
  /** The level of the computer that the odd player meets in place of a bye. */
  fill: v.optional(text(100)),
  /** With it, each later round starts by itself this long after the last result. */
  pauseMs: v.optional(wait),
  /** How long a first move may take before the game is forfeited. */
  waitMs: v.pipe(wait, v.minValue(1)),
});
/** What an organiser chooses for a new event. */
export type EventSetup = Infer<typeof setup>;

const brightwell = v.object({ total: count, coefficient: v.number() });
/** The figures of the Brightwell quotient: what a game's scores add up to, and the worth of an opponent's point. */
export type Brightwell = Infer<typeof brightwell>;

const point = v.picklist([0, 0.5, 1]);
const result = v.object({
  points: v.tuple([point, point]),
  /** The tournament score, in an event that has the Brightwell quotient. */
  scores: v.optional(v.tuple([count, count])),
  isForfeit: v.optional(v.boolean()),
});
/** How a board ended, first seat first. */
export type BoardResult = Infer<typeof result>;

const pairing = v.object({
  /** By seat, each as a place in the order of entry. `null` is the computer, and a bye has one player. */
  players: v.pipe(v.array(v.nullable(count)), v.minLength(1), v.maxLength(2)),
  /** Where it is played, unless that is on a real board. */
  room: v.optional(roomCode),
});
/** Who meets at one board. */
export type Pairing = Infer<typeof pairing>;

const entry = v.variant('type', [
  v.object({ type: v.literal('open'), at: count, setup, brightwell: v.optional(brightwell) }),
  v.object({ type: v.literal('enter'), at: count, names: v.array(v.string()), isLive: v.boolean() }),
  v.object({
    type: v.picklist(['withdraw', 'reinstate']),
    at: count,
    player: count,
    by: v.picklist(['self', 'organiser']),
  }),
  v.object({ type: v.literal('round'), at: count, boards: v.array(pairing) }),
  /** Rounds and boards count from 1. One that the organiser did not type came from the board's room. */
  v.object({
    type: v.literal('result'),
    at: count,
    round: count,
    board: count,
    result,
    isTyped: v.optional(v.boolean()),
  }),
  /** The rooms now agree with the log. `isExhausted` says that the round is over, and that no other can be paired. */
  v.object({ type: v.literal('settled'), at: count, isExhausted: v.boolean() }),
  /** The organiser has made the latest round the last. */
  v.object({ type: v.literal('finish'), at: count }),
]);
/** One entry of an event's log, as anyone may know it. */
export type EventEntry = Infer<typeof entry>;

const request = v.variant('kind', [
  /** Enters the sender, who plays with the token that they came with. */
  v.object({ kind: v.literal('join'), name: v.string() }),
  /** Enters people who play on real boards. */
  v.object({
    kind: v.literal('add'),
    names: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(NAMES_PER_REQUEST)),
  }),
  v.object({ kind: v.picklist(['withdraw', 'reinstate']), player: count }),
  /** It names its round, so that a doubled press cannot start two. */
  v.object({ kind: v.literal('start'), round: count }),
  /** The score is as it was typed. */
  v.object({ kind: v.literal('result'), round: count, board: count, score: text(40) }),
  v.object({ kind: v.literal('finish') }),
  /** Asks for the moves of a round's finished games. */
  v.object({ kind: v.literal('records'), round: count }),
]);
/** What can be asked of an event. */
export type EventRequest = Infer<typeof request>;

const boardState = v.object({
  board: count,
  status,
  view: v.unknown(),
  /** How many moves have been made, and what the last one did. */
  ply: count,
  events: v.array(v.unknown()),
  clock: v.optional(clock),
});
/** A live board, as a watcher may know it. */
export type BoardState = Infer<typeof boardState>;

const boardRecord = v.object({ board: count, status, record: gameRecord });
/** A finished game of a round. */
export type BoardRecord = Infer<typeof boardRecord>;

const greeting = { version: count, key: v.optional(token), token: v.optional(token) };

export const eventClientMessages = [
  v.object({ type: v.literal('event-open'), ...greeting, key: token, setup }),
  /** `from` is how many entries the client has. */
  v.object({ type: v.literal('event-enter'), ...greeting, code: text(32), from: count }),
  /** A request that is sent again under the same id is done only once. */
  v.object({ type: v.literal('event-ask'), id: text(32), request }),
  /** Starts or stops `event-boards` messages. */
  v.object({ type: v.literal('event-follow'), isOn: v.boolean() }),
] as const;

export const eventServerMessages = [
  v.object({
    type: v.literal('event'),
    code: roomCode,
    /** The entries follow the first `from` of those already sent. */
    from: count,
    entries: v.array(entry),
    /** The server's time. */
    now: count,
    player: v.optional(count),
    isOrganiser: v.boolean(),
  }),
  v.object({
    type: v.literal('event-answer'),
    id: v.string(),
    problem: v.optional(v.object(problemEntries)),
    records: v.optional(v.array(boardRecord)),
  }),
  /** The boards that have changed. */
  v.object({ type: v.literal('event-boards'), round: count, boards: v.array(boardState) }),
] as const;
