import { serve } from '@parlour/ai/worker';
import { afterLanguage } from '@parlour/client';

const receive = afterLanguage(serve((message) => self.postMessage(message)));
self.addEventListener('message', ({ data }) => receive(data));
