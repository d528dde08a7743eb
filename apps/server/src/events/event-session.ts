import { ok, refuse, resolveOptions, type Refusal, type Result } from '@parlour/engine';
import { parseName, quote, seatsOf } from '@parlour/engine/internal';
import { parseScore, parseTitle } from '@parlour/online/event/internal';
import type {
  BoardState,
  EventEntry,
  EventRequest,
  EventSetup,
  Tournament,
} from '@parlour/online/event/internal';
import type { ClientMessage } from '@parlour/online/room';
import {
  parseRoomCode,
  problemToSend,
  type ServerAddresses,
  type ServerMessage,
} from '@parlour/online/room/internal';
import type { BotSource } from '../computer-seats.ts';
import { checkBalanced, type ServedGame } from '../deal.ts';
import { hash } from '../hash.ts';
import { TOO_MANY_CODES, type Limits, type RateCounter } from '../limits.ts';
import type { RoomManager } from '../room-manager.ts';
import { BoardFeed } from './board-feed.ts';
import type { EventLog, StoredEntry } from './event-log.ts';
import { NO_SUCH_EVENT, type EventManager, type EventSubscriber } from './event-manager.ts';

/** What an event's sockets need of their server. */
interface EventContext {
  readonly events: EventManager;
  readonly rooms: RoomManager;
  readonly games: readonly ServedGame[];
  readonly bots: BotSource | undefined;
  readonly limits: Limits;
  readonly addresses: () => ServerAddresses;
  readonly eventsOpened: RateCounter<string>;
  readonly wrongCodes: RateCounter<string>;
  readonly log: (event: string, details?: object) => void;
}

/** A message about an event. */
export type EventMessage = Extract<ClientMessage, { type: `event-${string}` }>;
type MessageOf<Type> = Extract<EventMessage, { type: Type }>;

const NOT_ORGANISER = refuse(
  'not-organiser',
  "Only the organiser can do that, from a device that has the event's key.",
);

export function isEventMessage(message: ClientMessage): message is EventMessage {
  return message.type.startsWith('event-');
}

function readOpening({ games, bots }: EventContext, given: EventSetup): Result<EventEntry> {
  const game = games.find(({ id }) => id === given.game);
  if (!game)
    return refuse('unknown-game', 'This server has no live game called {id}.', { id: quote(given.game) });
  const title = parseTitle(given.title);
  if (!title.ok) return title;
  const options = resolveOptions(game, given.options);
  if (!options.ok) return options;
  if (seatsOf(game, options.value).length !== 2)
    return refuse('not-for-two', 'An event needs a game for two, which {title} is not.', {
      title: game.title,
    });
  const balanced = given.balanced ? checkBalanced(game, options.value) : undefined;
  if (balanced?.ok === false) return balanced;
  if (given.fill !== undefined && !bots?.(game, given.fill))
    return refuse('unknown-level', 'This server cannot play {title} at the level {level}.', {
      title: game.title,
      level: quote(given.fill),
    });
  const brightwell = game.brightwell && {
    total: game.brightwell.total,
    coefficient: game.brightwell.coefficient,
  };
  return ok({
    type: 'open',
    at: Date.now(),
    setup: { ...given, title: title.value, options: options.value },
    brightwell,
  });
}

function readNames(typed: readonly string[], isLive: boolean): Result<EventEntry> {
  const names: string[] = [];
  for (const name of typed.map(parseName)) {
    if (!name.ok) return name;
    names.push(name.value);
  }
  return ok({ type: 'enter', at: Date.now(), names, isLive });
}

/** The part of a connection that serves one event. */
export class EventSession implements EventSubscriber {
  readonly #context: EventContext;
  readonly #address: string;
  readonly #overLimit: Refusal | undefined;
  readonly #send: (message: ServerMessage) => void;
  #code = '';
  #keyHash: string | undefined;
  #tokenHash: string | undefined;
  /** How many entries the client has. */
  #sent = 0;
  /** It is set once the client has been let in. */
  #log: EventLog | undefined;
  #isFollowing = false;
  #feed: BoardFeed | undefined;

  constructor(
    context: EventContext,
    address: string,
    overLimit: Refusal | undefined,
    send: (message: ServerMessage) => void,
  ) {
    this.#context = context;
    this.#address = address;
    this.#overLimit = overLimit;
    this.#send = send;
  }

  get isAdmitted(): boolean {
    return this.#log !== undefined;
  }

  /** A refusal closes the socket. */
  async answer(message: EventMessage): Promise<Result<void>> {
    if (message.type === 'event-open' || message.type === 'event-enter') {
      if (this.#log) return refuse('bad-message', 'A socket serves one event.');
      this.#keyHash = message.key && hash(message.key);
      this.#tokenHash = message.token && hash(message.token);
      return message.type === 'event-open' ? this.#open(message) : this.#enter(message.code, message.from);
    }
    if (!this.#log) return refuse('bad-message', 'The first message must open an event or enter one.');
    if (message.type === 'event-follow') this.#follow(message.isOn);
    else await this.#ask(message, this.#log);
    return ok(undefined);
  }

  catchUp(log: EventLog): void {
    const { length = 0, rounds = [] } = log.settled ?? {};
    // A client that knows more than the log does has outlived a database that was put back from a copy.
    const from = this.#sent > length ? 0 : this.#sent;
    const entries = log.rows.slice(from, length).map(({ entry }) => entry);
    const player = log.playerWith(this.#tokenHash);
    const isShown = player !== undefined && player < (log.settled?.players.length ?? 0);
    const isOrganiser = log.isOrganiser(this.#keyHash);
    this.#log = log;
    this.#sent = length;
    this.#send({
      type: 'event',
      code: this.#code,
      from,
      entries,
      now: Date.now(),
      player: isShown ? player : undefined,
      isOrganiser,
    });
    if (this.#isFollowing && this.#feed?.round !== rounds.length) this.#follow(true);
  }

  close(): void {
    this.#isFollowing = false;
    this.#feed?.close();
    if (this.#log) this.#context.events.leave(this.#code, this);
  }

  async #open({ key, setup }: MessageOf<'event-open'>): Promise<Result<void>> {
    const { events, eventsOpened, limits, log } = this.#context;
    if (this.#overLimit) return this.#overLimit;
    const entry = readOpening(this.#context, setup);
    if (!entry.ok) return entry;
    // The event may have been made already, by a greeting whose second half failed.
    if (this.#code === '') {
      if (eventsOpened.add(this.#address, 0) >= limits.eventsPerAddress)
        return refuse('too-many', 'This address has made the limit of {count} events in an hour.', {
          count: limits.eventsPerAddress,
        });
      const space = this.#context.rooms.checkSpace();
      if (!space.ok) return space;
      eventsOpened.add(this.#address);
      this.#code = await events
        .create({ entry: entry.value, unsent: { keyHash: hash(key) } })
        .catch((error: unknown) => {
          eventsOpened.add(this.#address, -1);
          throw error;
        });
      log('event-opened', { address: this.#address, game: setup.game });
    }
    return this.#enter(this.#code, 0);
  }

  async #enter(typed: string, from: number): Promise<Result<void>> {
    const { events, wrongCodes, limits } = this.#context;
    const code = parseRoomCode(typed);
    if (!code.ok) return NO_SUCH_EVENT;
    this.#code = code.value;
    this.#sent = from;
    const isGuessing = wrongCodes.add(this.#address, 0) >= limits.wrongCodesPerAddress;
    const forStrangers = isGuessing ? TOO_MANY_CODES : this.#overLimit;
    this.#send({ type: 'welcome', ...this.#context.addresses() });
    const entered = await events.enter(code.value, this, (log) => {
      const isOrganiser = log.isOrganiser(this.#keyHash);
      if (forStrangers && !isOrganiser && log.playerWith(this.#tokenHash) === undefined) return forStrangers;
      if (isOrganiser || this.#keyHash === undefined) return ok(undefined);
      wrongCodes.add(this.#address);
      return refuse(
        'wrong-key',
        "That is not this event's key. Copy all of the organiser's link from the other device.",
      );
    });
    if (entered !== NO_SUCH_EVENT) return entered;
    wrongCodes.add(this.#address);
    return forStrangers ?? entered;
  }

  #follow(isOn: boolean): void {
    const event = this.#log?.settled;
    const round = event?.rounds.length ?? 0;
    this.#isFollowing = isOn;
    this.#feed?.close();
    const send = (boards: BoardState[]): void => this.#send({ type: 'event-boards', round, boards });
    this.#feed = isOn && event ? new BoardFeed(this.#context.rooms, event, send) : undefined;
    // A client takes silence after any message for a dead connection.
    send([]);
  }

  async #ask({ id, request }: MessageOf<'event-ask'>, known: EventLog): Promise<void> {
    if (request.kind === 'records') {
      this.#send({ type: 'event-answer', id, records: known.recordsOf(request.round) });
      return;
    }
    const outcome = await this.#context.events.change(this.#code, async (event, log) => {
      if (log.rows.some(({ unsent }) => unsent?.request === id)) return ok(undefined);
      const row = await this.#rowFor(request, event, log);
      return row.ok ? ok(row.value && { ...row.value, unsent: { ...row.value.unsent, request: id } }) : row;
    });
    this.#send({ type: 'event-answer', id, problem: outcome.ok ? undefined : problemToSend(outcome.error) });
  }

  async #rowFor(
    request: Exclude<EventRequest, { kind: 'records' }>,
    event: Tournament,
    log: EventLog,
  ): Promise<Result<StoredEntry | undefined>> {
    const at = Date.now();
    const tokenHash = this.#tokenHash;
    const own = log.playerWith(tokenHash);
    if (request.kind === 'join') {
      if (tokenHash === undefined) return refuse('no-token', 'A seat needs a token: enter with one.');
      if (own !== undefined) return ok(undefined);
      const entry = readNames([request.name], true);
      return entry.ok ? ok({ entry: entry.value, unsent: { tokenHash } }) : entry;
    }
    const isOrganiser = log.isOrganiser(this.#keyHash);
    if (!isOrganiser && !('player' in request && request.player === own)) return NOT_ORGANISER;
    switch (request.kind) {
      case 'withdraw':
      case 'reinstate':
        return ok({
          entry: { type: request.kind, at, player: request.player, by: isOrganiser ? 'organiser' : 'self' },
        });
      case 'add': {
        const entry = readNames(request.names, false);
        return entry.ok ? ok({ entry: entry.value }) : entry;
      }
      case 'start': {
        const space = this.#context.rooms.checkSpace();
        return space.ok ? this.#context.events.pair(event, request.round) : space;
      }
      case 'result': {
        const { round, board } = request;
        const result = parseScore(request.score, event.brightwell);
        return result.ok
          ? ok({ entry: { type: 'result', at, round, board, result: result.value, isTyped: true } })
          : result;
      }
      case 'finish':
        return ok({ entry: { type: 'finish', at } });
    }
  }
}
