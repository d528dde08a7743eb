import { join } from 'node:path';
import { PROGRESS, type ProgressEntry } from '@parlour/ai/othello/learn';
import { Collection } from '@parlour/engine/saves';
import { FileStore } from '../../../storage/file-store.ts';
import { homeFolder } from '../../../storage/home.ts';

export function openProgress(): Collection<ProgressEntry> {
  return new Collection(PROGRESS, new FileStore(join(homeFolder(), 'progress')));
}
