// The large tables sit at fixed addresses, above the static data.

const MEBIBYTE: usize = 1 << 20;

export const PATTERN_WEIGHTS: usize = MEBIBYTE;
export const LEAF_TABLE: usize = 17 * MEBIBYTE + MEBIBYTE / 2;
/** The transposition table comes last, so that memory grows only when a search asks for a large one. */
export const TABLE: usize = 18 * MEBIBYTE;

export function reserveMemory(end: usize): void {
  const missingPages = <i32>((end + 0xffff) >> 16) - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
}
