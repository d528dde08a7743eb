import type { GamePlugin } from '@parlour/ai';
import type { Shape } from '@parlour/engine';
import type { Collection } from '@parlour/engine/saves';
import type { ArenaExtras } from '../args/arena-extras.ts';
import type { Verb } from '../args/command.ts';
import type { PlainGame } from '../plain/game.ts';
import type { GameScreen } from '../play/game-screen.ts';

/** A game as the terminal app is given it. Its parts are imported lazily, so that a command loads only those it uses. */
export interface TerminalGame<T extends Shape = Shape, Overlay = unknown> extends GamePlugin<T, Overlay> {
  /** Its part in the full-screen app. It is the general table by default, as in plain mode. */
  screen?(): Promise<{ readonly screen: GameScreen<T, Overlay> }>;
  /** Its part in plain mode. */
  plain?(): Promise<{ readonly plain: PlainGame<T> }>;
  /** What the plain menu says to someone who has never played it. */
  readonly newcomerTip?: string;
  readonly verbs?: readonly Verb[];
  /** What else the game keeps, which is exported and imported with the saves. */
  readonly collections?: readonly (() => Promise<Collection>)[];
  arena?(): Promise<{ readonly arena: ArenaExtras<T> }>;
}

/** A game with the defaults filled in. */
export type InstalledGame = TerminalGame & Required<Pick<TerminalGame, 'screen' | 'plain'>>;
