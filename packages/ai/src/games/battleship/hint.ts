import { createRandom, t, type Prompt } from '@parlour/engine';
import {
  FleetDraft,
  placingMove,
  squareName,
  type Battleship,
  type Square,
} from '@parlour/engine/battleship';
import type { Hint } from '../../core/brain.ts';
import { expertShot } from './expert.ts';
import { formatChance, isCertain } from './format.ts';
import { heatMap } from './heat-map.ts';
import { placingHint } from './placing-hint.ts';

/** Chances this close are within the error of the map. */
const TOO_CLOSE_TO_CALL = 0.01;

function describeShot(square: Square, chance: number, bestChance: number): string {
  const values = { square: squareName(square), chance: formatChance(chance) };
  if (isCertain(chance)) return t('Fire at {square}: a ship must be there.', values);
  if (bestChance === 0)
    return t('Fire at {square}: the salvo already aims at every square that could hold a ship.', values);
  return bestChance - chance < TOO_CLOSE_TO_CALL
    ? t('Fire at {square}: it hits {chance} of the time, about as good a chance as any.', values)
    : t('Fire at {square}: it hits {chance} of the time, and does most to narrow the search.', values);
}

/** What `expert` would do. That is not always the likeliest square, as a miss can be worth having. */
export function battleshipHint({ view, seed }: Prompt<Battleship>): Hint<Battleship> | undefined {
  if (view.stage === 'over') return undefined;
  if (view.stage === 'placing') {
    const hint = placingHint(FleetDraft.start(view), seed);
    return hint && { move: placingMove(hint.ship), text: hint.text };
  }
  const square = expertShot(view, createRandom(seed));
  const { chances, best } = heatMap({ view, seat: view.turn });
  const text = describeShot(square, chances[square] ?? 0, chances[best] ?? 0);
  return { move: { type: 'fire', square }, text };
}
