import { currentLocale } from './message.ts';

const SAMPLE_SIZE = 512;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, mostly-ASCII text shows its order by which half of each pair is zero.
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const zeros = (half: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Latin-1, with the printable characters that Windows adds to it. */
export function decodeLatin1(bytes: Uint8Array): string {
  // Streaming avoids a short cut in some releases of Node that loses those additions.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Bytes as text in a named encoding, or nothing if that is not known or they are not sound in it. */
export function decodeValid(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.encoding === 'windows-1252' ? decodeLatin1(bytes) : decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file in UTF-8, UTF-16, or the older encoding of the reader's language. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const text =
    decodeValid(bytes, 'utf-8') ?? (currentLocale() === 'ja' ? decodeValid(bytes, 'shift_jis') : undefined);
  if (text !== undefined) return text;
  // Files get joined together, so each run of non-ASCII bytes is judged by itself.
  return decodeLatin1(bytes).replace(
    /[\x80-\uffff]{2,}/g,
    (run, at: number) => decodeValid(bytes.subarray(at, at + run.length), 'utf-8') ?? run,
  );
}
