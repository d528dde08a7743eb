import type { GamePlugin } from '@parlour/ai';
import type { CompiledFile } from '@parlour/client/game-file';

/** A game file, compiled for Node or for a browser. */
export interface Script extends CompiledFile {
  readonly code: string;
  readonly css: string;
  /** The paths of the files that it was made from. */
  readonly inputs: readonly string[];
}

/** A file that the person named. */
export interface NamedFile {
  /** As they typed it. */
  readonly typed: string;
  readonly path: string;
  /** The last version that loaded, if any did. */
  readonly loaded?: { readonly id: string; readonly script: Script } | undefined;
  /** What is wrong with it as it stands. */
  readonly problem?: string | undefined;
  /** The files in which a change matters. */
  readonly inputs: readonly string[];
}

/** The game files of this run. */
export interface NamedFiles {
  readonly files: readonly NamedFile[];
  /** Set if Parlour's own games are left out. */
  readonly isOnly: boolean;
}

/** The name of a global, which the screen's bundle shares with the command's, and of each new worker's environment data. */
export const NAMED_FILES = 'parlour:game-files';

/** There are none unless a file was named, and then no more of this folder is loaded. */
export function namedFiles(): NamedFiles | undefined {
  return Reflect.get(globalThis, NAMED_FILES) as NamedFiles | undefined;
}

export function setNamedFiles(named: NamedFiles | undefined): void {
  Reflect.set(globalThis, NAMED_FILES, named);
}

/** The file that a game came from, if it came from one. */
export function fileOf(game: string): NamedFile | undefined {
  return namedFiles()?.files.find(({ loaded }) => loaded?.id === game);
}

/** Gives a worker the game of a file. */
export async function findFileGame(game: string): Promise<GamePlugin | undefined> {
  const script = fileOf(game)?.loaded?.script;
  return script && (await import('./run.ts')).runOnce(script);
}
