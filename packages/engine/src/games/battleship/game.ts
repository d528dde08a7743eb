import { wonBy, type Game } from '../../core/game.ts';
import { msg, t } from '../../core/message.ts';
import { describeEvent, eventsBetween, instruct, recap } from './events.ts';
import { possibleShips } from './fleet.ts';
import { formatMove, parseMove } from './notation.ts';
import { explain, OPTIONS, reconcile } from './options.ts';
import { aim, fire, place } from './rules.ts';
import { createSea, nextShip, untriedSquares } from './sea.ts';
import type { Ship } from './ship.ts';
import type { Battleship, BattleshipMove, Sea } from './types.ts';

/** The move that lays a ship where this one lies. */
export function placingMove({ stern, direction }: Ship): BattleshipMove {
  return { type: 'place', stern, direction };
}

function hitsIn(sea: Sea): number {
  return sea.shots.filter((shot) => shot.hit).length;
}

/** Battleship: hide a fleet, and sink the other before yours is found. */
export const battleship: Game<Battleship> = {
  id: 'battleship',
  title: msg('Battleship'),
  ...explain({ fleet: 'classic', noTouch: false, shootAgain: false, salvo: false }),
  explain,
  seats: [msg('Player 1'), msg('Player 2')],
  undoable: false,
  hasSecrets: true,
  options: OPTIONS,
  reconcile,

  start: (options) => ({
    options,
    stage: 'placing',
    turn: 0,
    seas: [createSea(options), createSea(options)],
    aimed: [],
  }),
  status: ({ stage, turn, seas }) =>
    stage === 'over' ? wonBy(turn, [hitsIn(seas[1]), hitsIn(seas[0])]) : { over: false, turn },
  view(state, viewer) {
    if (viewer === 'omniscient' || state.stage === 'over') return state;
    const seen = (seat: 0 | 1): Sea =>
      seat === viewer ? state.seas[seat] : { ...state.seas[seat], ships: undefined };
    return { ...state, seas: [seen(0), seen(1)] };
  },
  play: (state, move) => (move.type === 'place' ? place(state, move) : fire(state, move.square)),

  anticipate: (view, move) => (move.type === 'place' ? place(view, move) : aim(view, move.square)),
  isPreparing: ({ stage }) => stage === 'placing',

  moves(view) {
    if (view.stage === 'firing') return untriedSquares(view).map((square) => ({ type: 'fire', square }));
    const kind = nextShip(view);
    const { ships } = view.seas[view.turn];
    return kind && ships ? possibleShips(view.options, ships, kind).map(placingMove) : [];
  },
  pending: ({ aimed }) => aimed.map((square) => ({ type: 'fire', square })),
  events: eventsBetween,

  format: formatMove,
  isNumbered: (notation) => !notation.includes(' '),
  parse: parseMove,
  describe: describeEvent,
  recap,
  instruct,
  describeScore(view, you = view.turn) {
    const [own, other] = you === 0 ? view.seas : [view.seas[1], view.seas[0]];
    return t(
      '{hits, plural, one {# hit} other {# hits}} to {against}, in {shots, plural, one {# shot} other {# shots}}',
      { hits: hitsIn(other), against: hitsIn(own), shots: other.shots.length },
    );
  },
};
