// What the kernel needs from its host. Browsers, workers and Node all have it, but type it differently.

interface Port {
  onmessage: (() => void) | null;
  postMessage(message: undefined): void;
  close(): void;
}

interface Platform {
  readonly WebAssembly?: {
    validate(binary: Uint8Array): boolean;
    instantiate(binary: Uint8Array, imports: object): Promise<{ instance: { exports: unknown } }>;
  };
  readonly MessageChannel: new () => { port1: Port; port2: Port };
  readonly DecompressionStream?: unknown;
  readonly setImmediate?: (callback: () => void) => unknown;
}

const platform = globalThis as unknown as Platform;

const NO_WEBASSEMBLY = 'WebAssembly is missing or switched off, as it is in some security modes';
const NEWER = 'Chrome 91, Firefox 113, Safari 16.4 or later';
/** The smallest module that needs SIMD: it declares the type of a function that returns a 128-bit vector. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

/** Why the kernel cannot run on this host, if it cannot. */
export function whatIsMissing(): string | undefined {
  if (!platform.WebAssembly) return NO_WEBASSEMBLY;
  if (!platform.WebAssembly.validate(new Uint8Array(SIMD_PROBE)))
    return `it needs WebAssembly SIMD, which takes ${NEWER}, and a processor that has it`;
  return platform.DecompressionStream ? undefined : `it needs DecompressionStream, which takes ${NEWER}`;
}

export async function instantiate(binary: Uint8Array, imports: object): Promise<unknown> {
  if (!platform.WebAssembly) throw new Error(NO_WEBASSEMBLY);
  return (await platform.WebAssembly.instantiate(binary, imports)).instance.exports;
}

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
