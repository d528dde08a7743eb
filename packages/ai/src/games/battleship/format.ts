import { percentOf } from '@parlour/engine/internal';

const ROUNDING_ERROR = 1e-9;

export const isCertain = (chance: number): boolean => chance >= 1 - ROUNDING_ERROR;

/** A chance from 0 to 1 as a whole percentage. What is merely near 0 or 1 reads `<1%` or `>99%`. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${percentOf(1)}`;
  if (chance >= 0.995 && !isCertain(chance)) return `>${percentOf(99)}`;
  return percentOf(Math.round(chance * 100));
}
