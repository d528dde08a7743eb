/** The exports of assembly/index.ts, and those that Asyncify adds. Bitboards cross as `bigint`. */
export interface KernelExports {
  readonly memory: { readonly buffer: ArrayBufferLike };
  prepare(): void;
  weightFileAddress(): number;
  loadWeights(): number;
  reset(tableBits: number): void;
  restart(): void;
  joinTeam(): void;
  useOtherWorkspace(number: number): void;
  sizeTable(tableBits: number): void;
  flips(own: bigint, other: bigint, square: number): bigint;
  legalMoves(own: bigint, other: bigint): bigint;
  perft(own: bigint, other: bigint, depth: number): number;
  evaluate(own: bigint, other: bigint): number;
  search(own: bigint, other: bigint, alpha: number, beta: number, depth: number, selectivity: number): number;
  tableMove(own: bigint, other: bigint): number;
  nodeCount(): number;
  emptySuspendedStack(): number;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

// These mirror assembly/score.ts.
export const DISC: number = 16;
export const MAX_SCORE: number = 64 * DISC;
export const INFINITE: number = MAX_SCORE + DISC;
export const FULL_WIDTH: number = 3;

// These follow from assembly/layout.ts. A mebibyte is sixteen pages.
export const OTHER_WORKSPACES: number = 63;
export const STATIC_PAGES: number = 16;
export const MAX_PAGES: number = 16 * (18 + 64 + OTHER_WORKSPACES);
