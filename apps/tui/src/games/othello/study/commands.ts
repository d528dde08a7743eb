import type { Collection } from '@parlour/engine/saves';
import type { Verb } from '../../../args/command.ts';

export const verbs: readonly Verb[] = [
  {
    name: 'analyse',
    summary: 'Score every move of positions, with its line.',
    load: () => import('./verbs/analyse.ts'),
  },
  {
    name: 'explore',
    summary: 'Show what is played in a position, and how it scores.',
    load: () => import('./verbs/explore.ts'),
  },
  {
    name: 'nboard',
    summary: 'Be an NBoard engine on stdin and stdout.',
    load: () => import('./verbs/nboard.ts'),
  },
];

export const collections: readonly (() => Promise<Collection>)[] = [
  async () => (await import('./storage.ts')).openStudies(),
];
