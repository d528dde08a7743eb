import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { FileStore } from './file-store.ts';
import { Library } from './saves.ts';

/** The folder for saved games and settings. It is made when something is first written to it. */
export function homeFolder(): string {
  const chosen = process.env.PARLOUR_HOME;
  return chosen ? resolve(chosen) : envPaths('parlour', { suffix: '' }).data;
}

export function openLibrary(): InstanceType<typeof Library> {
  return new Library(new FileStore(join(homeFolder(), 'games')));
}

/** Whether a word could be the id of a saved game. Such a word cannot lead out of the folder. */
export function isSaveId(word: string): boolean {
  return /^[0-9a-z][0-9a-z-]*$/.test(word) && word.length <= 40;
}

/** Where the seats of live games are kept. It does not exist until one has been played. */
export function ticketFolder(): string {
  return join(homeFolder(), 'live');
}
