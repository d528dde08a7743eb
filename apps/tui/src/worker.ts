import { parentPort } from 'node:worker_threads';
import { serve } from '@parlour/ai/worker';
import { afterLanguage } from '@parlour/client';
import { findFileGame } from './games/files/state.ts';

const receive = serve((message) => parentPort?.postMessage(message), { findGame: findFileGame });
parentPort?.on('message', afterLanguage(receive));
