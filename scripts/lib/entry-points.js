import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The packages that others can install, and their folders. */
export const PUBLISHED = {
  engine: 'packages/engine',
  ai: 'packages/ai',
  online: 'packages/online',
  server: 'apps/server',
};

/**
 * A package's import paths. Each `index.ts` is one, and a game's is named without its `games/`.
 * @param {string} packageFolder
 * @returns {{ path: string, folder: string }[]}
 */
export function entryPoints(packageFolder) {
  return readdirSync(join(packageFolder, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => posix.parse(file.replaceAll('\\', '/')))
    .filter(({ base }) => base === 'index.ts')
    .map(({ dir }) => ({ path: dir === '' ? '.' : `./${dir.replace(/^games\//, '')}`, folder: dir }));
}
