import { STUDIES, type Study } from '@parlour/engine/othello/study';
import { Collection } from '@parlour/engine/saves';
import { browserStore } from '../../../services/browser-store.ts';

export const studies: Collection<Study> = new Collection(STUDIES, browserStore('parlour-studies'));
