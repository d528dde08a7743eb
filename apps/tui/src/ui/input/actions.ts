import { msg } from '@parlour/engine';
import type { Binding } from './controls.ts';

/**
 * Everything that a letter or a sign does, so that each means one thing on every screen. Bind one with
 * `{ ...ACTIONS.hint, run }`. Where moves are typed, the letters a to j and the digits from 1 begin them, so an action
 * for such a screen takes another key. Elsewhere a digit picks from a numbered list.
 */
export const ACTIONS = {
  // In a game
  hint: { keys: ['t'], label: msg('hint') },
  overlay: { keys: ['o'], label: msg('scores') },
  undo: { keys: ['u'], label: msg('undo') },
  redo: { keys: ['U'], label: msg('redo') },
  rotate: { keys: ['r'], label: msg('rotate') },
  mirror: { keys: ['|'], label: msg('mirror') },
  shuffle: { keys: ['z'], label: msg('random') },
  pause: { keys: ['p'], label: msg('pause') },
  resign: { keys: ['X'], label: msg('resign') },
  callOff: { keys: ['Z'], label: msg('call off') },
  draw: { keys: ['='], label: msg('offer draw') },
  newGame: { keys: ['N'], label: msg('play again') },
  stronger: { keys: ['+'], label: msg('stronger') },
  debug: { keys: ['V'], label: msg('debug') },
  viewer: { keys: ['Y'], label: msg('next viewer') },
  data: { keys: ['$'], label: msg('board or data') },

  // Answers
  yes: { keys: ['y'], label: msg('yes') },
  no: { keys: ['n'], label: msg('no') },
  retry: { keys: ['R'], label: msg('retry') },

  // Reviewing and studying
  review: { keys: ['v'], label: msg('review') },
  analyse: { keys: ['A'], label: msg('analyse') },
  solve: { keys: ['S'], label: msg('solve') },
  playOn: { keys: ['P'], label: msg('play on') },
  tryAgain: { keys: ['T'], label: msg('try again') },
  mistake: { keys: ['m', 'M'], label: msg('mistake') },
  turningPoint: { keys: [']', '['], label: msg('turning point') },
  previous: { keys: ['<'], label: msg('previous') },
  turnGame: { keys: ['>'], label: msg('turn the game') },
  mainLine: { keys: ['0'], label: msg('to game') },
  promote: { keys: ['^'], label: msg('promote') },
  deleteMove: { keys: ['delete', '-'], label: msg('delete'), caption: 'del' },
  comment: { keys: ['#'], label: msg('comment') },
  mark: { keys: ['*'], label: msg('mark') },
  setUp: { keys: ['ctrl+e'], label: msg('set up') },
  explorer: { keys: ['K'], label: msg('openings') },
  source: { keys: ['@'], label: msg('source') },
  files: { keys: ['L'], label: msg('remove files') },

  // Files and lists
  open: { keys: ['O'], label: msg('open') },
  save: { keys: ['w'], label: msg('save') },
  share: { keys: ['s'], label: msg('share') },
  copy: { keys: ['c'], label: msg('copy') },
  export: { keys: ['x'], label: msg('export') },
  exportAll: { keys: ['e'], label: msg('export all') },
  import: { keys: ['i'], label: msg('import') },
  picture: { keys: ['I'], label: msg('picture') },
  search: { keys: ['/'], label: msg('search') },
  problems: { keys: ['!'], label: msg('problems') },
  delete: { keys: ['d', 'delete'], label: msg('delete') },
  deleteAll: { keys: ['ctrl+d'], label: msg('remove all') },

  // Events
  join: { keys: ['J'], label: msg('join') },
  startRound: { keys: ['G'], label: msg('start round') },
  result: { keys: ['b'], label: msg('result') },
  addPeople: { keys: ['&'], label: msg('add people') },
  withdraw: { keys: ['W'], label: msg('withdraw') },
  wall: { keys: ['B'], label: msg('wall') },
  finish: { keys: ['F'], label: msg('end event') },

  // Places
  events: { keys: ['E'], label: msg('club events') },
  continue: { keys: ['C'], label: msg('continue') },
  friend: { keys: ['f'], label: msg('play a friend') },
  liveGames: { keys: ['g'], label: msg('live games') },
  history: { keys: ['h'], label: msg('history') },
  statistics: { keys: ['%'], label: msg('statistics') },
  settings: { keys: [','], label: msg('settings') },
  learn: { keys: ['l'], label: msg('learn') },
  study: { keys: ['a'], label: msg('study') },
  puzzles: { keys: ['Q'], label: msg('puzzles') },
  daily: { keys: ['D'], label: msg('of the day') },

  // Everywhere
  down: { keys: ['j'] },
  up: { keys: ['k'] },
  quit: { keys: ['q'], label: msg('quit') },
  help: { keys: ['?', 'f1'], label: msg('help') },
} as const satisfies Record<string, Omit<Binding, 'run'>>;

/** The key to name in a sentence or a menu. */
export function keyOf(action: keyof typeof ACTIONS): string {
  return ACTIONS[action].keys[0];
}
