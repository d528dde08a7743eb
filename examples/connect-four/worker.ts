import { parentPort } from 'node:worker_threads';
import { searchBot } from '@parlour/ai';
import { serve } from '@parlour/ai/worker';
import { connectFour } from './rules.js';

const bots = { [connectFour.id]: { strong: searchBot(connectFour, { playouts: 2000 }) } };
parentPort?.on(
  'message',
  serve((message) => parentPort?.postMessage(message), { bots }),
);
