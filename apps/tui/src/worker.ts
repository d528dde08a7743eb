import { parentPort } from 'node:worker_threads';
import { serve } from '@parlour/ai/worker';
import { afterLanguage } from '@parlour/client';

parentPort?.on('message', afterLanguage(serve((message) => parentPort?.postMessage(message))));
