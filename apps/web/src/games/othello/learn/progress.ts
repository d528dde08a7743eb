import { PROGRESS, type ProgressEntry } from '@parlour/ai/othello/learn';
import { Collection } from '@parlour/engine/saves';
import { browserStore } from '../../../services/browser-store.ts';

export const progress: Collection<ProgressEntry> = new Collection(PROGRESS, browserStore('parlour-progress'));
