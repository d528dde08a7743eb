import { serve } from '@parlour/ai/worker';
import { afterLanguage } from '@parlour/client';

const receive = afterLanguage(
  serve((message) => self.postMessage(message), {
    findGame: async (id) => (await import('../games/files/worker.ts')).findAdded(id),
  }),
);
self.addEventListener('message', ({ data }) => receive(data));
