/** The most threads that a `Computer` takes. */
export const MAX_THREADS: number = 64;

/** A position has about ten moves to search at once, so more threads than this would mostly repeat each other. */
const MOST_USEFUL = 8;
/** A kernel may grow to 90 MB, and this keeps all of them within a tenth of the memory. */
const GIGABYTES_A_THREAD = 1;
/** Safari and Firefox do not tell, so they are taken for a modest phone. */
const UNKNOWN_GIGABYTES = 3;

/** What is known of the machine. */
export interface Device {
  readonly cores: number;
  readonly gigabytes?: number;
  /** Whether a screen is being drawn, which keeps one core for itself. */
  readonly hasScreen?: boolean;
}

/** How many threads suit a machine: at least 1, and at most 8. */
export function threadsFor({ cores, gigabytes = UNKNOWN_GIGABYTES, hasScreen = false }: Device): number {
  const most = Math.min(cores - Number(hasScreen), gigabytes / GIGABYTES_A_THREAD, MOST_USEFUL);
  return Math.max(1, Math.floor(most) || 1);
}

export function checkThreads(threads: number): number {
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return threads;
  throw new RangeError(`The option threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}.`);
}
