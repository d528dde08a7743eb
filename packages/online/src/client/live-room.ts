import { Observable, ok, refuse, t } from '@parlour/engine';
import { messageOf, quote } from '@parlour/engine/internal';
import type { Game, Problem, Result, Seat, Shape, Table } from '@parlour/engine';
import type { SaveStore, ShapeIn } from '@parlour/engine/saves';
import { addressForOthers, randomHex, roomLink, type RoomAddress } from '../links.ts';
import { PROTOCOL_REVISION, PROTOCOL_VERSION } from '../protocol.ts';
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
import { panelOf, type RoomAction, type RoomPanel } from './panel.ts';
import { Rewind } from './rewind.ts';
import { UnsentActions } from './unsent.ts';

/** What a client needs. */
export interface ClientOptions<Games extends readonly Game[] = readonly Game[]> {
  /** The games that it can play. */
  readonly games: Games;
  /** It is the global one by default. Node 20 has none, so there give the one from `ws`. */
  readonly WebSocket?: SocketClass | undefined;
  /** Where to keep what is not yet sent, so that it is sent when this device next enters the room. */
  readonly unsent?: SaveStore | undefined;
}

/** All that a screen shows around a live game. */
export interface RoomSnapshot<T extends Shape = Shape> {
  /** `offline` mends itself. `closed` is final, and `problem` says why unless the room was left. */
  readonly connection: 'connecting' | 'online' | 'offline' | 'closed';
  readonly problem: Problem | undefined;
  /** The last refusal from the server, until the next action, move or offer. */
  readonly refusal: Problem | undefined;
  /** Whether something that was done here is not yet stored. */
  readonly isSending: boolean;
  readonly state: RoomState | undefined;
  /** There is none until every seat is taken, and each rematch has a new one. */
  readonly table: Table<T> | undefined;
  /** The offers, buttons and notices that go with the table. */
  readonly panel: RoomPanel | undefined;
}

const VERSION = { version: PROTOCOL_VERSION, revision: PROTOCOL_REVISION };

/** A seat in a room on a server, or a place to watch it from. It returns there by itself whenever the connection is lost. */
export class LiveRoom<T extends Shape = Shape> extends Observable<RoomSnapshot<T>> {
  readonly server: string;
  /** Whoever has this holds the seat. */
  readonly token: string;
  /** Whether the invitation was withdrawn from here, which is why the server no longer knows the room. */
  hasCancelled = false;

  readonly #games: readonly Game[];
  readonly #socket: ServerSocket;
  readonly #store: SaveStore | undefined;
  readonly #rewind = new Rewind((from) => this.#socket.send({ type: 'recall', from }));
  #unsent: UnsentActions | undefined;
  #greeting: ClientMessage;
  /** What the server has not yet answered, oldest first. Only the first has been sent. */
  #outbox: ClientMessage[] = [];
  #addresses: ServerAddresses = {};
  #received: ReceivedState | undefined;
  #table: LiveTable | undefined;

  private constructor(
    server: string,
    token: string,
    greeting: ClientMessage,
    { games, WebSocket, unsent }: ClientOptions,
  ) {
    super({
      connection: 'connecting',
      problem: undefined,
      refusal: undefined,
      isSending: false,
      state: undefined,
      table: undefined,
      panel: undefined,
    });
    this.server = server;
    this.token = token;
    this.#games = games;
    this.#store = unsent;
    this.#greeting = greeting;
    const restored = greeting.type === 'enter' && !greeting.peek ? this.#restore(greeting.code) : undefined;
    this.#socket = new ServerSocket(
      server,
      WebSocket,
      {
        onOpen: () => this.#greet(),
        onMessage: (message) => this.#receive(message),
        onLost: () => this.#onLost(),
        onSlept: (ms) => this.#adjust((received) => ({ ...received, at: received.at - ms })),
      },
      restored,
    );
  }

  /** Opens a new room, and takes a seat in it unless the set-up leaves none for its host. */
  static open<Games extends readonly Game[]>(
    server: string,
    setup: RoomSetup,
    name: string,
    options: ClientOptions<Games>,
  ): LiveRoom<ShapeIn<Games[number]>> {
    const token = randomHex(32);
    return new LiveRoom(server, token, { type: 'open', ...VERSION, token, name, setup }, options);
  }

  /** Enters a room: in the seat that the address has a token for, or else as a watcher, who may then `sit`. */
  static enter<Games extends readonly Game[]>(
    { server, code, token = randomHex(32) }: RoomAddress,
    options: ClientOptions<Games>,
  ): LiveRoom<ShapeIn<Games[number]>> {
    return new LiveRoom(server, token, { type: 'enter', ...VERSION, code, token }, options);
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

  /** Takes a free seat, which is the first by default. */
  sit(name: string, seat?: Seat): void {
    this.#post({ type: 'sit', name, seat });
  }

  /** Offers a draw or a rematch or asks for a takeback, or agrees to the one that another player has. */
  offer(kind: OfferKind): Result<void> {
    const { state } = this.snapshot();
    if (kind === 'draw' && state && state.revision === undefined)
      return refuse('old-server', 'That server is too old for draw offers.');
    return this.#act({
      kind: 'offer',
      offer: kind,
      answers: state?.offer?.kind === kind ? state.offer.id : undefined,
    });
  }

  /** Turns another player's offer down, or takes back one's own. */
  decline(): Result<void> {
    const offer = this.snapshot().state?.offer;
    return offer
      ? this.#act({ kind: 'decline', answers: offer.id })
      : refuse('no-offer', 'Nothing has been offered.');
  }

  /** Withdraws an invitation, which closes the room, or calls off a game in which someone has yet to move. */
  cancel(): Result<void> {
    const sent = this.#act({ kind: 'cancel' });
    this.hasCancelled = sent.ok && this.snapshot().table === undefined;
    return sent;
  }

  /** Does one of the panel's actions. */
  perform({ id, offer }: RoomAction): Result<void> {
    if (id === 'call-off') return this.cancel();
    if (id === 'draw' || id === 'rematch') return this.offer(id);
    return id === 'accept' && offer
      ? this.#act({ kind: 'offer', offer: offer.kind, answers: offer.id })
      : this.#act({ kind: 'decline', answers: offer?.id });
  }

  /** Takes a watcher this many moves on, or back if it is negative. The table then shows that position. */
  step(by: number): void {
    if (!this.#received || !this.snapshot().panel?.steps.length) return;
    this.#rewind.step(by, this.#received.log);
    this.#change({});
  }

  /** Checks the connection now. Call it when the device wakes or its network returns. */
  wake(): void {
    this.#socket.check();
  }

  /** Leaves for now. The seat stays this token's. */
  close(problem?: Problem): void {
    this.#change({ connection: 'closed', problem });
    this.#socket.close();
  }

  async #restore(code: string): Promise<void> {
    if (!this.#store) return;
    const unsent = new UnsentActions(this.#store, code, this.token);
    const actions = await unsent.load();
    this.#outbox.push(...actions);
    this.#unsent = unsent;
  }

  #greet(): void {
    this.#socket.send(this.#greeting);
  }

  #act(action: Action): Result<void> {
    const { state, connection, problem } = this.snapshot();
    if (connection === 'closed')
      return refuse('closed', problem ? problem.message : 'You have left the room.');
    if (state?.seat === undefined) return refuse('not-seated', 'You are watching this game.');
    const isDoubled = this.#outbox.some(
      (each) =>
        each.type === 'act' &&
        each.mark === state.mark &&
        JSON.stringify(each.action) === JSON.stringify(action),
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
    else if (message.type === 'recalled') {
      this.#rewind.receive(message.positions);
      this.#change({});
    } else if (message.type === 'state') {
      try {
        this.#onState(message.state);
      } catch (error) {
        this.close({
          code: 'bad-server',
          message: t("The server's game cannot be shown. {cause}", { cause: messageOf(error) }),
        });
      }
    }
  }

  /** The clocks stand still until the server says how they are, as it charges nobody for its own absence. */
  #onLost(): void {
    this.#adjust((received) => {
      const { state, at } = received;
      const { clock } = state;
      if (clock?.running === undefined) return received;
      const left = Math.max(0, (clock.leftMs[clock.running] ?? 0) - (performance.now() - at));
      return { ...received, state: { ...state, clock: { leftMs: clock.leftMs.with(clock.running, left) } } };
    });
    this.#change({ connection: 'offline' });
  }

  /** Corrects the running clock that the table shows. */
  #adjust(correct: (received: ReceivedState) => ReceivedState): void {
    if (this.#received?.state.clock?.running === undefined) return;
    this.#received = correct(this.#received);
    this.#table?.update(this.#received, this.#outbox.length > 0);
  }

  #onRefusal({ code, message, advice, key }: Extract<ServerMessage, { type: 'refused' }>): void {
    if (advice === 'leave') {
      this.close({ code, message });
      return;
    }
    const [first] = this.#outbox;
    // An action that was sent twice is refused twice, and the second refusal must not drop the next one.
    if (key !== undefined && (first?.type !== 'act' || first.key !== key)) return;
    if (advice === 'retry') {
      this.#socket.retry(() => (this.snapshot().connection === 'online' ? this.#sendFirst() : this.#greet()));
    } else {
      this.#socket.cancelRetry();
      this.#outbox.shift();
      this.#sendFirst();
      if (this.#received) this.#table?.update(this.#received, false);
    }
    this.#change({ refusal: { code, message } });
  }

  #onState(state: RoomState): void {
    const game = this.#games.find(({ id }) => id === state.game);
    if (!game) {
      this.close(
        refuse(
          'unknown-game',
          'This game, {game}, is not loaded here. Open its link in a browser, or add its game file with --add FILE.',
          { game: quote(state.game) },
        ).error,
      );
      return;
    }
    const { connection, refusal, state: before } = this.snapshot();
    this.#greeting = { type: 'enter', ...VERSION, code: state.code, token: this.token };

    this.#unsent ??= this.#store && new UnsentActions(this.#store, state.code, this.token);

    const isAnswered = this.#dropAnswered(state);
    // What was done here before a reload holds only in its own position, as the seat may have played on elsewhere.
    const overtaken = before
      ? []
      : this.#outbox.filter((each) => each.type === 'act' && each.mark !== state.mark);
    this.#outbox = this.#outbox.filter((each) => !overtaken.includes(each));
    const log = [...(this.#received?.log.slice(0, state.logFrom) ?? []), ...state.log];
    this.#received = { state, log, at: performance.now() };

    this.#rewind.update(before, state);

    const isSameGame = this.#table && before?.round === state.round && before.seat === state.seat;
    if (isSameGame) this.#table?.update(this.#received, this.#outbox.length > 0);
    else if (!state.occupants.includes(null))
      this.#table = new LiveTable(game, this.#received, (action) => this.#act(action));

    const isFresh = isAnswered || connection !== 'online';
    const [next] = this.#outbox;
    if (isFresh && next) this.#socket.send(next);
    if (!before && next?.type === 'act' && next.action.kind === 'move')
      this.#table?.expect(next.action.moves);
    const isOutdated = isFresh || state.mark !== before?.mark || state.offer?.id !== before.offer?.id;
    this.#change({
      connection: 'online',
      state,
      table: this.#table,
      refusal:
        overtaken.length > 0
          ? refuse('stale', 'The game has moved on, so what was not yet sent is dropped.').error
          : isOutdated
            ? undefined
            : refusal,
    });
  }

  /** Takes what this state acknowledges out of the outbox, and tells whether there was anything. */
  #dropAnswered({ done, seat, mark }: RoomState): boolean {
    const isAnswered = (each: ClientMessage): boolean =>
      each.type === 'act' ? done.includes(each.key) : seat !== undefined;
    const answered = this.#outbox.filter(isAnswered);
    // An offer that was made straight after a move is meant for the position after it.
    const followsMove = answered.some(
      (each) => each.type === 'act' && each.action.kind === 'move' && each.mark + 1 === mark,
    );
    this.#outbox = this.#outbox
      .filter((each) => !isAnswered(each))
      .map((each) => (followsMove && each.type === 'act' ? { ...each, mark } : each));
    return answered.length > 0;
  }

  #change(change: Partial<RoomSnapshot>): void {
    const now = this.snapshot();
    if (now.connection === 'closed') return;
    this.#unsent?.save(this.#outbox.filter((each) => each.type === 'act'));
    const { shown } = this.#rewind;
    this.#table?.show(shown);
    const { state, table } = { ...now, ...change };
    const panel = state && table && panelOf(table, state, shown?.ply);
    // The table is of one of the games that the room was given, which a list cannot tell TypeScript.
    this.publish({ ...now, ...change, panel, isSending: this.#outbox.length > 0 } as RoomSnapshot<T>);
  }
}
