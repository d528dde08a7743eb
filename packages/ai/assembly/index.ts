// The kernel's exports. src/games/othello/kernel/exports.ts describes them to TypeScript.
import { prepareRays } from './board';
import { resetHistory } from './history';
import { prepareLastEmpties } from './last-empties';
import { LEAF_TABLE, reserveMemory, SUSPENDED_STACK, TABLE, workspace } from './layout';
import { resetMoveLists } from './move-list';
import { resetNodes } from './nodes';
import { preparePatterns } from './patterns';
import { clearTable, MAX_WEIGHT_FILE_BYTES, sizeTable } from './table';
import { resetPath } from './team';

export { flips, legalMoves, perft } from './board';
export { evaluate } from './evaluate';
export { useOtherWorkspace } from './layout';
export { nodeCount } from './nodes';
export { search } from './search';
export { sizeTable, tableMove } from './table';
export { joinTeam } from './team';
export { loadWeights, weightFileAddress } from './weights';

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
  resetPath();
}

/** Forgets every earlier search. */
export function reset(tableBits: i32): void {
  sizeTable(tableBits);
  clearTable();
  restart();
}

/** Asyncify's record of where it may save the call stack: the next free byte, then the end. */
export function emptySuspendedStack(): usize {
  const stack = workspace + SUSPENDED_STACK;
  store<usize>(stack, stack + 8);
  store<usize>(stack, workspace + LEAF_TABLE, 4);
  return stack;
}
