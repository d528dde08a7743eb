import type { Computer } from '@parlour/ai';
import type { Result, Shape, Status, Table, Viewer } from '@parlour/engine';

/** All that may be printed. Between people with secrets, it is what an onlooker sees, unless they hand over. */
export interface Scene<T extends Shape = Shape> {
  readonly view: T['view'];
  readonly viewer: Viewer;
  readonly status: Status;
  readonly names: readonly string[];
}

/** What an entry may use. */
export interface Context<T extends Shape = Shape> {
  readonly scene: Scene<T>;
  readonly table: Table<T>;
  readonly computer: Computer;
}

/** Lines to print, or the reason for a refusal. */
export type Reply = Result<readonly string[]>;

/** A word that may be typed in place of a move. */
export interface Entry<Given = Context> {
  readonly word: string;
  readonly help: string;
  /** Whether a name may follow the word. */
  readonly takesName?: boolean;
  /** Whether this game has the word. All do by default. */
  applies?(given: Given): boolean;
  run(given: Given, name: string): Reply | Promise<Reply>;
}

/** One game's part in plain mode. In English, all that it writes is ASCII, apart from people's names. */
export interface PlainGame<T extends Shape = Shape> {
  /** How moves are typed: an example, and what it does. */
  readonly moves: readonly (readonly [example: string, meaning: string])[];
  /** Entries of its own. */
  readonly entries?: readonly Entry<Context<T>>[];
  /** The board as a picture. */
  draw(scene: Scene<T>): string[];
  /** The same in sentences, for a screen reader. */
  describe(scene: Scene<T>): string[];
  /** What to say before each turn, whether or not the board is drawn. */
  advise?(scene: Scene<T>): string[];
  /** Set if the mover has to see their own secrets, so that people who share a terminal must take turns at it. */
  readonly handsOver?: boolean;
  /** Whether the next move must be kept from the other player. */
  isSecret?(view: T['view']): boolean;
  /** Whether a turn of several moves is under way, so that the board need not be drawn again. */
  isMidTurn?(view: T['view']): boolean;
  /** What a program that plays is sent at its turn, beyond the usual fields. */
  forPrograms?(view: T['view']): Readonly<Record<string, unknown>>;
  /** What there is to learn from a game that is over. */
  coach?(context: Context<T>): string[] | Promise<string[]>;
}
