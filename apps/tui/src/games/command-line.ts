import type { GameId, Shape, ShapeOf } from '@parlour/engine';
import type { ArenaExtras } from '../args/arena-extras.ts';
import type { Verb } from '../args/command.ts';
import type { PlainGame } from '../plain/game.ts';
import { battleshipVerbs } from './battleship/verbs/list.ts';
import { othelloVerbs } from './othello/verbs/list.ts';

/** What one game adds to the command line. */
interface CommandLinePart<T extends Shape = Shape> {
  plain(): Promise<{ readonly plain: PlainGame<T> }>;
  readonly verbs?: readonly Verb[];
  arena?(): Promise<{ readonly arena: ArenaExtras<T> }>;
}

/** Each game's part in plain mode and the commands. It is apart from the screens so that Ink is not loaded. */
export const commandLineParts: Readonly<Record<GameId, CommandLinePart>> = {
  dice: { plain: () => import('./dice/plain.ts') },
  sticks: { plain: () => import('./sticks/plain.ts') },
  battleship: { plain: () => import('./battleship/plain.ts'), verbs: battleshipVerbs },
  othello: {
    plain: () => import('./othello/plain.ts'),
    verbs: othelloVerbs,
    arena: () => import('./othello/verbs/arena.ts'),
  },
} satisfies { [Id in GameId]: CommandLinePart<ShapeOf<Id>> };
