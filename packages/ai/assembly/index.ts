// The kernel's exports. src/games/othello/kernel/exports.ts describes them to TypeScript.
import { prepareRays } from './board';
import { resetHistory } from './history';
import { prepareLastEmpties } from './last-empties';
import { reserveMemory, TABLE } from './layout';
import { resetMoveLists } from './move-list';
import { resetNodes } from './nodes';
import { preparePatterns } from './patterns';
import { resetTable } from './table';

export { flips, legalMoves, perft } from './board';
export { evaluate } from './evaluate';
export { nodeCount } from './nodes';
export { search } from './search';
export { tableMove } from './table';
export { loadWeights, weightFileAddress } from './weights';

const MAX_WEIGHT_FILE_BYTES: usize = 5 << 20;
const SUSPENDED_STACK_BYTES: i32 = 1 << 17;
const SUSPENDED_STACK: usize = memory.data(SUSPENDED_STACK_BYTES, 16);

export function prepare(): void {
  reserveMemory(TABLE + MAX_WEIGHT_FILE_BYTES);
  prepareRays();
  prepareLastEmpties();
  preparePatterns();
}

/** Makes ready for a search that may use what the table holds, even if the last one was abandoned. */
export function restart(): void {
  resetHistory();
  resetMoveLists();
  resetNodes();
}

/** Forgets every earlier search. */
export function reset(tableBits: i32): void {
  resetTable(tableBits);
  restart();
}

/** Asyncify's record of where it may save the call stack: the next free byte, then the end. */
export function emptySuspendedStack(): usize {
  store<usize>(SUSPENDED_STACK, SUSPENDED_STACK + 8);
  store<usize>(SUSPENDED_STACK, SUSPENDED_STACK + SUSPENDED_STACK_BYTES, 4);
  return SUSPENDED_STACK;
}
