import type { Seat } from '../../core/game.ts';
import type { PlacementRefusal } from './fleet.ts';
import type { BattleshipOptions } from './options.ts';
import type { Placement, Ship, ShipKind } from './ship.ts';
import type { Square } from './square.ts';

/** A shot, with all that was announced about it. */
export interface Shot {
  readonly square: Square;
  readonly hit: boolean;
  readonly sunk?: ShipKind;
}

/** One player's sea, as a viewer knows it. */
export interface Sea {
  /** The ships, largest first, or `undefined` while they are hidden from this viewer. */
  readonly ships: readonly Ship[] | undefined;
  /** How many ships have been placed. */
  readonly placed: number;
  /** The shots that have landed in this sea, oldest first. */
  readonly shots: readonly Shot[];
  /** The ships that have not been announced as sunk. */
  readonly afloat: readonly ShipKind[];
}

/** A game of Battleship, as a viewer knows it. */
export interface BattleshipView {
  readonly options: BattleshipOptions;
  readonly stage: 'placing' | 'firing' | 'over';
  /** The seat to move. Once the game is over, the seat that won. */
  readonly turn: 0 | 1;
  /** Each seat's own sea, which the other fires at. */
  readonly seas: readonly [Sea, Sea];
  /** The squares of an unfinished salvo, whose results are not yet known. */
  readonly aimed: readonly Square[];
}

/** Placing the next ship, or firing one shot. */
export type BattleshipMove =
  | ({ readonly type: 'place' } & Placement)
  | { readonly type: 'fire'; readonly square: Square };

/** Something that `seat` did. No event says where a ship lies. */
export type BattleshipEvent = { readonly seat: Seat } & (
  | { readonly type: 'deployed' }
  | { readonly type: 'aimed'; readonly square: Square }
  | ({ readonly type: 'fired' } & Shot)
);

/** The types of Battleship. Its state is the view with nothing hidden. */
export interface Battleship {
  readonly options: BattleshipOptions;
  readonly state: BattleshipView;
  readonly view: BattleshipView;
  readonly move: BattleshipMove;
  readonly event: BattleshipEvent;
  readonly refusal: PlacementRefusal | 'already-fired' | 'wrong-stage';
}
