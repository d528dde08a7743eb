import type { Verb } from '../../../args/command.ts';

export const battleshipVerbs: readonly Verb[] = [
  { name: 'rate', summary: 'Show how a level sinks each fleet.', load: () => import('./rate.ts') },
];
