import type { Random } from '../../core/random.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { completeFleet, fleetOf, placeShip, randomFleet, type PlacementRefusal } from './fleet.ts';
import { placingMove } from './game.ts';
import { formatMove, parseBerth, parseBerthFor, parsePlacement } from './notation.ts';
import type { BattleshipOptions } from './options.ts';
import { layShip, type Direction, type Placement, type Ship, type ShipKind } from './ship.ts';
import { columnOf, rowOf, SQUARES, type Square } from './square.ts';
import type { BattleshipMove, BattleshipView } from './types.ts';

const CLOCKWISE: Readonly<Record<Direction, Direction>> = {
  right: 'down',
  down: 'left',
  left: 'up',
  up: 'right',
};

/**
 * A fleet that a person is still arranging, in any order. It never changes: each step returns another draft.
 * It has one slot for each ship, so no sequence of steps can add or lose one.
 */
export class FleetDraft {
  readonly options: BattleshipOptions;
  /** Each ship of the fleet, largest first, or `undefined` while it is off the sea. */
  readonly slots: readonly (Ship | undefined)[];
  /** How many ships the match already holds. They cannot be moved. */
  readonly fixed: number;
  /** The slot of the ship in hand. There is none once every ship is down. */
  readonly held: number | undefined;
  /** The way that the ship in hand points. */
  readonly direction: Direction;

  private constructor(
    { options, fixed }: Pick<FleetDraft, 'options' | 'fixed'>,
    slots: readonly (Ship | undefined)[],
    direction: Direction,
    held: number = slots.indexOf(undefined),
  ) {
    this.options = options;
    this.fixed = fixed;
    this.slots = slots;
    this.direction = direction;
    this.held = held < 0 ? undefined : held;
  }

  /** Begins a draft for the seat to move, from that seat's view. */
  static start({ options, seas, turn }: BattleshipView): FleetDraft {
    const { ships = [] } = seas[turn];
    const slots = fleetOf(options).map((_, slot) => ships[slot]);
    return new FleetDraft({ options, fixed: ships.length }, slots, 'right');
  }

  /** The ships that are on the sea. */
  get ships(): Ship[] {
    return this.slots.filter((ship) => ship !== undefined);
  }

  /** The kind of ship in hand. */
  get heldKind(): ShipKind | undefined {
    return this.held === undefined ? undefined : fleetOf(this.options)[this.held];
  }

  /** The moves that place this fleet, or `undefined` until every ship is down. */
  get moves(): BattleshipMove[] | undefined {
    return this.held === undefined ? this.ships.slice(this.fixed).map(placingMove) : undefined;
  }

  /** Each slot as text, such as `A1 right`, or empty. An app may keep this, and give it to `restore`. */
  get berths(): string[] {
    return this.slots.map((ship) => (ship ? formatMove(placingMove(ship)) : ''));
  }

  /** Puts the ships that are off the sea where `berths` had them, as far as the rules allow. */
  restore(berths: readonly string[]): FleetDraft {
    return berths.reduce<FleetDraft>((draft, berth, slot) => {
      const placement = parsePlacement(berth);
      if (!placement.ok || draft.slots[slot]) return draft;
      const dropped = draft.pickUp(slot).drop(placement.value.stern, placement.value.direction);
      return dropped.ok ? dropped.value : draft;
    }, this);
  }

  /** The slot of the ship that covers a square. */
  slotAt(square: Square): number | undefined {
    const slot = this.slots.findIndex((ship) => ship?.squares.includes(square));
    return slot < 0 ? undefined : slot;
  }

  /** Takes a ship in hand, lifting it off the sea if it is there. */
  pickUp(slot: number): FleetDraft {
    if (slot < this.fixed || !(slot in this.slots)) return this;
    return new FleetDraft(
      this,
      this.slots.with(slot, undefined),
      this.slots[slot]?.direction ?? this.direction,
      slot,
    );
  }

  /** Turns the ship in hand a quarter clockwise. */
  turnHeld(): FleetDraft {
    return new FleetDraft(this, this.slots, CLOCKWISE[this.direction], this.held);
  }

  /** Where the ship in hand would lie with its stern on this square, and whether it may. */
  preview(stern: Square): { readonly ship: Ship; readonly legal: boolean } | undefined {
    const kind = this.heldKind;
    return kind && { ship: layShip(kind, { stern, direction: this.direction }), legal: this.drop(stern).ok };
  }

  /** Puts the ship in hand down, and takes the largest that is left. */
  drop(stern: Square, direction = this.direction): Result<FleetDraft, PlacementRefusal | 'nothing-held'> {
    const { held, heldKind } = this;
    if (held === undefined || !heldKind)
      return refuse('nothing-held', 'Every ship is placed: pick one up to move it.');
    const ship = placeShip(this.options, this.ships, heldKind, { stern, direction });
    return ship.ok ? ok(new FleetDraft(this, this.slots.with(held, ship.value), direction)) : ship;
  }

  /**
   * Moves one ship to a typed place, and no other. Two ends name the ship by its length. Otherwise it is the ship in
   * hand or, with the whole fleet down, the one in the slot that is `selected`.
   */
  enter(
    text: string,
    selected = this.fixed,
  ): Result<FleetDraft, PlacementRefusal | 'unreadable' | 'nothing-held'> {
    const berth = parseBerth(text);
    if (!berth.ok) return berth;
    const fleet = fleetOf(this.options);
    const usual = this.held ?? selected;
    const movable = [...fleet.keys()].slice(this.fixed);
    const candidates = [usual, ...movable.filter((slot) => !this.slots[slot]), ...movable];
    const lifted = this.pickUp(
      candidates.find((slot) => fleet[slot]?.length === berth.value.length) ?? usual,
    );
    const placement = lifted.heldKind ? parseBerthFor(lifted.heldKind, text) : berth;
    return placement.ok ? lifted.drop(placement.value.stern, placement.value.direction) : placement;
  }

  /** Lays the ships that are not yet down at random, and leaves the others where they are. */
  fill(random: Random): Result<FleetDraft, 'no-room'> {
    const slots = completeFleet(this.options, random, this.slots);
    return slots
      ? ok(new FleetDraft(this, slots, this.direction))
      : refuse('no-room', 'The other ships do not fit around these: move one, or clear the sea.');
  }

  /** Turns a ship that is on the sea a quarter clockwise, moving its stern as little as the rules allow. */
  turnPlaced(slot: number): FleetDraft {
    const ship = this.slots[slot];
    if (!ship || slot < this.fixed) return this;
    const lifted = this.pickUp(slot);
    for (const stern of squaresByDistance(ship)) {
      const dropped = lifted.drop(stern, CLOCKWISE[ship.direction]);
      if (dropped.ok) return dropped.value;
    }
    return this;
  }

  /** Lays the whole fleet at random, the ship in hand included. */
  shuffle(random: Random): FleetDraft {
    return new FleetDraft(
      this,
      randomFleet(this.options, random, this.ships.slice(0, this.fixed)),
      this.direction,
    );
  }

  /** Takes every ship off the sea. */
  clear(): FleetDraft {
    const slots = this.slots.map((ship, slot) => (slot < this.fixed ? ship : undefined));
    return new FleetDraft(this, slots, this.direction);
  }
}

function squaresByDistance({ stern }: Placement): Square[] {
  const distance = (square: Square): number =>
    Math.hypot(columnOf(square) - columnOf(stern), rowOf(square) - rowOf(stern));
  return SQUARES.toSorted((a, b) => distance(a) - distance(b));
}
