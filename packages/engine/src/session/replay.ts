import type { Seat, Shape, Viewer } from '../core/game.ts';
import { Observable } from '../core/observable.ts';
import { formatDuration } from '../match/clock.ts';
import type { Match } from '../match/match.ts';
import { t } from '../core/message.ts';
import { lastNumber, narrate, sentenceOf, summarise } from './narration.ts';
import { playerNames, type Player } from './players.ts';
import type { Snapshot } from './snapshot.ts';

/** One moment of a replay. It is the part of a {@link Snapshot} that draws a game, so one screen serves both. */
export type Moment<T extends Shape = Shape> = Omit<Snapshot<T>, 'message' | 'assisted' | `can${string}`>;

/** A match at its start and after each move, with nothing hidden unless a `viewer` is given. The index is the number of moves made. */
export function replay<T extends Shape>(
  match: Match<T>,
  players: readonly Player[],
  held?: readonly Seat[],
  viewer: Viewer = 'omniscient',
): [Moment<T>, ...Moment<T>[]] {
  const log = narrate(match, players, viewer, held).map((report) => ({ ...report, id: report.ply }));
  const names = playerNames(match.game, players, held);
  const momentOf = (then: Match<T>): Moment<T> => ({
    phase: then.status.over ? 'over' : 'paused',
    status: then.status,
    turn: then.status.over ? undefined : then.status.turn,
    ply: then.ply,
    viewer,
    view: then.view(viewer),
    moves: [],
    log: log.slice(0, then.ply),
    players,
    names,
    summary: summarise(then, players, held),
  });
  const [start = match, ...later] = match.history;
  return [momentOf(start), ...later.map(momentOf)];
}

/** A moment of a replay that is worth stopping at, with its words. */
export interface Stop<T extends Shape = Shape> {
  readonly moment: Moment<T>;
  /** "Move 12 of 60", or the result at the end. */
  readonly caption: string;
  /** What the last move did, and how long it took if the game had clocks. */
  readonly news: string;
}

/** The start of a replay, each move that has something to tell, and the end. `times` are those of a game's clocks. */
export function stopsOf<T extends Shape>(
  [start, ...later]: readonly [Moment<T>, ...Moment<T>[]],
  times: readonly number[] = [],
): [Stop<T>, ...Stop<T>[]] {
  const end = later.at(-1) ?? start;
  const stopAt = (moment: Moment<T>): Stop<T> => {
    const { log, summary, ply } = moment;
    const tookMs = times[ply - 1];
    const told = log.at(-1)?.sentences ?? [t('The game begins.')];
    return {
      moment,
      caption: summary
        ? sentenceOf(summary)
        : t('Move {number} of {count}', { number: lastNumber(log), count: lastNumber(end.log) }),
      news: [...told, ...(tookMs ? [`(${formatDuration(tookMs)})`] : [])].join(' '),
    };
  };
  const worthStopping = later.filter((moment) => moment === end || moment.log.at(-1)?.sentences.length);
  return [stopAt(start), ...worthStopping.map(stopAt)];
}

/** Where a {@link Stepper} stands. */
export interface StepperState {
  readonly index: number;
  readonly playing: boolean;
}

/** Steps from 0 to `last`, by hand or on its own. */
export class Stepper extends Observable<StepperState> {
  readonly last: number;
  readonly #stepMs: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(last: number, index = 0, stepMs = 900) {
    super({ index: Math.max(0, Math.min(last, index)), playing: false });
    this.last = last;
    this.#stepMs = stepMs;
  }

  /** Goes as near to a place as there is, and stops playing. */
  goTo(index: number): void {
    this.#show(index, false);
  }

  step(by: number): void {
    this.goTo(this.snapshot().index + by);
  }

  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void {
    const { index, playing } = this.snapshot();
    this.#show(!playing && index === this.last ? 0 : index, !playing);
  }

  #show(wanted: number, plays: boolean): void {
    clearTimeout(this.#timer);
    const index = Math.max(0, Math.min(this.last, wanted));
    const playing = plays && index < this.last;
    if (playing) this.#timer = setTimeout(() => this.#show(index + 1, true), this.#stepMs);
    this.publish({ index, playing });
  }
}
