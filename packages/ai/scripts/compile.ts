import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MAX_PAGES } from '../src/games/othello/kernel/exports.ts';

const ASSEMBLY = fileURLToPath(new URL('../assembly/', import.meta.url));
// The tools run as programs, because tsx would spend longer reading them than they spend compiling.
const ASC = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
const WASM_OPT = join(dirname(createRequire(ASC).resolve('binaryen')), 'bin', 'wasm-opt');

// `--debug` and `-g` keep function names, which make profiles readable for about a kilobyte.
const ASC_FLAGS = ['--runtime', 'stub', '--enable', 'simd', '--noAssert', '--use', 'abort=', '--debug'];
/** A thread that joins a search makes a new instance over memory that is in use, so that must not zero anything. */
const MEMORY_FLAGS = [
  '--importMemory',
  '--zeroFilledMemory',
  '--memoryBase',
  '1024',
  '--maximumMemory',
  `${MAX_PAGES}`,
];
const FEATURES = ['simd', 'bulk-memory', 'sign-ext', 'mutable-globals', 'nontrapping-float-to-int'];
/** The limit is large enough for move generation and flips, which V8 does not inline by itself. */
const OPTIMISE = [
  '--low-memory-unused',
  '--zero-filled-memory',
  '--flexible-inline-max-function-size=400',
  '-O3',
  '-O3',
  '-g',
];

/**
 * Compiles an entry file under assembly/ to WebAssembly. If it is `suspendable`, Asyncify rewrites the functions
 * that can reach the host's `checkpoint`, so that their call stack can be saved and restored.
 */
export function compile(entry: string, { suspendable }: { suspendable: boolean }): Uint8Array<ArrayBuffer> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-kernel-'));
  const file = join(folder, 'kernel.wasm');
  const run = (...command: string[]): void => {
    // Compiling the tools' own WebAssembly well would take longer than their work does.
    execFileSync(process.execPath, ['--liftoff-only', ...command], {
      cwd: ASSEMBLY,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  };
  try {
    run(ASC, entry, '--outFile', file, ...ASC_FLAGS, ...MEMORY_FLAGS);
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    run(WASM_OPT, file, '-o', file, ...features, ...(suspendable ? ['--asyncify'] : []), ...OPTIMISE);
    return new Uint8Array(readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
