import type { Verb } from '../args/command.ts';
import { games } from '../games/installed.ts';

/** What `parlour` does when it is given no verb. */
export const menu: Verb = { name: '', summary: 'Open the menu.', load: () => import('./menu.ts') };

const COMMON: readonly Verb[] = [
  { name: 'play', summary: 'Start a game.', takesGame: true, load: () => import('./play.ts') },
  {
    name: 'resume',
    summary: 'Go on with the latest game, or the one given.',
    load: () => import('./resume.ts'),
  },
  {
    name: 'invite',
    takesGame: true,
    summary: 'Invite a friend to a live game.',
    load: async () => ({ command: (await import('./live.ts')).invite }),
  },
  {
    name: 'join',
    summary: 'Take the free seat of a live game, or enter an event.',
    load: async () => ({ command: (await import('./live.ts')).join }),
  },
  {
    name: 'watch',
    summary: 'Follow a live game or an event.',
    load: async () => ({ command: (await import('./live.ts')).watch }),
  },
  { name: 'seats', summary: 'Give your live games to another device.', load: () => import('./seats.ts') },
  { name: 'serve', summary: 'Serve the web app and live games.', load: () => import('./serve.ts') },
  { name: 'history', summary: 'List saved games, newest first.', load: () => import('./history.ts') },
  { name: 'stats', summary: 'Count your wins, draws and losses.', load: () => import('./stats.ts') },
  { name: 'delete', summary: 'Delete a saved game.', load: () => import('./delete.ts') },
  { name: 'export', summary: 'Write every saved game to one file.', load: () => import('./export.ts') },
  { name: 'import', summary: 'Add the games of an exported file.', load: () => import('./import.ts') },
  {
    name: 'arena',
    takesGame: true,
    summary: 'Play two computers against each other.',
    load: () => import('./arena/arena.ts'),
  },
  { name: 'check', summary: 'Test a game file.', takesGame: true, load: () => import('./check.ts') },
  {
    name: 'build',
    summary: 'Write the web app, with your games, to a folder.',
    load: () => import('./build.ts'),
  },
];

const EVENT_SUMMARIES = {
  new: 'Make a tournament, with one link for everyone.',
  add: 'Enter people who play on real boards.',
  start: 'Pair the next round, and start it.',
  pairings: "List a round's boards and results.",
  result: 'Enter or correct a result.',
  withdraw: 'Leave a person out of later rounds.',
  reinstate: 'Bring back a person who withdrew.',
  finish: 'Make the latest round the last.',
  standings: 'Show the table, best first.',
  export: 'Write the cross-table, or the games.',
  key: "Move the organiser's key to another device.",
} as const;

const EVENT = (Object.keys(EVENT_SUMMARIES) as (keyof typeof EVENT_SUMMARIES)[]).map((word): Verb => ({
  name: `event ${word}`,
  summary: EVENT_SUMMARIES[word],
  ...(word === 'new' && { takesGame: true }),
  load: async () => ({ command: (await import('./event.ts')).commands[word] }),
}));

/** Every verb. A game's own have its id as their first word. */
export function allVerbs(): Verb[] {
  const own = games.flatMap(({ id, verbs = [] }) =>
    verbs.map((verb) => ({ ...verb, name: `${id} ${verb.name}` })),
  );
  return [...COMMON, ...EVENT, ...own];
}
