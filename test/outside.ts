import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';
import { start } from '../apps/tui/test/command/parlour.ts';

export const ROOT = resolve(import.meta.dirname, '..');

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
  async function pack(...paths) {
    // npm would read every installed package first, which takes longer than the packing.
    const copies = paths.map((path) => join(folder, '.copies', path));
    const filter = (path) => basename(path) !== 'node_modules';
    for (const [index, path] of paths.entries())
      cpSync(join(ROOT, path), copies[index], { recursive: true, filter });
    const names = await run('npm', ['pack', '--silent', ...copies]);
    return names
      .trim()
      .split('\n')
      .map((name) => `./${name}`);
  }
  return { folder, write, run, install, pack };
}

// Trying every square in turn, over and over, plays any game of Othello to its end.
const SQUARES = Array.from('abcdefgh').flatMap((column) =>
  Array.from('12345678', (row) => `${column}${row}\n`),
);
const EVERY_MOVE = SQUARES.join('').repeat(60);

async function lastLineOfAGame({ folder, run }) {
  const printed = await run(
    join(folder, 'node_modules/.bin/parlour'),
    ['play', 'othello', '--seed', '1'],
    EVERY_MOVE,
  );
  return printed.trimEnd().split('\n').at(-1);
}

/** Serves, and gives the page and the first line of an invitation, which needs the database to work. */
async function servedBy({ folder }) {
  const program = join(folder, 'node_modules/.bin/parlour');
  const { url } = JSON.parse(await start(['serve', '--port', '0', '--json'], { program }).until('\n'));
  const invitation = await start(['invite', 'sticks', '--server', url], { program }).until('\n');
  return (await (await fetch(url)).text()) + invitation;
}

/** Checks the command that a project has installed. */
export async function expectWorking(project) {
  expect(await lastLineOfAGame(project)).toMatch(/^Result: (you win|you lose|draw)/);
  expect(await servedBy(project)).toMatch(/<title>Parlour[^]*Invite: http/);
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
