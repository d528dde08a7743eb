import type { Aids, AidsState } from '@parlour/client';
import type { Match, Result, Shape, Snapshot, Table, TableSnapshot } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import type { ReactElement } from 'react';
import type { Canvas } from '../ui/drawing/canvas.ts';
import type { Binding } from '../ui/input/controls.ts';
import type { Size } from '../ui/layout.ts';
import type { Theme } from '../ui/theme.ts';
import type { Question } from '../ui/widgets/question.tsx';
import type { Notice } from '../ui/widgets/status.tsx';

/** A component, declared as a method so that one game's screen fits where any game's is wanted. */
type Drawing<Props> = { draw(props: Props): ReactElement }['draw'];

/** One moment of a game, in play or replayed. It holds nothing that its viewer must not know. */
export interface Scene<T extends Shape = Shape> extends Pick<
  Snapshot<T>,
  'view' | 'viewer' | 'status' | 'log' | 'names' | 'players' | 'summary'
> {
  /** How far the last move's animation has run, from 0 to 1. There is no summary until it has ended. */
  readonly progress: number;
  readonly thinking: boolean;
}

/** What depends on where a game runs: on this device, or on a server. */
export interface TableContext {
  /** Tells this game from any other on the device. */
  readonly id: string;
  /** The game as it is stored. A live game has none until it is over. */
  readonly save: Save | undefined;
  readonly warning: string | undefined;
  /** The open offer, or what a result did to the rating. It stands in the news's place, before any other notice. */
  readonly offer?: string | undefined;
  /** Stands in the news's place while there is no other notice. */
  readonly notice?: string | undefined;
  /** A remark for the title bar. */
  readonly aside?: string;
  /** Follows the table's message, such as how to send a move to a friend. */
  readonly reminder?: string | undefined;
  /** What to ask before an undo, if anything. */
  readonly undoQuestion?: string | undefined;
  /** Its own keys, such as those that share the game and start another. */
  readonly keys: (ask: (question: Question) => void) => readonly (Binding | false | undefined)[];
  /** Takes a paste that comes while nobody here is to move. */
  readonly onPaste?: (text: string) => Promise<Result<unknown>>;
  /** Stores the game though nobody has moved yet. */
  readonly keep: () => void;
  readonly playAgain: () => void;
}

/** A game in progress, as a game's screen is given it. */
export interface Play<T extends Shape = Shape, Overlay = unknown> {
  readonly table: Table<T>;
  readonly snapshot: TableSnapshot<T>;
  readonly aids: Pick<Aids<T>, 'play' | 'enter' | 'askForHint' | 'toggleOverlay'>;
  readonly advice: AidsState<T, Overlay>;
  readonly scene: Scene<T>;
  readonly screen: GameScreen<T>;
  readonly context: TableContext;
  readonly notice: Notice | undefined;
  /** Shows a notice until the game moves on. */
  readonly say: (notice: Notice | undefined) => void;
  /** Shows why something was refused, or clears the notice if it was not. */
  readonly report: (result: Result<unknown>) => void;
}

/** A line in the main menu that opens a screen of the game's own. */
export interface MenuEntry {
  readonly label: string;
  readonly summary: string;
  /** A letter that opens it from the menu. */
  readonly shortcut?: string;
  /** Set if only its letter opens it, as another entry leads there too. */
  readonly isUnlisted?: boolean;
  readonly open: () => ReactElement | Promise<ReactElement>;
}

/** A finished game. Nothing in it is secret any more. */
export interface FinishedGame<T extends Shape = Shape> {
  readonly match: Match<T>;
  readonly save: Save;
}

/** A key that opens a screen of the game's own, when the game ends and in its replay. */
export interface AfterGame<T extends Shape = Shape> {
  readonly keys: readonly string[];
  readonly label: string;
  open(game: FinishedGame<T>): ReactElement | Promise<ReactElement>;
}

/** All that the full-screen app needs for one game. */
export interface GameScreen<T extends Shape = Shape, Overlay = unknown> {
  /** Plays the game: it binds the game's keys, and draws the board inside a `PlayFrame`. */
  readonly Table: Drawing<{ readonly play: Play<T, Overlay> }>;
  /** Draws a moment of a replay. */
  readonly Board: Drawing<{ readonly scene: Scene<T> }>;
  /** A picture for the menu, of at most 34 columns by 8 rows. */
  readonly drawEmblem: (theme: Theme) => Canvas;
  /** How to play at this screen, for the help. */
  readonly instructions: readonly string[];
  /** The characters that can begin a typed move. Any other is left for the command keys. */
  readonly beginsMove?: RegExp;
  /** The smallest window that it needs, where that differs from the usual one. */
  readonly narrowest?: Partial<Size>;
  /** How long a move's animation takes. */
  readonly animationMs: number;
  /** Whether the computer's next move shows nothing, and so need not wait to be followed. */
  isUnseen?(view: T['view']): boolean;
  readonly menuEntries?: readonly MenuEntry[];
  /** The screen for pasted text that holds a code of the game's own, or nothing if it holds none. */
  readonly screenOfCode?: (text: string) => Promise<Result<ReactElement> | undefined>;
  readonly afterGame?: readonly AfterGame<T>[];
}
