import type { GameId, Shape, ShapeOf } from '@parlour/engine';
import type { Collection } from '@parlour/engine/saves';
import type { ArenaExtras } from '../args/arena-extras.ts';
import type { Verb } from '../args/command.ts';
import type { PlainGame } from '../plain/game.ts';

/** What one game adds to the command line. */
interface CommandLinePart<T extends Shape = Shape> {
  plain(): Promise<{ readonly plain: PlainGame<T> }>;
  readonly verbs?: readonly Verb[];
  /** What else the game keeps, which is exported and imported with the saves. */
  readonly collections?: readonly (() => Promise<Collection>)[];
  arena?(): Promise<{ readonly arena: ArenaExtras<T> }>;
}

/** Each game's part in plain mode and the commands. It is apart from the screens so that Ink is not loaded. */
export const commandLineParts: Readonly<Record<GameId, CommandLinePart>> = {
  dice: { plain: () => import('./dice/plain.ts') },
  sticks: { plain: () => import('./sticks/plain.ts') },
  battleship: {
    plain: () => import('./battleship/plain.ts'),
    verbs: [
      {
        name: 'rate',
        summary: 'Show how a level sinks each fleet.',
        load: () => import('./battleship/verbs/rate.ts'),
      },
    ],
  },
  othello: {
    plain: () => import('./othello/plain.ts'),
    verbs: [
      {
        name: 'convert',
        summary: 'Read game records in any format, and write another.',
        load: () => import('./othello/verbs/convert.ts'),
      },
      {
        name: 'review',
        summary: 'Grade every move of a game.',
        load: () => import('./othello/verbs/review.ts'),
      },
      {
        name: 'solve',
        summary: 'Find a best move and the exact score of positions.',
        load: () => import('./othello/verbs/solve.ts'),
      },
      {
        name: 'analyse',
        summary: 'Score every move of positions, with its line.',
        load: () => import('./othello/verbs/analyse.ts'),
      },
      {
        name: 'explore',
        summary: 'Show what is played in a position, and how it scores.',
        load: () => import('./othello/verbs/explore.ts'),
      },
      {
        name: 'learn',
        summary: 'Take a lesson or solve puzzles, line by line.',
        load: () => import('./othello/verbs/learn.ts'),
      },
      {
        name: 'puzzles',
        summary: 'Make endings that have exactly one winning move.',
        load: () => import('./othello/verbs/puzzles.ts'),
      },
      {
        name: 'gtp',
        summary: 'Be a GTP engine on stdin and stdout.',
        load: () => import('./othello/verbs/gtp/serve.ts'),
      },
      {
        name: 'nboard',
        summary: 'Be an NBoard engine on stdin and stdout.',
        load: () => import('./othello/verbs/nboard/serve.ts'),
      },
    ],
    collections: [
      async () => (await import('./othello/storage.ts')).openStudies(),
      async () => (await import('./othello/storage.ts')).openProgress(),
    ],
    arena: () => import('./othello/verbs/arena.ts'),
  },
} satisfies { [Id in GameId]: CommandLinePart<ShapeOf<Id>> };

/** All that the games keep besides saves. */
export function openCollections(): Promise<Collection[]> {
  return Promise.all(
    Object.values(commandLineParts)
      .flatMap((part) => part.collections ?? [])
      .map((open) => open()),
  );
}
