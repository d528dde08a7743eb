import { Computer } from '@parlour/ai';
import { MAX_THREADS } from '@parlour/ai/internal';
import { inThisThread } from '../io/this-thread.ts';
import { spawnWorker, usualThreads } from '../io/workers.ts';
import type { Call, Flag } from './command.ts';

export const THREADS_FLAG: Flag = {
  name: 'threads',
  value: 'N',
  help: 'How many cores to use; usually all, up to 8. Exact scores and reviews are the same on any number.',
};

/** What `--threads` asks for, or else what suits the machine. */
export function chooseThreads(call: Call, usual: number = usualThreads()): number {
  return call.integer('threads', 1, MAX_THREADS) ?? usual;
}

/** Lends a computer with this many threads, and ends them afterwards. With one, it starts no worker. */
export async function withComputer(
  threads: number,
  work: (computer: Computer) => Promise<void>,
): Promise<void> {
  const computer = new Computer(threads === 1 ? inThisThread : spawnWorker, { threads });
  try {
    await work(computer);
  } finally {
    computer.close();
  }
}
