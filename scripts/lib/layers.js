// Which code may import which. Each layer lists all that it may not, as a later entry replaces an earlier one.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** @typedef {{ regex: string, message: string, importNamePattern?: string }} Ban */

const GAME = readdirSync(join(ROOT, 'packages/engine/src/games'), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? [entry.name] : []))
  .join('|');
const TUTOR = 'review|learn|study|explorer';

/** @type {(...packages: string[]) => Ban} */
const noPackages = (...packages) => ({
  regex: `^@parlour/(${packages.join('|')})\\b`,
  message: 'Imports point one way: apps, client, ai and online, engine.',
});
/** @type {Ban} */
const NO_DEEP = {
  regex: '/(engine|ai|online|client|server|web|tui)/src/',
  message: "Use the package's exports.",
};
/** @type {Ban} */
const NO_NODE = { regex: '^node:', message: 'This code also runs in a browser.' };
/** @type {Ban[]} */
const NO_GAME = [
  {
    regex: `(games|@parlour/\\w+)/(${GAME})\\b|games/(list|brains|registry)`,
    message: 'Shared code names no game: it is given them.',
  },
  {
    regex: '^@parlour/',
    importNamePattern: `^(games|gameIds|GameId|ShapeOf|(${GAME})Plugin)$`,
    message: 'Shared code names no game: it is given them.',
  },
];
/** @type {Ban} */
const NO_TUTOR = {
  regex: `^\\..*/(${TUTOR})/`,
  message: 'The tutor stands on the opponents, and not they on it.',
};
/** @type {Ban} */
const NO_TOP = {
  regex: '^\\.[./]*/(brain|plugin|list|brains|index|internal)\\.ts$',
  message: "A game's brain, plug-in and entry points gather its parts, so no part imports them.",
};

const APPS = ['web', 'tui', 'server'];
const ENGINE = [NO_DEEP, NO_NODE, noPackages(...APPS, 'client', 'ai', 'online')];
const AI = [NO_DEEP, NO_NODE, noPackages(...APPS, 'client', 'online')];

/**
 * @param {string[]} files Globs, with `!` before those to leave out.
 * @param {Ban[]} bans
 * @returns {object} An override of Oxlint's, which holds for type imports and `import()` too.
 */
function layer(files, bans) {
  return {
    files: files.filter((glob) => !glob.startsWith('!')),
    excludeFiles: files.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    rules: { 'no-restricted-imports': ['error', { patterns: bans }] },
  };
}

export const layers = [
  layer(['packages/engine/src/**'], ENGINE),
  layer(
    ['packages/engine/src/{core,match,session,saves,conformance}/**', '!**/built-in.ts'],
    [...ENGINE, ...NO_GAME],
  ),

  layer(['packages/ai/src/**'], AI),
  layer(['packages/ai/src/{core,auto,arena,worker}/**', '!**/index.ts'], [...AI, ...NO_GAME]),
  layer(['packages/ai/src/games/*/**', '!**/{brain,plugin,index,internal}.ts'], [...AI, NO_TOP, NO_TUTOR]),
  layer([`packages/ai/src/games/*/{${TUTOR.replaceAll('|', ',')}}/**`], [...AI, NO_TOP]),

  layer(['packages/online/src/**'], [NO_DEEP, NO_NODE, noPackages(...APPS, 'client', 'ai'), ...NO_GAME]),
  layer(['packages/client/src/**'], [NO_DEEP, NO_NODE, noPackages(...APPS), ...NO_GAME]),

  layer(['apps/*/src/**'], [NO_DEEP]),
  layer(
    [
      'apps/*/src/**',
      '!apps/*/src/games/*/**',
      '!apps/*/src/games/list.ts',
      '!apps/*/src/{main.ts,cli.ts,screens/run.tsx}',
    ],
    [NO_DEEP, ...NO_GAME],
  ),
];
