import { Match, Observable, ok, refuse, t, unwrap } from '@parlour/engine';
import { countMoves, createVoice, freshSeed, lastNumber, snapshotOf } from '@parlour/engine/internal';
import type {
  ClockState,
  Game,
  LogEntry,
  Player,
  Random,
  Refusal,
  Result,
  Seat,
  Shape,
  Summary,
  Table,
  TableSnapshot,
  Voice,
} from '@parlour/engine';
import type { Action, CalledOff, ListedState, Position, RoomState } from '../protocol.ts';

/** A room's state, with every move so far and the moment at which it came. */
export interface ReceivedState {
  readonly state: RoomState;
  readonly log: RoomState['log'];
  readonly at: number;
}

/** What the mover expects the server to say. */
type Prediction = Pick<RoomState, 'view' | 'log' | 'status'>;

class NeedsChance extends Error {}

function needChance(): never {
  throw new NeedsChance();
}

const NO_CHANCE: Random = { below: needChance, fraction: needChance, pick: needChance, shuffle: needChance };

/** Plays a move on a view alone, as far as the game allows. What depends on a secret or on chance waits for the server. */
function predict(game: Game, now: Prediction, seat: Seat, move: unknown): Result<Prediction> {
  if (game.anticipate) {
    const view = game.anticipate(now.view, move);
    return view.ok ? ok({ ...now, view: view.value }) : view;
  }
  if (game.hasSecrets || !game.sample) return ok(now);
  try {
    const state = game.play(game.sample(now.view, NO_CHANCE), move, NO_CHANCE);
    if (!state.ok) return state;
    const view = game.view(state.value, seat);
    const status = game.status(state.value);
    const number = countMoves(game, [game.format(move)]) > 0 ? lastNumber(now.log) + 1 : undefined;
    const told = {
      ply: now.log.length + 1,
      seat,
      events: game.events(now.view, view, { seat, move: game.format(move) }),
      ...(number && { number }),
    };
    // Only the server ends a game, as a clock may have fallen first.
    return ok({ view, log: [...now.log, told], status: status.over ? now.status : status });
  } catch (error) {
    if (error instanceof NeedsChance) return ok(now);
    throw error;
  }
}

/** A game that has ended with a result, played again from its record. */
export function finishedMatch<T extends Shape>(
  game: Game<T>,
  { record, status, options }: Pick<ListedState, 'record' | 'status' | 'options'>,
): Match<T> | undefined {
  if (!record || !status.over) return undefined;
  const start = Match.start(game, { options, seed: record.seed });
  const played = record.moves.reduce((match, move) => unwrap(match.enter(move)), start);
  return unwrap(played.endAs(status));
}

export function playersOf({ occupants }: ListedState): Player[] {
  return occupants.map((occupant) =>
    occupant?.level === undefined
      ? { kind: 'person', name: occupant?.name ?? '' }
      : { kind: 'computer', level: occupant.level },
  );
}

function summariseCallOff({ seat, cause }: CalledOff, voice: Voice, isInEvent: boolean): Summary {
  if (cause === 'organiser') {
    const detail = t('The organiser has entered the result');
    return { headline: t('Stopped'), phrase: t('stopped'), detail, verdict: undefined };
  }
  if (isInEvent) {
    const detail = voice.say(
      seat,
      'You made no first move in time, and lose',
      '{Name} made no first move in time, and loses',
    );
    return { headline: t('Forfeit'), phrase: t('forfeited'), detail, verdict: undefined };
  }
  const detail =
    cause === 'asked'
      ? voice.say(
          seat,
          'You called the game off, so there is no result',
          '{Name} called the game off, so there is no result',
        )
      : voice.say(
          seat,
          'You made no first move in time, so there is no result',
          '{Name} made no first move in time, so there is no result',
        );
  return { headline: t('Called off'), phrase: t('called off'), detail, verdict: undefined };
}

/** The {@link Table} of one game in a live room. It shows its own move at once, until the server confirms or refuses it. */
export class LiveTable<T extends Shape = Shape> implements Table<T> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly snapshot: () => TableSnapshot<T>;
  readonly subscribe: (listener: (snapshot: TableSnapshot<T>) => void) => () => void;

  readonly #act: (action: Action) => Result<void>;
  readonly #changes: Observable<TableSnapshot<T>>;
  readonly #seed = freshSeed();
  #received: ReceivedState;
  #predicted: Prediction | undefined;
  #earlier: Position | undefined;
  #log: LogEntry<T>[] = [];
  #lastId = 0;
  #finished: Match<T> | undefined;

  constructor(game: Game<T>, received: ReceivedState, act: (action: Action) => Result<void>) {
    this.game = game;
    this.options = received.state.options;
    this.#received = received;
    this.#act = act;
    this.#changes = new Observable(this.#takeSnapshot());
    this.snapshot = this.#changes.snapshot;
    this.subscribe = this.#changes.subscribe;
  }

  /** Shows a new state from the server. While `isSending`, the move that it has not yet answered stays in view. */
  update(received: ReceivedState, isSending: boolean): void {
    if (!isSending || received.state.mark !== this.#received.state.mark) this.#predicted = undefined;
    this.#received = received;
    this.#changes.publish(this.#takeSnapshot());
  }

  /** Shows a watcher an earlier position, or with none the latest again. */
  show(earlier: Position | undefined): void {
    if (earlier === this.#earlier) return;
    this.#earlier = earlier;
    this.#changes.publish(this.#takeSnapshot());
  }

  /** Shows moves that were made before a reload, and are only now being sent. */
  expect(notations: readonly string[]): void {
    const moves = notations.flatMap((notation) => {
      const move = this.game.parse(notation, this.#received.state.view);
      return move.ok ? [move.value] : [];
    });
    if (this.#predict(moves).ok) this.update(this.#received, true);
  }

  play(...moves: readonly T['move'][]): Result<void> {
    const predicted = this.#predict(moves);
    if (!predicted.ok) return predicted;
    const sent = this.#act({ kind: 'move', moves: moves.map((move) => this.game.format(move)) });
    this.update(this.#received, sent.ok);
    return sent;
  }

  enter(text: string): Result<void> {
    const move = this.#refuseOutOfTurn() ?? this.game.parse(text, this.snapshot().view);
    return move.ok ? this.play(move.value) : move;
  }

  withdraw(move: T['move']): Result<void> {
    return this.#refuseOutOfTurn() ?? this.#act({ kind: 'withdraw', move: this.game.format(move) });
  }

  /** Asks the others to let this seat's last move be taken back. */
  undo(): Result<void> {
    if (this.snapshot().canUndo) return this.#act({ kind: 'offer', offer: 'takeback' });
    return this.game.undoable
      ? refuse('cannot-undo', 'There is no move that you can ask to take back now.')
      : refuse('cannot-undo', '{title} has no undo.', { title: t(this.game.title) });
  }

  redo(): Result<void> {
    return refuse('cannot-redo', 'A live game has no redo.');
  }

  resign(seat: Seat): Result<void> {
    if (this.#received.state.status.over) return refuse('game-over', 'The game is over.');
    return seat === this.#received.state.seat
      ? this.#act({ kind: 'resign' })
      : refuse('no-such-seat', 'Only a person at this device can resign.');
  }

  consult(): Refusal {
    return refuse('no-aids', 'There are no hints or scores in a live game.');
  }

  privateSeed(): number {
    return this.#seed;
  }

  finished(): Match<T> | undefined {
    this.#finished ??= finishedMatch(this.game, this.#received.state);
    return this.#finished;
  }

  // A live table has no shared screen and no computer, and it is the room that holds the socket.
  readonly proceed = (): void => undefined;
  readonly pause = (): void => undefined;
  readonly resume = (): void => undefined;
  readonly close = (): void => undefined;

  #predict(moves: readonly T['move'][]): Result<unknown> {
    const { state, log } = this.#received;
    let predicted: Result<Prediction> =
      this.#refuseOutOfTurn() ?? ok({ view: state.view, status: state.status, log });
    for (const move of moves)
      if (predicted.ok) predicted = predict(this.game, predicted.value, state.seat ?? 0, move);
    if (predicted.ok) this.#predicted = predicted.value;
    return predicted;
  }

  #refuseOutOfTurn(): Refusal | undefined {
    const { phase, held } = this.snapshot();
    if (phase === 'turn') return undefined;
    if (phase === 'over') return refuse('game-over', 'The game is over.');
    return refuse('not-your-turn', held.length > 0 ? 'It is not your turn.' : 'You are watching this game.');
  }

  #clock(): ClockState | undefined {
    const { state, at } = this.#received;
    return (
      state.time &&
      state.clock && { ...state.time, leftMs: state.clock.leftMs, running: state.clock.running, at }
    );
  }

  #takeSnapshot(): TableSnapshot<T> {
    const { state } = this.#received;
    const latest = this.#predicted ?? { ...state, log: this.#received.log };
    const { view, status } = this.#earlier ?? latest;
    const players = playersOf(state);
    const held = state.seat === undefined ? [] : [state.seat];
    const voice = createVoice(this.game, players, held);

    // A move that was predicted correctly keeps its id, so it is not sounded twice.
    let hasDiverged = false;
    this.#log = latest.log.map((told, index) => {
      const known = this.#log[index];
      hasDiverged ||=
        !known ||
        (known.events !== told.events && JSON.stringify(known.events) !== JSON.stringify(told.events));
      if (known && !hasDiverged) return known;
      return {
        ...told,
        id: ++this.#lastId,
        sentences: told.events.map((event) => this.game.describe(event, voice)).filter(Boolean),
      };
    });

    const isOurs = !status.over && status.turn === state.seat;
    const usual = snapshotOf(this.game, {
      phase: status.over ? 'over' : isOurs && !this.#predicted ? 'turn' : 'waiting',
      status,
      viewer: state.seat ?? 'public',
      view,
      log: this.#earlier ? this.#log.slice(0, this.#earlier.ply) : this.#log,
      players,
      held,
      assisted: { hint: false, undo: false },
      canUndo: state.canUndo && !state.offer,
      canRedo: false,
      allowsAids: false,
      clock: this.#clock(),
    });
    const snapshot = state.event ? { ...usual, forbidsUndo: true as const } : usual;
    if (this.#earlier)
      return {
        ...snapshot,
        isEarlier: true,
        message: t('Move {number} of {total}.', {
          number: lastNumber(snapshot.log),
          total: lastNumber(this.#log),
        }),
      };
    if (state.calledOff) {
      const summary = summariseCallOff(state.calledOff, voice, state.event !== undefined);
      return { ...snapshot, summary, message: `${summary.headline}. ${summary.detail}.` };
    }
    if (state.isPreparing && !isOurs && !status.over)
      return {
        ...snapshot,
        message: t('Waiting for {name} to get ready.', { name: snapshot.names[status.turn] ?? '' }),
      };
    return isOurs && this.#predicted ? { ...snapshot, message: t('Sending your move.') } : snapshot;
  }
}
