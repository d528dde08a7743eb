import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PROGRESS, type ProgressEntry } from '@parlour/ai/othello/learn';
import { STUDIES, type Study } from '@parlour/engine/othello/study';
import { Collection } from '@parlour/engine/saves';
import { writeAtomically } from '../../storage/atomic.ts';
import { FileStore } from '../../storage/file-store.ts';
import { homeFolder } from '../../storage/home.ts';
import { causeOf } from '../../storage/system-error.ts';

export function openProgress(): Collection<ProgressEntry> {
  return new Collection(PROGRESS, new FileStore(join(homeFolder(), 'progress')));
}

export function openStudies(): Collection<Study> {
  return new Collection(STUDIES, new FileStore(join(homeFolder(), 'studies'), STUDIES.maxLength));
}

/** One of the explorer's indexes on disk. */
export interface IndexFile {
  read(): Promise<Uint8Array | undefined>;
  write(bytes: Uint8Array | undefined): Promise<void>;
}

export function indexFile(name: string): IndexFile {
  const path = join(homeFolder(), 'explorer', name);
  return {
    read: () => readFile(path).catch(() => undefined),
    async write(bytes) {
      try {
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
        await (bytes ? writeAtomically(path, bytes) : rm(path, { force: true }));
      } catch (cause) {
        throw new Error(causeOf(cause), { cause });
      }
    },
  };
}
