import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { givenPath } from '../../scripts/given.ts';
import type * as othello from '../../src/games/othello/index.ts';

/** What every build of `@parlour/ai/othello` has, so that two can be measured in one run. */
export type Build = Pick<typeof othello, 'analyse' | 'bestMove' | 'solve'>;

/** Loads the `dist` folder of another checkout of this package. */
export async function loadBuild(dist: string): Promise<Build> {
  return (await import(pathToFileURL(resolve(givenPath(dist), 'games/othello/index.js')).href)) as Build;
}
