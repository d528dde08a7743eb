import { t } from '@parlour/engine';
import { squareName, type Sea, type Ship, type Square } from '@parlour/engine/battleship';

/** A square of a sea as a screen reader says it: "C7, cruiser, hit". It tells no more than the sea holds. */
export function describeSquare({ ships, shots }: Pick<Sea, 'ships' | 'shots'>, square: Square): string {
  const ship = ships?.find(({ squares }) => squares.includes(square));
  const shot = shots.find((each) => each.square === square);
  const result =
    shot &&
    (shot.sunk ? t('hit, sank the {ship}', { ship: t(shot.sunk.name) }) : shot.hit ? t('hit') : t('miss'));
  const parts = [ship && t(ship.name), result].filter(Boolean);
  return [squareName(square), ...(parts.length > 0 ? parts : [ships ? t('water') : t('not tried')])].join(
    ', ',
  );
}

/** The way that a ship faces, as a value for a sentence. */
export function directionName(direction: Ship['direction']): string {
  return t('{direction, select, up {up} down {down} left {left} other {right}}', { direction });
}
