import { layShip, squareTowards, type Ship, type ShipKind } from './ship.ts';
import type { Square } from './square.ts';
import type { Sea, Shot } from './types.ts';

/** Every way that a ship of this kind could lie through a square, on these hits alone. */
function berthsThrough(square: Square, kind: ShipKind, hits: readonly Square[]): Ship[] {
  const axes = [
    ['right', 'left'],
    ['down', 'up'],
  ] as const;
  return axes.slice(0, kind.length === 1 ? 1 : 2).flatMap(([direction, back]) =>
    Array.from({ length: kind.length }, (_, steps) => squareTowards(square, back, steps))
      .flatMap((stern) => (stern === undefined ? [] : [layShip(kind, { stern, direction })]))
      .filter(
        ({ squares }) => squares.length === kind.length && squares.every((each) => hits.includes(each)),
      ),
  );
}

/** The part of a sunk ship that all of its possible berths have in common. */
function certainPart({ square, sunk }: Shot, berths: readonly Ship[]): Ship {
  const [first] = berths;
  const squares = first?.squares.filter((each) => berths.every((berth) => berth.squares.includes(each))) ?? [
    square,
  ];
  const [stern = square] = squares;
  return {
    name: sunk?.name ?? '',
    length: squares.length,
    stern,
    direction: first?.direction ?? 'right',
    squares,
  };
}

/**
 * The sunk ships of a sea, from its announced shots alone. Where ships touch, the hits may not show all of one,
 * and then only the squares that it must cover are given.
 */
export function wrecksOf({ shots }: Pick<Sea, 'shots'>): Ship[] {
  const sinkings = shots.flatMap((shot, index) => {
    const hits = shots.slice(0, index + 1).flatMap(({ square, hit }) => (hit ? [square] : []));
    return shot.sunk ? [{ shot, berths: berthsThrough(shot.square, shot.sunk, hits) }] : [];
  });
  // What is certain of one wreck rules out berths of another, which may in turn settle a third.
  for (let round = 0; round < sinkings.length; round++) {
    for (const sinking of sinkings) {
      const taken = sinkings.flatMap((other) =>
        other === sinking ? [] : certainPart(other.shot, other.berths).squares,
      );
      sinking.berths = sinking.berths.filter(({ squares }) => !squares.some((each) => taken.includes(each)));
    }
  }
  return sinkings.map(({ shot, berths }) => certainPart(shot, berths));
}
