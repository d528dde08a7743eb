// The large tables sit at fixed addresses, above the static data. Threads share them all, and whatever else a search
// writes is in its thread's workspace.

const KIBIBYTE: usize = 1 << 10;
const MEBIBYTE: usize = 1 << 20;

export const PATTERN_WEIGHTS: usize = MEBIBYTE;
const FIRST_WORKSPACE: usize = 17 * MEBIBYTE;
/** The transposition table comes late, so that memory grows only when a search asks for a large one. */
export const TABLE: usize = 18 * MEBIBYTE;
const OTHER_WORKSPACES: usize = TABLE + 64 * MEBIBYTE;

// The parts of a workspace, each as long as the gap to the next. The evaluation's own parts are in the first.
export const HISTORY: usize = KIBIBYTE;
export const PATH: usize = 2 * KIBIBYTE;
export const MOVE_LISTS: usize = 8 * KIBIBYTE;
export const SUSPENDED_STACK: usize = 128 * KIBIBYTE;
export const LEAF_TABLE: usize = 512 * KIBIBYTE;
export const WORKSPACE_BYTES: usize = MEBIBYTE;

/** Each thread has an instance of the kernel, and so its own copy of this and of every other variable. */
export let workspace: usize = FIRST_WORKSPACE;

/** For a thread that joins the first. They are numbered from 0. */
export function useOtherWorkspace(number: usize): void {
  workspace = OTHER_WORKSPACES + number * WORKSPACE_BYTES;
}

export function reserveMemory(end: usize): void {
  const missingPages = <i32>((end + 0xffff) >> 16) - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
}
