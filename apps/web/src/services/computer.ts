import { Computer, threadsFor, type SpawnWorker } from '@parlour/ai';
import { inLanguage } from '@parlour/client';
import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { watch } from 'vue';

const spawn: SpawnWorker = (onMessage, onError) => {
  const worker = new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => onMessage(data));
  worker.addEventListener('error', () => onError(new Error(t('Its program could not be loaded.'))));
  return worker;
};

// Only Chromium tells its memory, so the DOM's types leave it out.
const { hardwareConcurrency, deviceMemory }: Navigator & { readonly deviceMemory?: number } = navigator;

/** The opponents and advisers. One lasts for the life of the page, which bounds the number of workers. */
export const computer: Computer = new Computer(inLanguage(spawn), {
  threads: threadsFor({ cores: hardwareConcurrency, gigabytes: deviceMemory, hasScreen: true }),
});
watch(currentLocale, () => computer.close(), { flush: 'sync' });
