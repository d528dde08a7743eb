import type { Game, Match, Result, Shape, Table } from '@parlour/engine';
import type { Brain, TaskControls, TaskRunner } from './brain.ts';

/** One strength of computer opponent. */
export interface Level<Id extends string = string> {
  readonly id: Id;
  /** How it plays, in one line for a menu. */
  readonly description: string;
  /** Set on the level that a new game starts with. */
  readonly isDefault?: true;
}

/** One step of a ladder: a finer scale of strengths, on which the named levels are marks. */
export interface Step<Id extends string = string> extends Level<Id> {
  /** Counted from 1, the weakest. */
  readonly number: number;
  /** Its strength on Parlour's own scale. */
  readonly rating: number;
  /** The named level that plays just as it does, if there is one. */
  readonly mark: string | undefined;
}

/** Why a move should be thought about again. */
export interface Warning<T extends Shape = Shape> {
  readonly text: string;
  /** The move, and then the places that the text speaks of. */
  readonly marked: readonly T['move'][];
}

/** Checks a person's move before it is played. */
export interface MoveGuard<T extends Shape = Shape> {
  /** Says to `play` the move, to `drop` it as a doubled press, or to show a warning. */
  vet(table: Pick<Table<T>, 'snapshot' | 'consult'>, move: T['move']): Promise<'play' | 'drop' | Warning<T>>;
}

/** The help that a game offers to a person who is playing it. */
export interface AidSpecs<T extends Shape = Shape, Overlay = unknown> {
  /** Whether this stage of the game has a hint and an overlay. All do by default. */
  applies?(view: T['view']): boolean;
  /** Advice that is drawn over the board, and follows the game. */
  readonly overlay?: {
    readonly label: string;
    compute(view: T['view'], computer: TaskRunner, controls: TaskControls<Overlay>): Promise<Overlay>;
  };
  /** Makes the guard behind the blunder warning. */
  loadGuard?(computer: TaskRunner): Promise<MoveGuard<T>>;
}

/** One game of an event, as it is exported. */
export interface EventGame<T extends Shape = Shape> {
  readonly title: string;
  readonly round: number;
  readonly board: number;
  /** By seat. */
  readonly names: readonly string[];
  readonly startedAt: number;
  /** The tournament score that counted, by seat. */
  readonly scores: readonly number[] | undefined;
  /** There is none for a game on a real board. */
  readonly match: Match<T> | undefined;
}

/** A game as an app is given it: its rules, and whatever else it brings. A bare `Game` is one too. */
export interface GamePlugin<T extends Shape = Shape, Overlay = unknown> extends Game<T> {
  /** Its opponents, weakest first. */
  readonly levels?: readonly Level[];
  /** A finer scale of opponents, weakest first. With one, the game has a rating and the level `auto`. */
  readonly steps?: readonly Step[];
  /** Loads the bots, the hint and any other tasks. Only a worker needs it, so a page may leave it out. */
  loadBrain?(): Promise<Brain<T>>;
  /** With these, even empty, the game has a Hint button. */
  readonly aids?: AidSpecs<T, Overlay>;
  /** Its own messages in other languages: by the language's code, and then by the English. */
  readonly translations?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Opening moves, chosen by the seed, that leave the game even. */
  balancedOpening?(seed: number): Promise<readonly T['move'][]>;
  /** With this, an event breaks ties by a player's own scores, plus `coefficient` times each opponent's points. */
  readonly brightwell?: {
    /** What the two scores of any game add up to. */
    readonly total: number;
    readonly coefficient: number;
    /** The scores of a game that was played out, by seat. */
    scores(view: T['view']): readonly number[];
  };
  /** The file format in which an event's games are exported. */
  readonly eventFormat?: {
    readonly extension: string;
    write(games: readonly EventGame<T>[]): Promise<string>;
  };
  /** Turns a set-up position, in any form that people paste, into the text that its option takes. */
  readPosition?(text: string): Promise<Result<string>>;
}
