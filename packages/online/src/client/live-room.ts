import { messageOf, Observable, ok, quote, refuse } from '@parlour/engine';
import type { Game, Problem, Result, Table } from '@parlour/engine';
import { addressForOthers, randomHex, roomLink, type RoomAddress } from '../links.ts';
import { PROTOCOL_VERSION } from '../protocol.ts';
import type {
  Action,
  ClientMessage,
  OfferKind,
  RoomSetup,
  RoomState,
  ServerAddresses,
  ServerMessage,
} from '../protocol.ts';
import { ServerSocket, type SocketClass } from './socket.ts';
import { LiveTable, type ReceivedState } from './live-table.ts';

/** What a client needs. */
export interface ClientOptions {
  /** The games that it can play. */
  readonly games: readonly Game[];
  readonly WebSocket: SocketClass;
}

/** All that a screen shows around a live game. */
export interface RoomSnapshot {
  /** `offline` mends itself. `closed` is final, and `problem` says why unless the room was left. */
  readonly connection: 'connecting' | 'online' | 'offline' | 'closed';
  readonly problem: Problem | undefined;
  /** The last refusal from the server, until the next action. */
  readonly refusal: Problem | undefined;
  /** Whether something that was done here is not yet stored. */
  readonly isSending: boolean;
  readonly state: RoomState | undefined;
  /** There is none until every seat is taken, and each rematch has a new one. */
  readonly table: Table | undefined;
}

const RETRY_MS = 500;

/** A seat in a room on a server, or a place to watch it from. It returns there by itself whenever the connection is lost. */
export class LiveRoom extends Observable<RoomSnapshot> {
  readonly server: string;
  /** Whoever has this holds the seat. */
  readonly token: string;
  /** Whether the invitation was withdrawn from here, which is why the server no longer knows the room. */
  hasCancelled = false;

  readonly #games: readonly Game[];
  readonly #socket: ServerSocket;
  #greeting: ClientMessage;
  /** What the server has not yet answered, oldest first. Only the first has been sent. */
  #outbox: ClientMessage[] = [];
  #addresses: ServerAddresses = {};
  #received: ReceivedState | undefined;
  #table: LiveTable | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    server: string,
    token: string,
    greeting: ClientMessage,
    { games, WebSocket }: ClientOptions,
  ) {
    super({
      connection: 'connecting',
      problem: undefined,
      refusal: undefined,
      isSending: false,
      state: undefined,
      table: undefined,
    });
    this.server = server;
    this.token = token;
    this.#games = games;
    this.#greeting = greeting;
    this.#socket = new ServerSocket(server, WebSocket, {
      onOpen: () => this.#socket.send(this.#greeting),
      onMessage: (message) => this.#receive(message),
      onLost: () => this.#change({ connection: 'offline' }),
    });
  }

  /** Opens a new room and takes a seat in it. */
  static open(server: string, setup: RoomSetup, name: string, options: ClientOptions): LiveRoom {
    const token = randomHex(32);
    return new LiveRoom(
      server,
      token,
      { type: 'open', version: PROTOCOL_VERSION, token, name, setup },
      options,
    );
  }

  /** Enters a room: in the seat that the address has a token for, or else as a watcher, who may then `sit`. */
  static enter(
    { server, code, token = randomHex(32) }: RoomAddress,
    options: ClientOptions & { readonly peek?: boolean },
  ): LiveRoom {
    return new LiveRoom(
      server,
      token,
      { type: 'enter', version: PROTOCOL_VERSION, code, token, peek: options.peek },
      options,
    );
  }

  /** The link for anyone else, once the server has answered. */
  get link(): string {
    return roomLink({
      server: addressForOthers(this.server, this.#addresses),
      code: this.snapshot().state?.code ?? '',
    });
  }

  /** The link that gives this seat to another device of the same person. */
  get seatLink(): string {
    return `${this.link}?seat=${this.token}`;
  }

  /** Takes the first free seat. */
  sit(name: string): void {
    this.#post({ type: 'sit', name });
  }

  /** Offers a rematch or asks for a takeback, or agrees to one that another player has. */
  offer(offer: OfferKind): Result<void> {
    return this.#act({ kind: 'offer', offer });
  }

  /** Turns another player's offer down, or takes back one's own. */
  decline(): Result<void> {
    return this.#act({ kind: 'decline' });
  }

  /** Withdraws an invitation that has not been taken up. The room then closes, for everyone. */
  cancel(): Result<void> {
    const sent = this.#act({ kind: 'cancel' });
    this.hasCancelled = sent.ok && this.snapshot().table === undefined;
    return sent;
  }

  /** Checks the connection now. Call it when the device wakes or its network returns. */
  wake(): void {
    this.#socket.check();
  }

  /** Leaves for now. The seat stays this token's. */
  close(problem?: Problem): void {
    this.#change({ connection: 'closed', problem });
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  #act(action: Action): Result<void> {
    const { state, connection, problem } = this.snapshot();
    if (connection === 'closed') return refuse('closed', problem?.message ?? 'You have left the room.');
    if (state?.seat === undefined) return refuse('not-seated', 'You are watching this game.');
    const isDoubled = this.#outbox.some(
      (each) => each.type === 'act' && JSON.stringify(each.action) === JSON.stringify(action),
    );
    if (!isDoubled) this.#post({ type: 'act', key: randomHex(8), mark: state.mark, action });
    return ok(undefined);
  }

  #post(message: ClientMessage): void {
    this.#outbox.push(message);
    if (this.#outbox.length === 1) this.#sendFirst();
    this.#change({ refusal: undefined });
  }

  #sendFirst(): void {
    const [first] = this.#outbox;
    if (first && this.snapshot().connection === 'online') this.#socket.send(first);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome') this.#addresses = message;
    else if (message.type === 'refused') this.#onRefusal(message);
    else if (message.type === 'state') {
      try {
        this.#onState(message.state);
      } catch (error) {
        this.close({ code: 'bad-server', message: `The server's game cannot be shown. ${messageOf(error)}` });
      }
    }
  }

  #onRefusal({ code, message, advice }: Extract<ServerMessage, { type: 'refused' }>): void {
    if (advice === 'leave') {
      this.close({ code, message });
      return;
    }
    clearTimeout(this.#retry);
    if (advice === 'retry') {
      const again = (): void =>
        this.snapshot().connection === 'online' ? this.#sendFirst() : this.#socket.send(this.#greeting);
      this.#retry = setTimeout(again, RETRY_MS);
    } else {
      this.#outbox.shift();
      this.#sendFirst();
      if (this.#received) this.#table?.update(this.#received, false);
    }
    this.#change({ refusal: { code, message } });
  }

  #onState(state: RoomState): void {
    const game = this.#games.find(({ id }) => id === state.game);
    if (!game) throw new Error(`This version has no game called ${quote(state.game)}.`);
    const { connection, refusal, state: before } = this.snapshot();
    this.#greeting = { type: 'enter', version: PROTOCOL_VERSION, code: state.code, token: this.token };

    const [first] = this.#outbox;
    const isAnswered =
      first && (first.type === 'act' ? state.done.includes(first.key) : state.seat !== undefined);
    if (isAnswered) this.#outbox.shift();
    const log = [...(this.#received?.log.slice(0, state.logFrom) ?? []), ...state.log];
    this.#received = { state, log, at: performance.now() };

    const isSameGame = this.#table && before?.round === state.round && before.seat === state.seat;
    if (isSameGame) this.#table?.update(this.#received, this.#outbox.length > 0);
    else if (!state.occupants.includes(null))
      this.#table = new LiveTable(game, this.#received, (action) => this.#act(action));

    const isFresh = isAnswered || connection !== 'online';
    const [next] = this.#outbox;
    if (isFresh && next) this.#socket.send(next);
    this.#change({
      connection: 'online',
      state,
      table: this.#table,
      refusal: isFresh || state.mark !== before?.mark ? undefined : refusal,
    });
  }

  #change(change: Partial<RoomSnapshot>): void {
    const now = this.snapshot();
    if (now.connection !== 'closed') this.publish({ ...now, ...change, isSending: this.#outbox.length > 0 });
  }
}
