import type { EventGame, GamePlugin } from '@parlour/ai';
import { Observable, ok, oneOf, refuse, t } from '@parlour/engine';
import { messageOf, parseName, quote, seatsOf } from '@parlour/engine/internal';
import type { ClockState, Problem, Result, Status } from '@parlour/engine';
import type { Collection } from '@parlour/engine/saves';
import type { SocketClass } from '@parlour/online';
import { eventLink, type EventAddress } from '@parlour/online/internal';
import {
  applyEntry,
  finishedMatch,
  LiveEvent,
  NAMES_PER_REQUEST,
  nextRoundAt,
  parseScore,
  playerNamed,
} from '@parlour/online/event/internal';
import type {
  EventPass,
  EventRequest,
  EventSetup,
  LiveEventSnapshot,
  ReceivedBoard,
  Tournament,
} from '@parlour/online/event/internal';
import { crossTable } from './cross-table.ts';
import { namesAt, viewOf, type EventView } from './event-view.ts';
import { withOwnSecrets } from './passes.ts';

/** What an event's controller needs from its app. */
export interface EventServices {
  readonly games: readonly GamePlugin[];
  readonly WebSocket: SocketClass;
  readonly passes: Collection<EventPass>;
}

/** A live board as a watcher may know it. It is the same object until that board changes. */
export interface BoardPosition {
  /** The game's public view. */
  readonly view: unknown;
  readonly status: Status;
  /** How many moves have been made, and what the last one did. */
  readonly ply: number;
  readonly events: readonly unknown[];
  /** For `readClock`. */
  readonly clock: ClockState | undefined;
}

/** An event, and how the connection to it stands. */
export interface EventSnapshot {
  readonly connection: LiveEventSnapshot['connection'];
  /** Why the connection is closed for good, unless the event was left. */
  readonly problem: Problem | undefined;
  /** That problem, a lost connection, or a secret that this device could not keep, as a sentence. */
  readonly trouble: string | undefined;
  readonly isSending: boolean;
  /** It is the same object until the event changes, however many moves are made. */
  readonly view: EventView | undefined;
  /** When the next round starts by itself, by this device's `Date.now()`. */
  readonly nextRoundAt: number | undefined;
  /** While boards are followed, those of the latest round, by number. */
  readonly positions: ReadonlyMap<number, BoardPosition>;
}

/** An event for its organiser, a player, a watcher or the wall. What each may do follows from the secrets that it has. */
export class EventController extends Observable<EventSnapshot> {
  readonly #live: LiveEvent;
  readonly #services: EventServices;
  readonly #positions = new WeakMap<ReceivedBoard, BoardPosition>();
  #shown: LiveEventSnapshot | undefined;
  #writes: Promise<Result<unknown>> = Promise.resolve(ok(undefined));
  #unstored: string | undefined;

  private constructor(live: LiveEvent, services: EventServices) {
    super({
      connection: 'connecting',
      problem: undefined,
      trouble: undefined,
      isSending: false,
      view: undefined,
      nextRoundAt: undefined,
      positions: new Map(),
    });
    this.#live = live;
    this.#services = services;
    live.subscribe(() => this.#update());
  }

  /** Makes a new event. This device keeps its key. */
  static create(server: string, setup: EventSetup, services: EventServices): EventController {
    return new EventController(LiveEvent.open(server, setup, services.WebSocket), services);
  }

  /** Opens an event with the secrets of its address, or else those that this device has. It enters nobody. */
  static async open(address: EventAddress, services: EventServices, name?: string): Promise<EventController> {
    const own = await withOwnSecrets(services.passes, address, name);
    return new EventController(LiveEvent.enter(own, services.WebSocket), services);
  }

  /** Opens an event with no secret at all, as a wall must. */
  static watch({ server, code }: EventAddress, services: EventServices): EventController {
    return new EventController(LiveEvent.enter({ server, code }, services.WebSocket), services);
  }

  /** Where the event is, with no secret. A new event has no code until it has a view. */
  get address(): EventAddress {
    return { server: this.#live.address.server, code: this.#live.address.code };
  }

  /** The link for everyone. */
  get link(): string {
    return eventLink(this.#live.publicAddress);
  }

  /** The link that makes another device the organiser's too. */
  get organiserLink(): string | undefined {
    const { key } = this.#live.address;
    return this.#live.snapshot().isOrganiser ? eventLink({ ...this.#live.publicAddress, key }) : undefined;
  }

  /** The link with which this player goes on from another device. */
  get playerLink(): string | undefined {
    const { token } = this.#live.address;
    return this.#live.snapshot().player === undefined
      ? undefined
      : eventLink({ ...this.#live.publicAddress, token });
  }

  /** Resolves once the secrets are stored, or with why they could not be. */
  stored(): Promise<Result<unknown>> {
    return this.#writes;
  }

  /** Enters the person at this device. */
  async join(typed: string): Promise<Result<void>> {
    const name = parseName(typed);
    if (!name.ok) return name;
    if (this.#live.snapshot().player !== undefined) return ok(undefined);
    const allowed = this.#checkNames([name.value], true);
    if (!allowed.ok) return allowed;
    // The server may grant the place just as the app closes, so the token is stored first.
    await this.#keep('player', name.value);
    const joined = await this.#ask({ kind: 'join', name: name.value });
    if (!joined.ok && this.snapshot().connection !== 'closed')
      await this.#services.passes.remove(this.#passId('player'));
    return joined;
  }

  /** Enters people who play on real boards. If any name is refused, none is entered. */
  async add(typed: readonly string[]): Promise<Result<void>> {
    const names: string[] = [];
    for (const name of typed.map(parseName)) {
      if (!name.ok) return name;
      names.push(name.value);
    }
    let outcome = this.#checkNames(names, false);
    while (outcome.ok && names.length > 0)
      outcome = await this.#ask({ kind: 'add', names: names.splice(0, NAMES_PER_REQUEST) });
    return outcome;
  }

  /** The number of the player who has this name, in any letter case. */
  playerNamed(name: string): Result<number> {
    const { event } = this.#live.snapshot();
    const player = event && playerNamed(event, name);
    return player === undefined
      ? refuse('no-such-player', 'Nobody in this event is called {name}.', { name: quote(name) })
      : ok(player);
  }

  /** Leaves a player out of later rounds. It is this device's own unless another is given. */
  withdraw(player: number | undefined = this.#live.snapshot().player): Promise<Result<void>> {
    return this.#changeStanding('withdraw', player);
  }

  reinstate(player: number | undefined = this.#live.snapshot().player): Promise<Result<void>> {
    return this.#changeStanding('reinstate', player);
  }

  /** Pairs the next round, and starts it. */
  start(): Promise<Result<void>> {
    return this.#ask({ kind: 'start', round: (this.snapshot().view?.rounds.length ?? 0) + 1 });
  }

  /** Enters or corrects a result, as it is typed. It stops the game, if that is still being played. */
  async setResult(round: number, board: number, score: string): Promise<Result<void>> {
    const read = parseScore(score, this.#live.snapshot().event?.brightwell);
    return read.ok ? this.#ask({ kind: 'result', round, board, score: score.trim() }) : read;
  }

  /** Makes the latest round the last. */
  finish(): Promise<Result<void>> {
    return this.#ask({ kind: 'finish' });
  }

  /** Starts or stops keeping `positions` up to date. */
  followBoards(isOn: boolean): void {
    this.#live.followBoards(isOn);
  }

  /** The text of a file, in one of the view's `formats`. */
  async exportAs(format: string): Promise<Result<string>> {
    const { event } = this.#live.snapshot();
    const game = event && this.#gameOf(event);
    if (!event || !game) return refuse('not-open', 'The event has not loaded.');
    if (format === 'csv') return ok(crossTable(event, seatsOf(game, event.setup.options)));
    if (format !== game.eventFormat?.extension) {
      const formats = oneOf(this.snapshot().view?.formats ?? []);
      return refuse('bad-format', 'An event of {title} exports as {formats}.', {
        title: t(game.title),
        formats,
      });
    }
    try {
      const games = await this.#finishedGames(event, game);
      return games.ok ? ok(await game.eventFormat.write(games.value)) : games;
    } catch (error) {
      return refuse('bad-server', "The server's record of a game cannot be replayed. {cause}", {
        cause: messageOf(error),
      });
    }
  }

  /** Checks the connection now. Call it when the device wakes or its network returns. */
  wake(): void {
    this.#live.wake();
  }

  close(problem?: Problem): void {
    this.#live.close(problem);
  }

  async #finishedGames(event: Tournament, game: GamePlugin): Promise<Result<EventGame[]>> {
    const { title, options } = event.setup;
    const games: EventGame[] = [];
    for (const [index, { boards, startedAt }] of event.rounds.entries()) {
      const round = index + 1;
      const records = await this.#live.ask({ kind: 'records', round });
      if (!records.ok) return records;
      for (const [place, board] of boards.entries()) {
        if (!board.result) continue;
        const played = records.value.find((each) => each.board === place + 1);
        const match = played && finishedMatch(game, { ...played, options });
        games.push({
          title,
          round,
          board: place + 1,
          names: namesAt(event, board),
          startedAt,
          scores: board.result.scores,
          match,
        });
      }
    }
    return ok(games);
  }

  #gameOf({ setup }: Tournament): GamePlugin | undefined {
    return this.#services.games.find(({ id }) => id === setup.game);
  }

  async #ask(request: EventRequest): Promise<Result<void>> {
    const answer = await this.#live.ask(request);
    return answer.ok ? ok(undefined) : answer;
  }

  async #changeStanding(kind: 'withdraw' | 'reinstate', player: number | undefined): Promise<Result<void>> {
    return player === undefined
      ? refuse('not-entered', 'You have not entered this event.')
      : this.#ask({ kind, player });
  }

  #checkNames(names: readonly string[], isLive: boolean): Result<void> {
    const { event } = this.#live.snapshot();
    const after = event && applyEntry(event, { type: 'enter', at: 0, names, isLive });
    return after?.ok === false ? after : ok(undefined);
  }

  #passId(role: EventPass['role']): string {
    const { code, token = '' } = this.#live.address;
    return `${code.toLowerCase()}-${role === 'player' ? token.slice(0, 6) : role}`;
  }

  #keep(role: EventPass['role'], name?: string): Promise<unknown> {
    const { address, publicAddress } = this.#live;
    const { title = '', game = '' } = this.#live.snapshot().event?.setup ?? {};
    const secret = (role === 'player' ? address.token : address.key) ?? '';
    const id = this.#passId(role);
    this.#writes = this.#writes.then(async (earlier) => {
      const kept = await this.#services.passes.update(id, (stored) => {
        const known = stored?.secret === secret ? stored.servers : [];
        const others = new Set([publicAddress.server, ...known].filter((each) => each !== address.server));
        const servers = [address.server, ...[...others].slice(0, 8)] as const;
        return {
          id,
          servers,
          code: address.code,
          role,
          secret,
          name,
          title,
          game,
          updatedAt: new Date().toISOString(),
        };
      });
      if (kept.ok) return earlier;
      const failure = refuse(
        'not-kept',
        'This device could not keep your place in the event, so keep its private link. {cause}',
        { cause: kept.error.message },
      );
      this.#unstored = failure.error.message;
      this.#update();
      return failure;
    });
    return this.#writes;
  }

  #positionOf(board: ReceivedBoard, { setup: { time } }: Tournament): BoardPosition {
    const { view, status, ply, events, clock, at } = board;
    const position = this.#positions.get(board) ?? {
      ...{ view, status, ply, events },
      clock: time && clock && { ...time, leftMs: clock.leftMs, running: clock.running, at },
    };
    this.#positions.set(board, position);
    return position;
  }

  #troubleOf({ connection, problem, event }: LiveEventSnapshot): string | undefined {
    if (connection !== 'offline') return problem?.message ?? this.#unstored;
    return event
      ? t('The connection is lost. Parlour keeps trying.')
      : t('The server cannot be reached. It may be down, or a proxy or firewall may be blocking WebSockets.');
  }

  #update(): void {
    const now = this.#live.snapshot();
    const { connection, problem, isSending, event, player, isOrganiser, boards } = now;
    const game = event && this.#gameOf(event);
    if (event && !game && connection !== 'closed') {
      this.close(
        refuse('unknown-game', 'This version has no game called {id}.', { id: quote(event.setup.game) })
          .error,
      );
      return;
    }
    const before = this.#shown;
    this.#shown = now;
    if (isOrganiser && !before?.isOrganiser) void this.#keep('organiser');
    if (player !== undefined && player !== before?.player)
      void this.#keep('player', event?.players[player]?.name);

    const { server, token } = this.#live.address;
    const isSame = before !== undefined && event === before.event && player === before.player;
    const view = isSame
      ? this.snapshot().view
      : event && game && viewOf(event, game, { server, token, player, isOrganiser });
    const positions =
      event && boards !== before?.boards
        ? new Map(Array.from(boards, ([number, board]) => [number, this.#positionOf(board, event)]))
        : this.snapshot().positions;
    const startsAt = event && nextRoundAt(event);
    const nextAt = startsAt === undefined ? undefined : this.#live.localTime(startsAt);
    this.publish({
      connection,
      problem,
      trouble: this.#troubleOf(now),
      isSending,
      view,
      nextRoundAt: nextAt,
      positions,
    });
  }
}
