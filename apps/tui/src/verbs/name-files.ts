import { resolve } from 'node:path';
import { GameFiles } from '../games/files/game-files.ts';
import type { FileFlags } from '../games/files/names.ts';
import { badInput } from '../io/command-error.ts';
import { warn } from '../io/output.ts';

/** Installs the games of a call's files. It gives the call's words, with the game's id at the `place` of a path. */
export async function installFiles(
  { paths, isOnly, words }: FileFlags,
  place: number,
  isQuiet: boolean,
): Promise<string[]> {
  const operand = words[place];
  const files = await GameFiles.open([...paths, ...(operand === undefined ? [] : [operand])], isOnly);
  const named = files.snapshot().find(({ path }) => operand !== undefined && path === resolve(operand));
  // With no game to play, or none at all, there is nothing for the command to go on with.
  const isStuck = named ? !named.loaded : isOnly && !files.snapshot().some(({ loaded }) => loaded);
  if (isStuck) throw badInput(files.problems.join('\n'));
  if (!isQuiet) files.problems.forEach((problem) => warn(problem));
  return words.map((word, index) => (index === place ? (named?.loaded?.id ?? word) : word));
}
