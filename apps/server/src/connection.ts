import { ok, refuse, type Problem, type Refusal, type Result } from '@parlour/engine';
import { parseName, quote } from '@parlour/engine/internal';
import { checkClientMessage, LOG_START, stateFor } from '@parlour/online/room';
import {
  firstMoveMsFor,
  forFirstRevision,
  isStale,
  parseRoomCode,
  positionsOf,
  problemToSend,
} from '@parlour/online/room/internal';
import type { ClientMessage, Deal, RoomEvent, Room, LogCursor } from '@parlour/online/room';
import type { ServerMessage } from '@parlour/online/room/internal';
import type { WebSocket } from 'ws';
import { NO_SUCH_ROOM, type Admission, type Circumstances, type Subscriber } from './room-manager.ts';
import { UnplayableRoom } from './cached-room.ts';
import type { ServerContext } from './context.ts';
import { checkBalanced, dealFor } from './deal.ts';
import { EventSession, isEventMessage, type EventMessage } from './events/event-session.ts';
import { hash } from './hash.ts';
import { TOO_MANY_CODES } from './limits.ts';
import { heldSeats, listSeats } from './seat-list.ts';
import { readSeating } from './seating.ts';

type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;

const GREETING_MS = 10_000;
/** A client sends one message at a time, so only a faulty one has more than this unanswered. */
const MOST_UNANSWERED = 8;

function parse(text: string): Result<ClientMessage> {
  try {
    return checkClientMessage(JSON.parse(text));
  } catch {
    return refuse('bad-message', 'A message is not valid JSON.');
  }
}

/** One client's socket, from its first message until it closes. */
export class Connection implements Subscriber {
  readonly #context: ServerContext;
  readonly #socket: WebSocket;
  readonly #address: string;
  readonly #overLimit: Refusal | undefined;
  readonly #greetingTimer: ReturnType<typeof setTimeout>;
  #code: string | undefined;
  #event: EventSession | undefined;
  #tokenHash: string | undefined;
  #revision: number | undefined;
  /** The room as it was last sent. */
  #sent: Room | undefined;
  #cursor: LogCursor = LOG_START;
  #wasMember = false;
  #queue: Promise<void> = Promise.resolve();
  #unanswered = 0;

  /** `overLimit` is set for a socket past a limit on sockets, which may only return to a seat. */
  constructor(context: ServerContext, socket: WebSocket, address: string, overLimit: Refusal | undefined) {
    this.#overLimit = overLimit;
    this.#context = context;
    this.#socket = socket;
    this.#address = address;
    this.#greetingTimer = setTimeout(() => socket.terminate(), GREETING_MS);
    socket.on('message', (data: Buffer) => {
      try {
        this.#receive(data);
      } catch (error) {
        context.rooms.logFault(error);
        socket.terminate();
      }
    });
    socket.on('close', () => {
      clearTimeout(this.#greetingTimer);
      void this.#queue.then(() => {
        this.#event?.close();
        if (this.#code !== undefined) context.rooms.leave(this.#code, this);
      });
    });
  }

  memberIn({ members }: Room): number | undefined {
    const member = members.findIndex((each) => each !== undefined && each.tokenHash === this.#tokenHash);
    return member < 0 ? undefined : member;
  }

  sendState(room: Room, { connected, now, isPaused }: Circumstances): void {
    const member = this.memberIn(room);
    const isNewlySeated = (member !== undefined) !== this.#wasMember;
    this.#wasMember = member !== undefined;
    const recipient = {
      code: this.#code ?? '',
      member,
      connected,
      now,
      isPaused,
      cursor: isNewlySeated ? LOG_START : this.#cursor,
    };
    const { state, cursor } = stateFor(room, recipient);
    this.#cursor = cursor;
    this.#sent = room;
    this.#send(this.#revision === undefined ? forFirstRevision(state) : { type: 'state', state });
  }

  disconnect(problem: Problem, closeCode = 1008): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#context.log('refused', { address: this.#address, code: problem.code });
    this.#refuse(problem, 'leave');
    this.#socket.close(closeCode, problem.code);
  }

  #refuse(problem: Problem, advice: 'retry' | 'drop' | 'leave', key?: string): void {
    this.#send({ type: 'refused', ...problemToSend(problem), advice, key });
  }

  #send(message: ServerMessage): void {
    // A reader that has fallen behind is dropped, and gets the whole state when it returns.
    if (this.#socket.bufferedAmount > this.#context.limits.backlogBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  #receive(data: Buffer): void {
    const { messages, limits } = this.#context;
    const count = messages.add(this);
    const tooFast = (): Problem =>
      refuse('too-fast', 'That is more than the limit of {limit} messages in ten seconds.', {
        limit: limits.messages,
      }).error;
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (count > 2 * limits.messages) this.disconnect(tooFast());
    else if (count > limits.messages || this.#unanswered >= MOST_UNANSWERED) {
      this.#refuse(tooFast(), 'retry');
    } else if (data.length > limits.messageBytes) {
      const { error } = refuse(
        'too-large',
        "That is more than the server's limit of {limit} bytes in one message.",
        { limit: limits.messageBytes },
      );
      if (this.#code === undefined) this.disconnect(error, 1009);
      else this.#refuse(error, 'drop');
    } else {
      const message = parse(data.toString());
      if (!message.ok) this.disconnect(message.error);
      else if (message.value.type === 'ping') this.#answerPing();
      else this.#enqueue(message.value);
    }
  }

  #answerPing(): void {
    this.#send({ type: 'pong' });
    // A device that has slept has lost count of the time, and pings when it wakes.
    if (this.#code !== undefined) this.#context.rooms.resendClock(this.#code, this);
  }

  #enqueue(message: Exclude<ClientMessage, { type: 'ping' }>): void {
    this.#unanswered += 1;
    this.#queue = this.#queue.then(async () => {
      const isGreeting = message.type === 'open' || message.type === 'enter';
      try {
        const outcome = await this.#answer(message);
        if (outcome.ok) return;
        if (isGreeting || this.#code === undefined) this.disconnect(outcome.error);
        else this.#refuse(outcome.error, 'drop', 'key' in message ? message.key : undefined);
      } catch (error) {
        if (isGreeting) this.#code = undefined;
        if (error instanceof UnplayableRoom) {
          this.disconnect(error.problem);
          return;
        }
        this.#context.rooms.logFault(error);
        this.#refuse(
          refuse('unavailable', 'The server cannot store anything just now. Parlour keeps trying.').error,
          'retry',
        );
      } finally {
        this.#unanswered -= 1;
      }
    });
  }

  async #answer(message: Exclude<ClientMessage, { type: 'ping' }>): Promise<Result<void>> {
    if (message.type === 'list') return this.#list(message);
    if (message.type === 'notify') return this.#notify(message);
    if (isEventMessage(message)) return this.#answerEvent(message);
    const code = this.#code;
    if (message.type === 'open' || message.type === 'enter') {
      if (code !== undefined || this.#event) return refuse('bad-message', 'A socket serves one room.');
      this.#revision = message.revision;
      return message.type === 'open' ? this.#open(message) : this.#enter(message);
    }
    if (code === undefined) return refuse('bad-message', 'The first message must open a room or enter one.');
    if (message.type === 'recall') {
      this.#send({ type: 'recalled', positions: this.#sent ? positionsOf(this.#sent, message.from) : [] });
      return ok(undefined);
    }
    const isRematch =
      message.type === 'act' && message.action.kind === 'offer' && message.action.offer === 'rematch';
    const deal =
      isRematch && this.#sent
        ? await dealFor(this.#sent.round.match.game, this.#sent.opening.balanced)
        : undefined;
    return this.#context.rooms.change(code, (room, at) =>
      message.type === 'sit' ? this.#sit(room, message, at) : this.#act(room, message, at, deal),
    );
  }

  /** Counts a seat that this address asked about in vain, and gives whether that is past the limit. */
  readonly #countUnknownSeat = (): boolean =>
    this.#context.unknownSeats.add(this.#address) > this.#context.limits.unknownSeatsPerAddress;

  async #list({ seats }: MessageOf<'list'>): Promise<Result<void>> {
    const { addresses, notifier } = this.#context;
    const hashed = seats.map((seat) => ({ ...seat, tokenHash: hash(seat.token) }));
    const rooms = await listSeats(this.#context, hashed, this.#countUnknownSeat);
    this.#send({ type: 'listed', rooms, ...addresses(), pushKey: notifier?.publicKey });
    return ok(undefined);
  }

  async #notify({ target, seats, replaces }: MessageOf<'notify'>): Promise<Result<void>> {
    const { notifier } = this.#context;
    if (!notifier) return refuse('no-push', 'This server does not send notifications.');
    const hashed = seats.map(({ code, token }) => ({ code, tokenHash: hash(token) }));
    const held = await heldSeats(this.#context, hashed, this.#countUnknownSeat);
    const outcome = await notifier.subscribe(target, held, replaces);
    if (outcome.ok) this.#send({ type: 'noted' });
    return outcome;
  }

  async #answerEvent(message: EventMessage): Promise<Result<void>> {
    if (this.#code !== undefined) return refuse('bad-message', 'A socket serves one room.');
    this.#event ??= new EventSession(this.#context, this.#address, this.#overLimit, (answer) =>
      this.#send(answer),
    );
    const outcome = await this.#event.answer(message);
    if (this.#event.isAdmitted) clearTimeout(this.#greetingTimer);
    return outcome;
  }

  async #open({ token, name: typed, setup }: MessageOf<'open'>): Promise<Result<void>> {
    const { games, bots, rooms, limits, roomsOpened, log } = this.#context;
    const { time, balanced } = setup;
    if (this.#overLimit) return this.#overLimit;
    const game = games.find(({ id }) => id === setup.game);
    if (!game)
      return refuse('unknown-game', 'This server has no live game called {id}.', { id: quote(setup.game) });
    const name = parseName(typed);
    if (!name.ok) return name;
    const seating = readSeating(game, setup, bots);
    if (!seating.ok) return seating;
    const { options, hostSeat: seat, seated } = seating.value;
    const even = balanced ? checkBalanced(game, options) : undefined;
    if (even?.ok === false) return even;
    if (roomsOpened.add(this.#address, 0) >= limits.roomsPerAddress) {
      return refuse('too-many', 'This address has opened the limit of {limit} rooms in an hour.', {
        limit: limits.roomsPerAddress,
      });
    }

    roomsOpened.add(this.#address);
    const host =
      seat === undefined
        ? undefined
        : { seat, name: name.value, tokenHash: hash(token), revision: this.#revision };
    const deal = await dealFor(game, balanced);
    const code = await rooms
      .create({
        type: 'open',
        at: Date.now(),
        game: game.id,
        options,
        time,
        firstMoveMs: firstMoveMsFor(time),
        balanced,
        deal,
        host,
        seated,
      })
      .catch((error: unknown) => {
        roomsOpened.add(this.#address, -1);
        throw error;
      });
    if (!code.ok) return code;
    log('room-opened', { address: this.#address, game: game.id });
    return this.#admit(code.value, token, {});
  }

  async #enter({ code: typed, token, peek = false }: MessageOf<'enter'>): Promise<Result<void>> {
    const { wrongCodes, limits } = this.#context;
    const code = parseRoomCode(typed);
    if (!code.ok) return NO_SUCH_ROOM;
    // A peek is answered only for a seat's own token, so it is no way to guess codes, and need not be counted.
    if (peek) return this.#admit(code.value, token, { peeks: true, unlessSeated: NO_SUCH_ROOM });
    const isGuessing = wrongCodes.add(this.#address, 0) >= limits.wrongCodesPerAddress;
    const entered = await this.#admit(code.value, token, {
      unlessSeated: isGuessing ? TOO_MANY_CODES : this.#overLimit,
    });
    if (entered === NO_SUCH_ROOM) wrongCodes.add(this.#address);
    return entered;
  }

  async #admit(code: string, token: string | undefined, admission: Admission): Promise<Result<void>> {
    this.#code = code;
    this.#tokenHash = token && hash(token);
    this.#send({ type: 'welcome', ...this.#context.addresses() });
    const entered = await this.#context.rooms.enter(code, this, admission);
    if (admission.peeks && entered.ok) this.#socket.close();
    else clearTimeout(this.#greetingTimer);
    return entered;
  }

  #sit(room: Room, { name: typed, seat }: MessageOf<'sit'>, at: number): Result<RoomEvent | undefined> {
    if (this.#tokenHash === undefined) return refuse('no-token', 'A seat needs a token: enter with one.');
    if (this.memberIn(room) !== undefined) return ok(undefined);
    const name = parseName(typed);
    if (!name.ok) return name;
    return ok({
      type: 'sit',
      at,
      seat,
      name: name.value,
      tokenHash: this.#tokenHash,
      revision: this.#revision,
    });
  }

  #act(
    room: Room,
    { key, mark, action }: MessageOf<'act'>,
    at: number,
    deal: Deal | undefined,
  ): Result<RoomEvent | undefined> {
    const member = this.memberIn(room);
    if (member === undefined) return refuse('not-seated', 'Only a player can do that.');
    if (room.members[member]?.done.includes(key)) return ok(undefined);
    if (isStale(room, { action, mark }))
      return refuse('stale', 'The game moved on before that arrived, so it was not done.');
    return ok({ type: 'act', at, member, key, action, deal, revision: this.#revision });
  }
}
