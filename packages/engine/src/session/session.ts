import type { Game, Seat, Shape } from '../core/game.ts';
import { Observable } from '../core/observable.ts';
import { messageOf, ok, refuse, unwrap, type Refusal, type Result } from '../core/result.ts';
import { Forfeit, type Bot, type Prompt } from '../match/bot.ts';
import type { ClockRecord } from '../match/clock.ts';
import type { Match, MoveRefusal } from '../match/match.ts';
import { Log } from './log.ts';
import { createVoice, defaultViewer, seatsOfPeople, soleSeat, type Player } from './players.ts';
import { snapshotOf, type Assistance, type Phase, type Snapshot, type TableSnapshot } from './snapshot.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Table } from './table.ts';
import { think } from './thinking.ts';
import { lastDecision } from './undo.ts';

/** What a session needs besides its match and players. */
export interface SessionOptions<T extends Shape = Shape> {
  /** Gives the bot for a level. It is needed when a seat holds a computer. */
  readonly bots?: (level: string) => Bot<T>;
  /** The least time that the computer's next move should take, in milliseconds, so that people can follow. */
  readonly pace?: (snapshot: Snapshot<T>) => number;
  /** The help that a resumed game has already had. */
  readonly assisted?: Assistance;
  /** The seats that this device holds, if not every person's. */
  readonly held?: readonly Seat[] | undefined;
  readonly clock?: ClockRecord | undefined;
  /** How many of the first moves were dealt, such as a balanced opening. Undo leaves them. */
  readonly dealt?: number | undefined;
}

/** The codes with which a session refuses a move. */
export type SessionRefusal<T extends Shape = Shape> = MoveRefusal<T> | 'not-your-turn';

/** After following another tab, how long its computer is given to move before this one's is asked. */
const FOLLOWING_MS = 5000;

/**
 * The {@link Table} of a game that runs on this device. It asks the bots, makes forced moves, undoes and redoes,
 * keeps the clocks, and hands a shared screen over.
 */
export class Session<T extends Shape = Shape> implements Table<T> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly players: readonly Player[];
  readonly snapshot: () => TableSnapshot<T>;
  readonly subscribe: (listener: (snapshot: TableSnapshot<T>) => void) => () => void;

  readonly #computer: Pick<SessionOptions<T>, 'bots' | 'pace'>;
  readonly #changes: Observable<TableSnapshot<T>>;
  readonly #log: Log<T>;
  readonly #stopwatch: Stopwatch | undefined;
  readonly #dealt: number;
  #match: Match<T>;
  #undone: Match<T>[] = [];
  #assisted: Assistance;
  #held: readonly Seat[];
  /** Who is at a shared screen. Nobody is during a hand-over. */
  #holder: Seat | undefined;
  #paused = false;
  #closed = false;
  #failure: string | undefined;
  #thinking: AbortController | undefined;

  constructor(match: Match<T>, players: readonly Player[], options: SessionOptions<T> = {}) {
    const { game } = match;
    if (players.length !== match.seats.length) {
      throw new RangeError(`${game.title} needs a player for each of its ${match.seats.length} seats.`);
    }
    this.game = game;
    this.options = match.options;
    this.players = players;
    this.#computer = options;
    this.#dealt = options.dealt ?? 0;
    this.#match = match.playForced();
    this.#assisted = options.assisted ?? { hint: false, undo: false };
    this.#held = options.held ?? seatsOfPeople(players);
    this.#log = new Log(createVoice(game, players, this.#held));
    this.#stopwatch = options.clock && new Stopwatch(options.clock, () => this.#callTime() || this.#update());
    this.#changes = new Observable(this.#takeSnapshot());
    this.snapshot = this.#changes.snapshot;
    this.subscribe = this.#changes.subscribe;
    this.#askComputer(this.snapshot(), 0);
  }

  /** The match as it stands, for saving or review. It knows every secret, so draw from snapshots instead. */
  get match(): Match<T> {
    return this.#match;
  }

  /** The clocks as they stand, for saving. */
  get clock(): ClockRecord | undefined {
    return this.#stopwatch?.record(this.#match);
  }

  play(...moves: readonly T['move'][]): Result<void, SessionRefusal<T>> {
    this.#callTime();
    let match = this.#match;
    for (const move of moves) {
      const played = this.#refuseOutOfTurn(match) ?? match.play(move);
      if (!played.ok) return played;
      match = played.value.playForced();
    }
    return this.#advance(match);
  }

  enter(text: string): Result<void, SessionRefusal<T> | 'unreadable'> {
    this.#callTime();
    const played = this.#refuseOutOfTurn(this.#match) ?? this.#match.enter(text);
    return played.ok ? this.#advance(played.value.playForced()) : played;
  }

  withdraw(move: T['move']): Result<void, 'not-your-turn' | 'game-over' | 'not-pending'> {
    const withdrawn = this.#refuseOutOfTurn(this.#match) ?? this.#match.withdraw(move);
    if (!withdrawn.ok) return withdrawn;
    this.#stopwatch?.rewindTurn(this.#match, withdrawn.value);
    return this.#moveTo(withdrawn.value);
  }

  undo(): Result<void, 'cannot-undo'> {
    this.#callTime();
    const earlier = lastDecision(this.#match, this.players, this.#held, this.#dealt);
    if (!earlier.ok) return earlier;
    this.#undone.push(this.#match);
    this.#assisted = { ...this.#assisted, undo: true };
    this.#stopwatch?.reset();
    return this.#moveTo(earlier.value);
  }

  redo(): Result<void, 'cannot-redo'> {
    const later = this.#undone.pop();
    if (!later) return refuse('cannot-redo', 'There is nothing to redo.');
    this.#stopwatch?.reset();
    return this.#moveTo(later);
  }

  /** Gives the game up. With no seat named, it is for the only person here, or else for the one at the screen. */
  resign(seat: Seat | undefined = this.#atScreen()): Result<void, 'game-over' | 'no-such-seat'> {
    this.#callTime();
    if (this.#match.status.over) return refuse('game-over', 'The game is over.');
    if (seat === undefined || !this.#held.includes(seat)) {
      return refuse('no-such-seat', 'Only a person at this device can resign.');
    }
    return this.#advance(unwrap(this.#match.resign(seat)));
  }

  consult(): Result<Prompt<T>, 'not-your-turn' | 'game-over'> {
    const refusal = this.#refuseOutOfTurn(this.#match);
    if (refusal) return refusal;
    const prompt = this.#match.prompt();
    if (!this.#assisted.hint) {
      this.#assisted = { ...this.#assisted, hint: true };
      this.#update();
    }
    return ok(prompt);
  }

  privateSeed(): number {
    return this.#phaseAt(this.#match) === 'turn' ? this.#match.prompt().seed : 0;
  }

  proceed(): void {
    const { phase, turn } = this.snapshot();
    if (phase !== 'turn-over' && phase !== 'hand-over') return;
    this.#holder = phase === 'hand-over' ? turn : undefined;
    this.#update();
  }

  pause(): void {
    this.#paused = true;
    this.#update();
  }

  resume(): void {
    if (!this.#paused && this.#failure === undefined) return;
    this.#paused = false;
    this.#failure = undefined;
    this.#update();
  }

  finished(): Match<T> | undefined {
    return this.#match.status.over ? this.#match : undefined;
  }

  /** What an onlooker may see, for an app that prints to people who cannot hand the screen over. */
  publicView(): T['view'] {
    return this.#match.view();
  }

  /** Holds these people's seats and no others, as when the game is sent to a friend. */
  hold(seats: readonly Seat[]): void {
    this.#keep(seats);
    this.#update();
  }

  /** Takes up the same game as it stands somewhere else, such as in another tab. */
  adopt(
    match: Match<T>,
    { assisted, held, clock }: Pick<SessionOptions, 'assisted' | 'held' | 'clock'> = {},
  ): void {
    this.#match = match.playForced();
    this.#undone = [];
    this.#failure = undefined;
    this.#assisted = assisted ?? this.#assisted;
    if (held) this.#keep(held);
    this.#stopwatch?.reset(clock);
    this.#update(FOLLOWING_MS);
  }

  /** Resolves once the computer has stopped thinking. */
  settled(): Promise<TableSnapshot<T>> {
    return this.#changes.until(({ phase }) => phase !== 'thinking');
  }

  close(): void {
    this.#closed = true;
    this.#update();
  }

  #keep(seats: readonly Seat[]): void {
    const held = seatsOfPeople(this.players).filter((seat) => seats.includes(seat));
    if (held.join() === this.#held.join()) return;
    this.#held = held;
    this.#holder = undefined;
    this.#undone = [];
    this.#log.reword(createVoice(this.game, this.players, this.#held));
  }

  #phaseAt({ status }: Match<T>): Phase {
    if (status.over) return 'over';
    if (this.players[status.turn]?.kind === 'computer') {
      if (this.#failure !== undefined) return 'failed';
      return this.#paused || this.#closed ? 'paused' : 'thinking';
    }
    if (!this.#held.includes(status.turn)) return 'waiting';
    const handsOver = this.game.hasSecrets && this.#held.length > 1;
    if (!handsOver || this.#holder === status.turn) return 'turn';
    return this.#holder === undefined ? 'hand-over' : 'turn-over';
  }

  #refuseOutOfTurn(match: Match<T>): Refusal<'not-your-turn' | 'game-over'> | undefined {
    const phase = this.#phaseAt(match);
    if (phase === 'turn') return undefined;
    return phase === 'over'
      ? refuse('game-over', 'The game is over.')
      : refuse('not-your-turn', 'It is not your turn.');
  }

  #atScreen(): Seat | undefined {
    return soleSeat(this.players, this.#held) ?? this.#holder ?? this.snapshot().turn;
  }

  /** Ends the game if the mover's time is up. A timer alone would not do, as a blocked or sleeping program runs none. */
  #callTime(): boolean {
    const late = this.#stopwatch?.late(this.#match);
    if (late !== undefined) this.#advance(unwrap(this.#match.timeOut(late)));
    return late !== undefined;
  }

  #advance(match: Match<T>): Result<void, never> {
    this.#undone = [];
    this.#stopwatch?.charge(this.#match, match);
    return this.#moveTo(match);
  }

  #moveTo(match: Match<T>): Result<void, never> {
    this.#match = match;
    this.#failure = undefined;
    this.#update();
    return ok(undefined);
  }

  #update(computerWaitsMs = 0): void {
    this.#thinking?.abort();
    const snapshot = this.#takeSnapshot();
    this.#askComputer(snapshot, computerWaitsMs);
    this.#changes.publish(snapshot);
  }

  #askComputer(snapshot: TableSnapshot<T>, waitMs: number): void {
    const { phase, turn: seat = 0, clock } = snapshot;
    const player = this.players[seat];
    if (phase !== 'thinking' || player?.kind !== 'computer') return;

    const { bots, pace } = this.#computer;
    const budgetMs = clock?.leftMs[seat];
    const bot: Bot<T> = (prompt, signal) => {
      if (!bots) throw new Error('The session was given no bots.');
      return bots(player.level)({ ...prompt, ...(budgetMs !== undefined && { budgetMs }) }, signal);
    };
    // Pauses that are only for show must not cost the computer the game.
    const spareMs = (budgetMs ?? Infinity) / 100;
    const leastMs = Math.min(pace?.(snapshot) ?? 0, spareMs);
    const { signal } = (this.#thinking = new AbortController());
    think({ match: this.#match, seat, bot, waitMs: Math.min(waitMs, spareMs), leastMs }, signal).then(
      (match) => {
        if (!signal.aborted && !this.#callTime()) this.#advance(match);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        this.#failure = messageOf(error);
        if (error instanceof Error && error.cause instanceof Forfeit) {
          this.#undone = [];
          this.#match = unwrap(this.#match.resign(seat));
        }
        this.#update();
      },
    );
  }

  #takeSnapshot(): TableSnapshot<T> {
    const match = this.#match;
    const phase = this.#phaseAt(match);
    const viewer = this.#holder ?? defaultViewer(this.players, this.#held);
    this.#stopwatch?.setRunning(match, !this.#closed && (phase === 'turn' || phase === 'thinking'));
    return snapshotOf(this.game, {
      phase,
      status: match.status,
      viewer,
      view: match.view(viewer),
      log: this.#log.entries(match, viewer),
      players: this.players,
      held: this.#held,
      assisted: this.#assisted,
      canUndo: lastDecision(match, this.players, this.#held, this.#dealt).ok,
      canRedo: this.#undone.length > 0,
      allowsAids: true,
      clock: this.#stopwatch?.state(match),
      failure: this.#failure,
    });
  }
}
