import type { Analysis } from '@parlour/ai/othello';
import { othelloPlugin } from '@parlour/ai/internal';
import { msg } from '@parlour/engine';
import type { Othello } from '@parlour/engine/othello';
import type { TerminalGame } from '../types.ts';

export const othello: TerminalGame<Othello, Analysis> = {
  ...othelloPlugin,
  screen: () => import('./screen.tsx'),
  plain: () => import('./plain.ts'),
  newcomerTip: msg('New to Othello? "parlour othello learn 1" gives the first lesson.'),
  // Here a position may also be the name of a file.
  readPosition: async (text) => (await import('./start.ts')).readStart(text),
  verbs: [
    {
      name: 'convert',
      summary: 'Read game records in any format, and write another.',
      load: () => import('./verbs/convert.ts'),
    },
    {
      name: 'review',
      summary: 'Grade every move of a game.',
      load: () => import('./verbs/review.ts'),
    },
    {
      name: 'solve',
      summary: 'Find a best move and the exact score of positions.',
      load: () => import('./verbs/solve.ts'),
    },
    {
      name: 'analyse',
      summary: 'Score every move of positions, with its line.',
      load: () => import('./verbs/analyse.ts'),
    },
    {
      name: 'book',
      summary: "Show the opening book's moves and scores for positions.",
      load: () => import('./verbs/book.ts'),
    },
    {
      name: 'explore',
      summary: 'Show what is played in a position, and how it scores.',
      load: () => import('./verbs/explore.ts'),
    },
    {
      name: 'learn',
      summary: 'Take a lesson or solve puzzles, line by line.',
      load: () => import('./verbs/learn.ts'),
    },
    {
      name: 'puzzles',
      summary: 'Make endings that have exactly one winning move.',
      load: () => import('./verbs/puzzles.ts'),
    },
    {
      name: 'gtp',
      summary: 'Be a GTP engine on stdin and stdout.',
      load: () => import('./verbs/gtp/serve.ts'),
    },
    {
      name: 'nboard',
      summary: 'Be an NBoard engine on stdin and stdout.',
      load: () => import('./verbs/nboard/serve.ts'),
    },
  ],
  collections: [
    async () => (await import('./storage.ts')).openStudies(),
    async () => (await import('./storage.ts')).openProgress(),
  ],
  arena: () => import('./verbs/arena.ts'),
};
