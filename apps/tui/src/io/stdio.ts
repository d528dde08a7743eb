import { fstatSync, readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { causeOf, codeOf } from '../storage/system-error.ts';
import { badInput } from './command-error.ts';

// Stdin and stdout are read and written directly. Node's streams take longer to load than a short script takes to
// run, and tell of a reader that has gone only later. Windows does need them, for its console's encoding.

const DESCRIPTORS = { stdin: 0, stdout: 1 } as const;
const CHUNK_BYTES = 65_536;
const NEEDS_STREAMS = process.platform === 'win32';

type Channel = keyof typeof DESCRIPTORS;

/** Whether a person is both typing and watching. */
export function isInteractive(): boolean {
  return isTerminal('stdin') && isTerminal('stdout');
}

export function isTerminal(channel: Channel): boolean {
  const descriptor = DESCRIPTORS[channel];
  // `node:tty` is slow to load too, so it is asked only about a device.
  const mayBe = NEEDS_STREAMS || fstatSync(descriptor).isCharacterDevice();
  return mayBe && process.getBuiltinModule('node:tty').isatty(descriptor);
}

/** Writes all of some text to stdout, or calls `onError`. */
export function writeOut(text: string, onError: (error: unknown) => void): void {
  if (NEEDS_STREAMS) {
    if (!process.stdout.listeners('error').includes(onError)) process.stdout.on('error', onError);
    process.stdout.write(text);
    return;
  }
  for (let rest = Buffer.from(text); rest.length > 0;) {
    try {
      rest = rest.subarray(writeSync(DESCRIPTORS.stdout, rest));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') {
        onError(error);
        return;
      }
      // It is full, and another of its users has set it not to wait.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** The text of stdin as it arrives. Nothing else runs while it waits, unless `staysAwake` says that something must. */
export async function* readIn(staysAwake: () => boolean = () => false): AsyncGenerator<string, void> {
  const decoder = new StringDecoder();
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    while (!NEEDS_STREAMS && !staysAwake()) {
      const size = readSync(DESCRIPTORS.stdin, buffer);
      if (size === 0) return;
      yield decoder.write(buffer.subarray(0, size));
    }
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw badInput(`Cannot read standard input: ${causeOf(error)}.`);
  }
  for await (const chunk of process.stdin) yield decoder.write(chunk as Buffer);
}
