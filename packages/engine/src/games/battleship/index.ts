export { FleetDraft } from './draft.ts';
export { fleetOf, randomFleet, type PlacementRefusal } from './fleet.ts';
export { battleship, placingMove } from './game.ts';
export type { BattleshipOptions } from './options.ts';
export type { Direction, Placement, Ship, ShipKind } from './ship.ts';
export { parseSquare, squareName, type Square } from './square.ts';
export type { Battleship, BattleshipEvent, BattleshipMove, BattleshipView, Sea, Shot } from './types.ts';
