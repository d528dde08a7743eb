import type { SpawnWorker } from '@parlour/ai';
import { serve } from '@parlour/ai/worker';
import { findFileGame } from '../games/files/state.ts';
import { rewordReply } from './missing-part.ts';

/** Stands in for a `Computer`'s worker where nothing is drawn while it thinks, so that no thread need be started. */
export const inThisThread: SpawnWorker = (onMessage) => ({
  postMessage: serve((reply) => onMessage(rewordReply(reply)), { findGame: findFileGame }),
  terminate: () => undefined,
});
