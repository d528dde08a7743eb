import type { Collection } from '@parlour/engine/saves';
import type { Verb } from '../../../args/command.ts';

export const verbs: readonly Verb[] = [
  {
    name: 'learn',
    summary: 'Take a lesson or solve puzzles, line by line.',
    load: () => import('./learn-verb.ts'),
  },
  {
    name: 'puzzles',
    summary: 'Make endings that have exactly one winning move.',
    load: () => import('./puzzles-verb.ts'),
  },
];

export const collections: readonly (() => Promise<Collection>)[] = [
  async () => (await import('./progress.ts')).openProgress(),
];
