import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { ok, refuse, type Result } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { checkRecordsSize, wthorKind, type RecordFile } from '@parlour/engine/othello/records';
import { MAX_RECORDS_SIZE } from '@parlour/engine/othello/records/internal';
import { readFileBytes } from '../../../storage/read.ts';

const GAME_FILE = /\.(?:wtb|ggf|pgn|sgf|txt)$/i;
const NAME_FILE = /\.(?:jou|trn)$/i;

async function filesIn(folder: string, pattern: RegExp): Promise<string[] | undefined> {
  const names = await readdir(folder).catch(() => undefined);
  return names
    ?.filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Reads files of games, each once. A folder stands for those in it, and WTHOR's name files come with its games. */
export async function readGameFiles(given: readonly string[]): Promise<Result<RecordFile[]>> {
  const paths = new Map<string, string>();
  for (const path of given) {
    const inside = await filesIn(path, GAME_FILE);
    if (inside?.length === 0)
      return refuse('no-game', '{folder} has no file that ends in .wtb, .ggf, .pgn, .sgf or .txt.', {
        folder: printable(path),
      });
    for (const each of inside ?? [path]) paths.set(resolve(each), each);
  }
  const files: RecordFile[] = [];
  let size = 0;
  // The loop also takes in the name files that are added during it.
  for (const path of paths.values()) {
    const read = await readFileBytes(path, MAX_RECORDS_SIZE);
    if (!read.ok) return read;
    const fits = checkRecordsSize((size += read.value.length));
    if (!fits.ok) return fits;
    files.push({ name: basename(path), bytes: read.value });
    if (wthorKind(read.value) !== 'games') continue;
    for (const names of (await filesIn(dirname(path), NAME_FILE)) ?? []) paths.set(resolve(names), names);
  }
  return ok(files);
}
