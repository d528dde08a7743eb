import { ok, refuse, t, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import {
  fleetOf,
  parseSquare,
  type BattleshipOptions,
  type Placement,
  type PlacementRefusal,
  type Ship,
  type ShipKind,
} from '@parlour/engine/battleship';
import { columnOf, placeShip, rowOf } from '@parlour/engine/battleship/internal';

/** The codes with which {@link parseFleet} refuses a line. */
export type FleetRefusal = 'unreadable' | 'ship-count' | 'not-straight' | 'wrong-length' | PlacementRefusal;

export const CLASSIC_RULES: BattleshipOptions = {
  fleet: 'classic',
  noTouch: false,
  shootAgain: false,
  salvo: false,
};

const LONGEST_LINE = 1000;

function parseEnds(text: string, { name, length }: ShipKind): Result<Placement, FleetRefusal> {
  const ends = text.split('-').map(parseSquare);
  const [stern, bow] = ends.length === 1 && length === 1 ? [ends[0], ends[0]] : ends;
  if (ends.length > 2 || stern === undefined || bow === undefined) {
    return refuse(
      'unreadable',
      '{text} is not a ship: give its two ends, each from A1 to J10, such as C3-C6.',
      { text: quote(text) },
    );
  }
  const across = columnOf(bow) - columnOf(stern);
  const down = rowOf(bow) - rowOf(stern);
  if (across !== 0 && down !== 0) {
    return refuse('not-straight', 'The {ship} {text} does not lie along a row or a column.', {
      ship: t(name),
      text: quote(text),
    });
  }
  const covered = Math.abs(across + down) + 1;
  if (covered !== length) {
    return refuse(
      'wrong-length',
      'The {ship} needs {length, plural, one {# square} other {# squares}}, but {text} covers {covered}: list the ships largest first.',
      { ship: t(name), length, text: quote(text), covered },
    );
  }
  if (down === 0) return ok({ stern, direction: across < 0 ? 'left' : 'right' });
  return ok({ stern, direction: down < 0 ? 'up' : 'down' });
}

/**
 * Reads a fleet from one line of at most 1,000 characters that gives each ship by its two ends, largest
 * first: `A1-E1 C3-C6 E5-G5 J1-J3 H9-I9`. The rules are the classic ones unless others are given.
 */
export function parseFleet(
  line: string,
  options: BattleshipOptions = CLASSIC_RULES,
): Result<Ship[], FleetRefusal> {
  if (line.length > LONGEST_LINE) {
    return refuse('unreadable', 'That is not a fleet: the line is over {limit} characters long.', {
      limit: LONGEST_LINE,
    });
  }
  // Word processors turn hyphens into dashes, and spreadsheets part cells with commas.
  const words =
    line
      .normalize('NFKC')
      .replace(/\s*[\p{Pd}\u2212]\s*/gu, '-')
      .match(/[^\s,;]+/g) ?? [];
  const kinds = fleetOf(options);
  if (words.length !== kinds.length) {
    return refuse(
      'ship-count',
      'A fleet has {wanted} ships, not {count}: give each by its two ends, such as C3-C6.',
      { wanted: kinds.length, count: words.length },
    );
  }
  const ships: Ship[] = [];
  for (const [index, kind] of kinds.entries()) {
    const placement = parseEnds(words[index] ?? '', kind);
    const ship = placement.ok ? placeShip(options, ships, kind, placement.value) : placement;
    if (!ship.ok) return ship;
    ships.push(ship.value);
  }
  return ok(ships);
}
