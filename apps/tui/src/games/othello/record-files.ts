import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ok, type Result } from '@parlour/engine';
import { wthorKind, type RecordFile } from '@parlour/engine/othello/records';
import { MAX_RECORDS_SIZE } from '@parlour/engine/othello/records/internal';
import { readFileBytes, type ReadRefusal } from '../../storage/read.ts';

const NAME_FILE = /\.(?:jou|trn)$/i;
const USUAL_NAME_FILE = /^wthor\./i;
// The format counts names in 16 bits, so a real name file is smaller than this.
const MAX_NAME_FILE_SIZE = 2_000_000;

/** A file of games and, if it is a WTHOR database, the name files beside it. Without those, players get numbers. */
export async function withNameFiles(path: string, bytes: Uint8Array): Promise<RecordFile[]> {
  const files: RecordFile[] = [{ name: basename(path), bytes }];
  if (wthorKind(bytes) !== 'games') return files;
  const folder = dirname(path);
  const neighbours = await readdir(folder).catch(() => []);
  // The last of each kind counts, and that should be the one with the usual name.
  const isUsual = (name: string): number => Number(USUAL_NAME_FILE.test(name));
  const nameFiles = neighbours.filter((name) => NAME_FILE.test(name)).sort((a, b) => isUsual(a) - isUsual(b));
  for (const name of nameFiles) {
    const read = await readFileBytes(join(folder, name), MAX_NAME_FILE_SIZE);
    if (read.ok && wthorKind(read.value) === 'names') files.push({ name, bytes: read.value });
  }
  return files;
}

/** Reads a path into what `readRecords` takes. */
export async function readRecordFiles(path: string): Promise<Result<RecordFile[], ReadRefusal>> {
  const read = await readFileBytes(path, MAX_RECORDS_SIZE);
  return read.ok ? ok(await withNameFiles(path, read.value)) : read;
}
