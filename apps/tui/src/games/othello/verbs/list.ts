import type { Verb } from '../../../args/command.ts';

export const othelloVerbs: readonly Verb[] = [
  {
    name: 'convert',
    summary: 'Read game records in any format, and write another.',
    load: () => import('./convert.ts'),
  },
  { name: 'review', summary: 'Grade every move of a game.', load: () => import('./review.ts') },
  {
    name: 'solve',
    summary: 'Find a best move and the exact score of positions.',
    load: () => import('./solve.ts'),
  },
  { name: 'gtp', summary: 'Be a GTP engine on stdin and stdout.', load: () => import('./gtp/serve.ts') },
];
