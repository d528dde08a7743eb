// What the kernel needs from its host. Browsers, workers and Node all have it, but type it differently.
import { msg, t } from '@parlour/engine';
import { MAX_PAGES, STATIC_PAGES } from './exports.ts';

interface Port {
  onmessage: (() => void) | null;
  postMessage(message: undefined): void;
  close(): void;
}

interface Platform {
  readonly WebAssembly?: {
    validate(binary: Uint8Array): boolean;
    compile(binary: Uint8Array): Promise<object>;
    instantiate(module: object, imports: object): Promise<{ exports: unknown }>;
    readonly Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => object;
  };
  readonly MessageChannel: new () => { port1: Port; port2: Port };
  readonly DecompressionStream?: unknown;
  readonly SharedArrayBuffer?: unknown;
  readonly crossOriginIsolated?: boolean;
  readonly setImmediate?: (callback: () => void) => unknown;
}

const platform = globalThis as unknown as Platform;

const NO_WEBASSEMBLY = msg(
  'The Othello engine cannot run here: WebAssembly is missing or switched off, as it is in some security modes.',
);
/** The smallest module that needs SIMD: it declares the type of a function that returns a 128-bit vector. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

/** Why the kernel cannot run on this host, if it cannot. */
export function whatIsMissing(): string | undefined {
  if (!platform.WebAssembly) return t(NO_WEBASSEMBLY);
  if (!platform.WebAssembly.validate(new Uint8Array(SIMD_PROBE)))
    return t(
      'The Othello engine cannot run here: it needs WebAssembly SIMD, which takes Chrome 91, Firefox 113, Safari 16.4 or later, and a processor that has it.',
    );
  return platform.DecompressionStream
    ? undefined
    : t(
        'The Othello engine cannot run here: it needs DecompressionStream, which takes Chrome 91, Firefox 113, Safari 16.4 or later.',
      );
}

/** Node can always share memory between threads, and a page can if it is isolated from other sites. */
export function canShareMemory(): boolean {
  return platform.SharedArrayBuffer !== undefined && platform.crossOriginIsolated !== false;
}

/** A compiled module and the memory that it runs in. If that is shared, they can be posted to another thread. */
export interface Program {
  readonly module: object;
  readonly memory: object;
}

function webAssembly(): NonNullable<Platform['WebAssembly']> {
  if (!platform.WebAssembly) throw new Error(t(NO_WEBASSEMBLY));
  return platform.WebAssembly;
}

/** Shared memory has its full size from the start, and takes up room only where it is written. */
export async function programOf(binary: Uint8Array, shared = false): Promise<Program> {
  const module = await webAssembly().compile(binary);
  const initial = shared ? MAX_PAGES : STATIC_PAGES;
  return { module, memory: new (webAssembly().Memory)({ initial, maximum: MAX_PAGES, shared }) };
}

export async function instantiate({ module, memory }: Program, checkpoint: () => void): Promise<unknown> {
  return (await webAssembly().instantiate(module, { env: { memory }, host: { checkpoint } })).exports;
}

/** How long the event loop may be kept waiting. Suspending changes no result, so the clock can decide it. */
export const MAX_BLOCKING_MS: number = 10;

/** Lets waiting messages and timers run. `setTimeout` would do, but browsers stretch it to 4 ms or far more. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (platform.setImmediate) {
      platform.setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new platform.MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** `Response` would collect the stream in a line, but makes Node load its whole HTTP client first. */
export async function gunzip(compressed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new DecompressionStream('gzip');
  const writer = stream.writable.getWriter();
  const reader: ReadableStreamDefaultReader<Uint8Array> = stream.readable.getReader();
  const chunks: Uint8Array[] = [];
  const read = async (): Promise<void> => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  };
  await Promise.all([writer.write(compressed), writer.close(), read()]);

  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
