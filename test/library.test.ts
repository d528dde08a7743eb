import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { build, preview } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { newProfile } from '../apps/web/test/support/app.ts';
import { entryPoints, PUBLISHED } from '../scripts/lib/entry-points.js';
import { emptyProject, examplesOf, ROOT } from './outside.ts';

const { folder, write, run, install, pack } = emptyProject();
const examples = [...examplesOf('engine'), ...examplesOf('ai')];
const FIRST_MOVE = /^(d3|c4|f5|e6)$/;
// Vite writes to the settings that it is given, so each build needs its own.
const viteProject = () => ({ root: folder, configFile: false, logLevel: 'silent' });
let tarballs;

beforeAll(async () => {
  tarballs = await pack(...Object.values(PUBLISHED));
  await install(...tarballs, 'ws', '@types/ws', '@types/node@20');
  for (const file of ['rules.ts', 'worker.ts', 'main.ts'])
    cpSync(join(ROOT, 'examples/connect-four', file), join(folder, 'connect-four', file));
  for (const { file, code } of examples) write(file, code);
  write(
    'tsconfig.json',
    JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2023', types: ['node'] },
    }),
  );
  await run(join(ROOT, 'node_modules/.bin/tsc'), []);
});

test.each(examples.filter((example) => !example.inBrowser))(
  'the example $file runs in Node',
  async ({ file, output }) => {
    const printed = await run(process.execPath, [file.replace(/ts$/, 'js')]);
    if (output) expect(printed).toBe(output);
    else expect(printed.trim()).toMatch(FIRST_MOVE);
  },
);

test('Connect Four, defined outside, gets an opponent in a worker, a save and a live game', async () => {
  const printed = await run(process.execPath, ['connect-four/main.js']);
  expect(printed).toBe('Broken laws: 0\nAgainst the computer: You lose\nLive: You win.\n');
});

test('the examples run in a Vite build, in the page and in a worker', async () => {
  write('index.html', '<script type="module">await import("./ai-1.ts"); await import("./page.ts");</script>');
  await build(viteProject());
  const server = await preview({ ...viteProject(), preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const profile = await newProfile();
  onTestFinished(() => profile.close());

  const page = await profile.newPage();
  const printed = [];
  page.on('console', (message) => message.type() === 'log' && printed.push(message.text()));
  page.on('pageerror', (error) => printed.push(error.message));
  await page.goto(server.resolvedUrls.local[0]);
  await expect.poll(() => printed.length, { timeout: 60_000 }).toBe(2);
  expect(printed).toEqual([expect.stringMatching(FIRST_MOVE), expect.stringMatching(FIRST_MOVE)]);
});

test.each(['dice', 'sticks', 'battleship', 'othello'])(
  '%s and Match add at most 10 kB gzipped to a bundle',
  async (game) => {
    write(
      `${game}.js`,
      `import * as rules from '@parlour/engine/${game}'; import { Match } from '@parlour/engine'; console.log(rules, Match);`,
    );
    const { output } = await build({
      ...viteProject(),
      build: { write: false, rolldownOptions: { input: join(folder, `${game}.js`) } },
    });
    const bundle = output.map((chunk) => chunk.code).join('');
    expect(bundle).toContain(`id:\`${game}\``);
    const bytes = gzipSync(bundle).length;
    console.log(`${game}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(10_000);
  },
);

test.each(Object.keys(PUBLISHED))('publint and attw pass the packed %s', async (name) => {
  const tarball = tarballs.find((each) => each.includes(`parlour-${name}-`));
  const paths = entryPoints(join(ROOT, PUBLISHED[name])).map(({ path }) => path);
  const bytes = new Uint8Array(readFileSync(join(folder, tarball)));
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true })).messages).toEqual([]);

  const { types, entrypoints, problems } = await checkPackage(createPackageFromTarballData(bytes), {
    entrypoints: paths,
  });
  expect([types.kind, Object.keys(entrypoints)]).toEqual(['included', paths]);
  // The packages are ES modules only.
  expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual(
    [],
  );
});
