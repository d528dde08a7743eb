import { Observable, ok, refuse, unwrap, type Problem, type Result } from '@parlour/engine';
import { messageOf } from '@parlour/engine/internal';
import type { BoardRecord, BoardState, EventRequest, EventSetup } from '../event/protocol.ts';
import { applyEntry, openEvent, type Tournament } from '../event/tournament.ts';
import { addressForOthers, randomHex, type EventAddress } from '../links.ts';
import { PROTOCOL_VERSION, type ServerAddresses, type ServerMessage } from '../protocol.ts';
import { ServerSocket, type SocketClass } from './socket.ts';

/** A live board, and the reading of `performance.now()` at which it came. */
export type ReceivedBoard = BoardState & { readonly at: number };

/** An event as one client knows it. */
export interface LiveEventSnapshot {
  /** `offline` mends itself. `closed` is final, and `problem` says why unless the event was left. */
  readonly connection: 'connecting' | 'online' | 'offline' | 'closed';
  readonly problem: Problem | undefined;
  readonly event: Tournament | undefined;
  /** The player whose token this client has. */
  readonly player: number | undefined;
  readonly isOrganiser: boolean;
  /** Whether a request is waiting for its answer. */
  readonly isSending: boolean;
  /** While they are followed, the live boards of the latest round, by number. */
  readonly boards: ReadonlyMap<number, ReceivedBoard>;
}

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;
type Answer = Result<readonly BoardRecord[]>;

/** A connection to an event on a server. It returns there by itself, and sends again what was not answered. */
export class LiveEvent extends Observable<LiveEventSnapshot> {
  readonly #socket: ServerSocket;
  readonly #setup: EventSetup | undefined;
  /** Oldest first. Only the first has been sent. */
  readonly #outbox: { id: string; request: EventRequest; resolve: (answer: Answer) => void }[] = [];
  #address: EventAddress;
  #addresses: ServerAddresses = {};
  #isFollowing = false;
  #serverLeadMs = 0;

  private constructor(address: EventAddress, WebSocket: SocketClass, setup?: EventSetup) {
    super({
      connection: 'connecting',
      problem: undefined,
      event: undefined,
      player: undefined,
      isOrganiser: false,
      isSending: false,
      boards: new Map(),
    });
    this.#address = address;
    this.#setup = setup;
    this.#socket = new ServerSocket(address.server, WebSocket, {
      onOpen: () => this.#greet(),
      onMessage: (message) => this.#receive(message),
      onLost: () => this.#change({ connection: 'offline', boards: this.#frozenBoards() }),
    });
  }

  /** Makes a new event, with a fresh key. */
  static open(server: string, setup: EventSetup, WebSocket: SocketClass): LiveEvent {
    return new LiveEvent({ server, code: '', key: randomHex(32), token: randomHex(32) }, WebSocket, setup);
  }

  /** Connects to an event. That enters nobody: a `join` request does. */
  static enter(address: EventAddress, WebSocket: SocketClass): LiveEvent {
    return new LiveEvent({ ...address, token: address.token ?? randomHex(32) }, WebSocket);
  }

  /** With this client's secrets. A new event has no code until the server has answered. */
  get address(): EventAddress {
    return this.#address;
  }

  /** The address to give to others, which holds no secret. */
  get publicAddress(): EventAddress {
    return { server: addressForOthers(this.#address.server, this.#addresses), code: this.#address.code };
  }

  /** One of the server's times, by this device's clock. */
  localTime(at: number): number {
    return at - this.#serverLeadMs;
  }

  /** Resolves once the server has stored it, and the snapshot shows it. Only `records` has anything in its answer. */
  ask(request: EventRequest): Promise<Answer> {
    if (this.snapshot().connection === 'closed') return Promise.resolve(this.#closed());
    return new Promise((resolve) => {
      this.#outbox.push({ id: randomHex(16), request, resolve });
      if (this.#outbox.length === 1) this.#sendFirst();
      this.#change({});
    });
  }

  /** Starts or stops following every live board of the latest round, over this one socket. */
  followBoards(isOn: boolean): void {
    this.#isFollowing = isOn;
    if (this.snapshot().connection === 'online') this.#socket.send({ type: 'event-follow', isOn });
    if (!isOn) this.#change({ boards: new Map() });
  }

  /** Checks the connection now. Call it when the device wakes or its network returns. */
  wake(): void {
    this.#socket.check();
    if (this.#isFollowing) this.followBoards(true);
  }

  close(problem?: Problem): void {
    const unanswered = this.#outbox.splice(0);
    this.#change({ connection: 'closed', problem });
    this.#socket.close();
    for (const { resolve } of unanswered) resolve(this.#closed());
  }

  #closed(): Answer {
    const { problem } = this.snapshot();
    return problem ? { ok: false, error: problem } : refuse('closed', 'You have left the event.');
  }

  #greet(): void {
    const { code, key, token } = this.#address;
    const version = PROTOCOL_VERSION;
    if (this.#setup && key && code === '')
      this.#socket.send({ type: 'event-open', version, key, token, setup: this.#setup });
    else
      this.#socket.send({
        type: 'event-enter',
        version,
        key,
        token,
        code,
        from: this.snapshot().event?.length ?? 0,
      });
  }

  #sendFirst(): void {
    const [first] = this.#outbox;
    if (first && this.snapshot().connection === 'online')
      this.#socket.send({ type: 'event-ask', id: first.id, request: first.request });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome') this.#addresses = message;
    else if (message.type === 'refused') this.#onRefusal(message);
    else if (message.type === 'event-boards') this.#onBoards(message);
    else if (message.type === 'event-answer' && message.id === this.#outbox[0]?.id)
      this.#answer(message.problem ? { ok: false, error: message.problem } : ok(message.records ?? []));
    else if (message.type === 'event') {
      try {
        this.#onEntries(message);
      } catch (error) {
        this.close(
          refuse('bad-server', "The server's event cannot be shown. {cause}", { cause: messageOf(error) })
            .error,
        );
      }
    }
  }

  #answer(answer: Answer): void {
    const answered = this.#outbox.shift();
    this.#sendFirst();
    this.#change({});
    answered?.resolve(answer);
  }

  #onRefusal({ code, message, advice }: MessageOf<'refused'>): void {
    if (advice === 'drop') this.#answer({ ok: false, error: { code, message } });
    else if (advice === 'retry') {
      this.#socket.retry(() => (this.snapshot().connection === 'online' ? this.#sendFirst() : this.#greet()));
    } else if (code === 'bad-message' && !this.snapshot().event)
      this.close(
        refuse('wrong-version', 'That server is too old for events: ask whoever runs it to update it.').error,
      );
    else this.close({ code, message });
  }

  #onEntries({ code, from, entries, now, player, isOrganiser }: MessageOf<'event'>): void {
    const before = this.snapshot();
    let event = from === 0 ? undefined : before.event;
    for (const entry of entries)
      event = entry.type === 'open' ? openEvent(entry) : event && unwrap(applyEntry(event, entry));
    this.#address = { ...this.#address, code };
    const isFresh = before.connection !== 'online';
    if (isFresh) this.#serverLeadMs = now - Date.now();
    const boards = event?.rounds.length === before.event?.rounds.length ? before.boards : new Map();
    // What a listener asks on hearing of this is sent by `ask` itself.
    const [unanswered] = this.#outbox;
    this.#change({ connection: 'online', event, player, isOrganiser, boards });
    if (isFresh && unanswered) this.#sendFirst();
    if (isFresh && this.#isFollowing) this.followBoards(true);
  }

  #onBoards({ round, boards: changed }: MessageOf<'event-boards'>): void {
    const { event, boards } = this.snapshot();
    if (!this.#isFollowing || round !== event?.rounds.length) return;
    const at = performance.now();
    this.#change({
      boards: new Map([...boards, ...changed.map((each) => [each.board, { ...each, at }] as const)]),
    });
  }

  /** The clocks stand still until the server says how they are. */
  #frozenBoards(): Map<number, ReceivedBoard> {
    const frozen = new Map(this.snapshot().boards);
    for (const [number, board] of frozen) {
      const { leftMs, running } = board.clock ?? {};
      if (!leftMs || running === undefined) continue;
      const left = Math.max(0, (leftMs[running] ?? 0) - (performance.now() - board.at));
      frozen.set(number, { ...board, clock: { leftMs: leftMs.with(running, left) } });
    }
    return frozen;
  }

  #change(change: Partial<LiveEventSnapshot>): void {
    const now = this.snapshot();
    if (now.connection !== 'closed') this.publish({ ...now, ...change, isSending: this.#outbox.length > 0 });
  }
}
