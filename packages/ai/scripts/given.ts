// What scripts and benchmarks are given on their command lines.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unwrap } from '@parlour/engine';
import { readRecords, type GameRecord } from '@parlour/engine/othello/records';

/** A path as it was typed. pnpm runs a script in the package's folder, and not the caller's. */
export function givenPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** The games in some files of records, less any that are refused. */
export function readGames(files: readonly string[]): GameRecord[] {
  return files.flatMap((file) =>
    [...unwrap(readRecords(readFileSync(givenPath(file))))].flatMap((entry) =>
      entry.ok ? [entry.value] : [],
    ),
  );
}
