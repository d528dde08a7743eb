import { parentPort } from 'node:worker_threads';
import { serve } from '../../src/worker/index.ts';

parentPort?.on(
  'message',
  serve((message) => parentPort?.postMessage(message)),
);
