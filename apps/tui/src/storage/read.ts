import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { ok, refuse, t, type Result } from '@parlour/engine';
import { decodeText, printable } from '@parlour/engine/internal';
import { causeOf } from './system-error.ts';

export type ReadRefusal = 'too-large' | 'unreadable';

function describeSize(bytes: number): string {
  return bytes >= 1e6
    ? t('{size} MB', { size: Math.floor(bytes / 1e6) })
    : t('{size} kB', { size: Math.floor(bytes / 1e3) });
}

function tooLarge(name: string, maxBytes: number): Result<never, 'too-large'> {
  return refuse('too-large', 'Cannot read {name}: it is larger than the limit of {limit}.', {
    name,
    limit: describeSize(maxBytes),
  });
}

/** Reads a stream to its end, but gives up as soon as it passes the limit. */
export async function readStream(
  stream: AsyncIterable<Uint8Array>,
  name: string,
  maxBytes: number,
): Promise<Result<Uint8Array, ReadRefusal>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) return tooLarge(name, maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    return refuse('unreadable', 'Cannot read {name}: {cause}.', { name, cause: causeOf(error) });
  }
  return ok(Buffer.concat(chunks));
}

/** Reads a file of at most `maxBytes`. A refusal is a sentence that names the file and the cause. */
export async function readFileBytes(
  path: string,
  maxBytes: number,
): Promise<Result<Uint8Array, ReadRefusal>> {
  const { size } = await stat(path).catch(() => ({ size: 0 }));
  if (size > maxBytes) return tooLarge(printable(path), maxBytes);
  return readStream(createReadStream(path), printable(path), maxBytes);
}

/** A path as people type it or drop it on a terminal: perhaps in quotes, with escaped spaces, or from `~`. */
export function resolveTypedPath(typed: string): string {
  const unescaped = process.platform === 'win32' ? typed : typed.replace(/\\(.)/g, '$1');
  const path = /^(["'])(.*)\1$/.exec(typed)?.[2] ?? unescaped;
  return resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));
}

/** Reads a text file in any encoding that an editor may have saved it in. */
export async function readText(path: string, maxBytes: number): Promise<Result<string>> {
  const bytes = await readFileBytes(path, maxBytes);
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes;
}

// No record, position or fleet ends in an extension or starts like a path, so such text is a mistyped file name.
// A board's last discs, or a numbered pass, can only look like an extension.
const LOOKS_LIKE_PATH = /^(?:[.~]{0,2}[/\\]|[a-z]:\\)|^[^\n#;[{(]*[^.\s]\.(?![xo]+$|pass$)[a-z]{3,4}$/i;

/** Whether what a person gave is a file's name, rather than the input itself. `path` is where it would lead. */
export function meansFile(given: string, path: string = given): boolean {
  return existsSync(path) || LOOKS_LIKE_PATH.test(given);
}
