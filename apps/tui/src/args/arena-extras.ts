import type { Contender, Opening } from '@parlour/ai';
import type { Result, Shape } from '@parlour/engine';

/** Another program that plays in the arena. */
export interface Outsider<T extends Shape = Shape> {
  bot(...asked: Parameters<Contender<T>['bot']>): Promise<T['move']>;
  /** Makes it ready for a new game, starting it again if need be. */
  prepare(): Promise<void>;
  /** Ends the program. */
  close(): Promise<void>;
}

export interface OutsiderSettings {
  /** How long it may take over one reply, beyond any time on its clock. */
  readonly timeoutMs: number;
  /** Its thinking time for a game, if it is to be told one. */
  readonly clockMs: number | undefined;
  /** How many moves it is to look ahead, if its protocol sets a depth. */
  readonly depth: number;
}

/** What one game adds to `parlour arena`. */
export interface ArenaExtras<T extends Shape = Shape> {
  /** Reads one line of a file of starts, where the game has a notation for them. */
  readOpening?(text: string): Result<Opening<T>>;
  /** Set if its levels think for long enough that games are worth sharing among threads. */
  readonly thinksLong?: true;
  /** How a side written as `NAME:COMMAND` is seated. */
  readonly protocols?: readonly {
    readonly name: string;
    /** Why its programs cannot play under these options, if they cannot. */
    objection(options: Partial<T['options']>): string | undefined;
    connect(commandLine: string, settings: OutsiderSettings): Outsider<T>;
  }[];
}
