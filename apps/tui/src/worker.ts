import { getEnvironmentData, parentPort } from 'node:worker_threads';
import { serve } from '@parlour/ai/worker';
import { afterLanguage } from '@parlour/client';
import { findFileGame, NAMED_FILES, setNamedFiles, type NamedFiles } from './games/files/state.ts';

setNamedFiles(getEnvironmentData(NAMED_FILES) as NamedFiles | undefined);
const receive = serve((message) => parentPort?.postMessage(message), { findGame: findFileGame });
parentPort?.on('message', afterLanguage(receive));
