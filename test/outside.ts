import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '..');
export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

// A newcomer's shell has none of the settings that npm, pnpm and turbo hand to their scripts.
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache)$)|pnpm_|TURBO_|INIT_CWD|NODE_(ENV|PATH)|FORCE_COLOR|VITEST)/.test(
        name,
      ),
  ),
);

/** An empty project outside the checkout, removed when the file's tests end. */
export function emptyProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'parlour-outside-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('package.json', '{ "private": true, "type": "module" }');

  const run = (program, args, input = '') =>
    new Promise((done, failed) => {
      // A build of the very same files is not repeated.
      const env = {
        ...cleanEnv,
        PARLOUR_HOME: join(folder, 'home'),
        TURBO_CACHE_DIR: join(ROOT, '.turbo/cache'),
      };
      const child = execFile(program, args, { cwd: folder, env }, (error, stdout) =>
        error ? failed(new Error(`${error.message}\n${stdout}`)) : done(stdout),
      );
      child.stdin.on('error', () => undefined).end(input);
    });
  const install = (...specifiers) => run('npm', ['install', '--prefer-offline', '--no-audit', ...specifiers]);
  const pack = async (path) => `./${(await run('npm', ['pack', '--silent', join(ROOT, path)])).trim()}`;
  return { folder, write, run, install, pack };
}

/** The TypeScript blocks of a package's README. One that names a file is for the browser. */
export function examplesOf(name) {
  const readme = readFileSync(join(ROOT, 'packages', name, 'README.md'), 'utf8');
  return [...readme.matchAll(/```ts ?(\S*)\n([^]*?)```\n(?:\n```text\n([^]*?)```)?/g)].map(
    ([, file, code, output], index) => ({
      file: file || `${name}-${index + 1}.ts`,
      inBrowser: file !== '',
      code,
      output,
    }),
  );
}
