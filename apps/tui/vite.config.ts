import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type EnvironmentOptions, type Plugin, type Rolldown } from 'vite';
import manifest from './package.json' with { type: 'json' };

// There are two bundles in one folder. The command and the worker are CommonJS, which Node starts sooner. The
// screen is an ES module, as Ink's layout engine awaits at its top level. Only plain data passes between them.

const linkCommand: Plugin = {
  name: 'parlour:link-command',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'command',
  resolveId: (source) => (source === '../screens/start.ts' ? { id: './screen.mjs', external: true } : null),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
  writeBundle: ({ dir = 'dist' }) => chmodSync(join(dir, 'cli.js'), 0o755),
};

// Both bundles have the list of games, but each leaves out the parts that only the other imports. The screen
// keeps plain mode's boards, which it sends to programs that play.
const ownPartsOnly: Plugin = {
  name: 'parlour:own-parts-only',
  enforce: 'pre',
  resolveId(source, importer = '') {
    if (!/tui[\\/]src[\\/]games[\\/](\w+[\\/]index|installed)\.ts$/.test(importer)) return null;
    const others = this.environment.name === 'command' ? /^\..*\/screen\./ : /^\.+\/verbs\//;
    return others.test(source) ? { id: source, external: true } : null;
  },
};

// Ink measures and wraps all its text with these. The stand-ins' own comments say why they are better.
const STAND_INS: Readonly<Record<string, string>> = {
  '@alcalzone/ansi-tokenize': './src/terminal/styled-text.ts',
  'string-width': './src/terminal/width.ts',
  'wrap-ansi': './src/terminal/wrap.ts',
};

const ownText: Plugin = {
  name: 'parlour:own-text',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'screen',
  resolveId(source, importer) {
    const standIn = importer?.includes('node_modules') && STAND_INS[source];
    return standIn ? this.resolve(standIn) : null;
  },
};

function bundle(name: string, rolldownOptions: Rolldown.RolldownOptions): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, conditions: ['@parlour/source', 'node'] },
    build: {
      target: 'node20.19',
      minify: true,
      reportCompressedSize: false,
      // The command is built first.
      emptyOutDir: name === 'command',
      emitAssets: true,
      license: { fileName: `${name}-licences.md` },
      rolldownOptions,
    },
  };
}

const command: Rolldown.RolldownOptions = {
  input: { cli: 'src/cli.ts', worker: 'src/worker.ts' },
  external: ['esbuild'],
  // Gathering modules, as below, means that some lazy imports find their module loaded already.
  checks: { ineffectiveDynamicImport: false },
  output: {
    format: 'cjs',
    entryFileNames: '[name].js',
    chunkFileNames: '[name]-[hash].js',
    // Every file costs time to load, so there is one for help, one for reading a call, and one for plain mode.
    codeSplitting: {
      groups: [
        { name: 'dispatch', test: /(verbs[\\/]dispatch|tui[\\/]src[\\/]games[\\/]list)\.ts$/, priority: 2 },
        { name: 'call', test: /(args[\\/](command|language)|verbs[\\/]mode)\.ts$/, priority: 1 },
        { name: 'plain', test: /tui[\\/]src[\\/](verbs|plain|games[\\/]\w+)[\\/](play|plain)\.ts$/ },
      ],
    },
  },
};

const screen: Rolldown.RolldownOptions = {
  input: { screen: 'src/screens/start.ts' },
  external: ['./devtools.js', 'esbuild'],
  checks: { ineffectiveDynamicImport: false },
  output: {
    entryFileNames: '[name].mjs',
    chunkFileNames: '[name]-[hash].mjs',
    // Left alone, the lazy parts would cut what the first frame needs into fifty files.
    codeSplitting: {
      groups: [
        { name: 'start', test: /screens[\\/]start\.ts$/, priority: 1 },
        { name: 'app', test: /(screens[\\/]run|games[\\/]\w+[\\/]screen)\.tsx$/ },
      ],
    },
  },
};

export default defineConfig({
  plugins: [linkCommand, ownPartsOnly, ownText],
  define: {
    PARLOUR_VERSION: JSON.stringify(manifest.version),
    'process.env.NODE_ENV': '"production"',
  },
  oxc: { jsx: { runtime: 'automatic', development: false } },
  environments: { command: bundle('command', command), screen: bundle('screen', screen) },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.command);
      await builder.build(builder.environments.screen);
    },
  },
});
