import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './run.js';

const STAMPS = join(ROOT, 'node_modules/.cache/parlour');
const NOT_SOURCE = /^(\..*|node_modules|dist|generated|test|test-results|bench)$/;
const MANIFESTS = ['pnpm-lock.yaml', 'pnpm-workspace.yaml'];

/**
 * @param {string} path
 * @returns {string[]} The name, size and time of each source file at or under the path.
 */
function describeFiles(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => describeFiles(join(path, name)));
}

/**
 * Does a step unless its output exists and its inputs are as they were when it last succeeded. Asking pnpm and
 * turbo the same question takes seconds.
 * @param {{ name: string, inputs: readonly string[], output: string }} step
 * @param {() => void} action
 * @returns {void}
 */
function unlessFresh({ name, inputs, output }, action) {
  const stamp = join(STAMPS, name);
  const files = inputs.flatMap((input) => describeFiles(join(ROOT, input)));
  const fingerprint = createHash('sha256').update(files.join('\n')).digest('hex');
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint)
    return;
  action();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, fingerprint);
}

/** @returns {void} */
export function install() {
  unlessFresh({ name: 'install', inputs: MANIFESTS, output: 'packages/engine/node_modules' }, () => {
    console.error('Installing dependencies...');
    pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'], {
      quiet: true,
    });
  });
}

/**
 * Installs and builds the command, and the web app that it serves, if they are out of date. It writes nothing to stdout.
 * @returns {void}
 */
export function buildProgram() {
  const inputs = [...MANIFESTS, 'tsconfig.base.json', 'packages', 'apps'];
  unlessFresh({ name: 'program', inputs, output: 'apps/tui/dist' }, () => {
    install();
    console.error('Building Parlour...');
    pnpm(['exec', 'turbo', 'run', 'build', '--filter=@parlour/tui'], { quiet: true });
  });
}
