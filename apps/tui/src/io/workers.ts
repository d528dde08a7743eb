import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { threadsFor, type SpawnWorker } from '@parlour/ai';
import { inLanguage } from '@parlour/client';
import { rewordError, rewordReply } from './missing-part.ts';

/** Starts a thread that thinks for a `Computer`. */
export const spawnWorker: SpawnWorker = inLanguage((onMessage, onError) =>
  new Worker(new URL('worker.js', import.meta.url))
    .on('message', (reply) => onMessage(rewordReply(reply)))
    .on('error', (error) => onError(rewordError(error))),
);

/** How many threads suit this machine. */
export function usualThreads({ hasScreen = false }: { readonly hasScreen?: boolean } = {}): number {
  // A container's limit, where there is one. Without one, this is 0 or a huge number.
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return threadsFor({ cores: availableParallelism(), gigabytes: bytes / 2 ** 30, hasScreen });
}
