import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire, SourceMap, type SourceMapPayload } from 'node:module';
import { basename, dirname, resolve } from 'node:path';
import { HOST_MODULES } from '@parlour/client/game-file';
import { printable } from '@parlour/engine/internal';
import { build, type BuildFailure, type OnLoadResult, type Plugin } from 'esbuild';
import type { Script } from './state.ts';

type Platform = 'node' | 'browser';

/** What the apps lend to a game, so that it need install none of them. One that this app lacks is empty. */
const LENT = /^(@parlour\/(engine|ai|web|tui)|vue|ink|react(\/jsx-runtime)?)$/;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

const lentModules: Plugin = {
  name: 'lent',
  setup(bundler) {
    bundler.onResolve({ filter: LENT }, ({ path }) => ({ path, namespace: 'lent' }));
    bundler.onLoad({ filter: /./, namespace: 'lent' }, ({ path }) => ({
      contents: `module.exports = globalThis.${HOST_MODULES}[${JSON.stringify(path)}] ?? {};`,
    }));
  },
};

/** The part of Vue's compiler that is used. It comes from the game's own folder, as few games need it. */
interface VueCompiler {
  parse(text: string, options: object): { descriptor: VueFile; errors: Error[] };
  compileScript(file: VueFile, options: object): { content: string };
  compileStyle(options: object): { code: string };
}

interface VueFile {
  readonly styles: readonly { readonly content: string; readonly scoped?: boolean }[];
}

function vueCompilerFor(path: string): VueCompiler {
  try {
    return createRequire(path)('vue/compiler-sfc') as VueCompiler;
  } catch (cause) {
    throw new Error('A .vue file needs the compiler of Vue: run "npm install vue" beside it.', { cause });
  }
}

/** Compiles a `<script setup>` component, or with a suffix, its styles. */
async function compileVue(filename: string, suffix: string): Promise<OnLoadResult> {
  const vue = vueCompilerFor(filename);
  const { descriptor, errors } = vue.parse(await readFile(filename, 'utf8'), { filename });
  if (errors[0]) throw errors[0];
  const id = `data-v-${hashOf(filename)}`;
  const styles = descriptor.styles.map(({ content, scoped }) => ({ source: content, filename, id, scoped }));
  if (suffix)
    return { loader: 'css', contents: styles.map((style) => vue.compileStyle(style).code).join('\n') };
  const options = { id, inlineTemplate: true, isProd: true, genDefaultAs: 'component', sourceMap: true };
  const { content, map } = vue.compileScript(descriptor, options) as { content: string; map?: object };
  const lines = [
    content,
    `import ${JSON.stringify(`./${basename(filename)}?style`)};`,
    `export default Object.assign(component, { __scopeId: '${id}' });`,
    map
      ? `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`
      : '',
  ];
  return { loader: 'ts', contents: lines.join('\n') };
}

const vueFiles = (platform: Platform): Plugin => ({
  name: 'vue',
  setup(bundler) {
    bundler.onLoad({ filter: /\.vue$/ }, ({ path, suffix }) =>
      platform === 'browser' ? compileVue(path, suffix) : { contents: 'export default {};' },
    );
  },
});

function sourcesOf(code: string, payload: SourceMapPayload): string[] {
  const map = new SourceMap(payload);
  return code.split('\n').map((line, index) => {
    const entry = map.findEntry(index, line.length);
    const isOwn = 'originalSource' in entry && !/^lent:|node_modules/.test(entry.originalSource);
    return isOwn ? `${entry.originalSource}:${entry.originalLine + 1}` : '';
  });
}

/** A file that could not be compiled. */
export class CompileError extends Error {
  /** The files in which a change might mend it. */
  readonly inputs: readonly string[];

  constructor(path: string, { errors }: BuildFailure) {
    const [{ location, text } = { location: null, text: '' }] = errors;
    super(printable(`${location ? `${location.file}:${location.line}` : basename(path)}: ${text}`));
    this.inputs = errors.flatMap((each) => (each.location ? resolve(dirname(path), each.location.file) : []));
  }
}

/** Makes one script of a game file and all that it imports. Nothing is written to disk. */
export async function compile(path: string, platform: Platform): Promise<Script> {
  const folder = dirname(path);
  const { outputFiles, metafile } = await build({
    entryPoints: { game: path },
    absWorkingDir: folder,
    outdir: folder,
    write: false,
    bundle: true,
    platform,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [lentModules, vueFiles(platform)],
  }).catch((error: unknown) => {
    throw error instanceof Error && 'errors' in error ? new CompileError(path, error as BuildFailure) : error;
  });
  const output = (name: string): string =>
    outputFiles.find((file) => basename(file.path) === name)?.text ?? '';
  const [code, css] = [output('game.js'), output('game.css')];
  const sources = sourcesOf(code, JSON.parse(output('game.js.map')) as SourceMapPayload);
  const ownInputs = Object.keys(metafile.inputs).filter((input) => !/^lent:|node_modules|\?/.test(input));
  return {
    name: basename(path),
    script: `game-${hashOf(code + css + sources.join())}.js`,
    inputs: ownInputs.map((input) => resolve(folder, input)),
    ...{ code, css, sources },
  };
}
