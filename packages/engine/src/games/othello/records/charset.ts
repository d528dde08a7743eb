import { decodeLatin1, decodeText, decodeValid } from '../../../core/decode.ts';

const OTHER_CHARSET = /CA\s{0,4}\[(?!utf-?8)/i;
const CHARSET = /(?<![A-Za-z])CA\s{0,4}\[\s{0,4}([\w.:-]{1,30})\s{0,4}\]/g;

/** A file that was saved again as UTF-8 keeps its old `CA`, so sound UTF-8 is believed first. */
function decodeGames(bytes: Uint8Array, charset: string): string {
  return decodeValid(bytes, 'utf-8') ?? decodeValid(bytes, charset) ?? decodeText(bytes);
}

/** The text of a file of games. Each SGF game may name its own encoding, in `CA`. */
export function decodeRecords(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (!OTHER_CHARSET.test(text)) return text;
  // With one character for each byte, a place in this is a place in the file.
  const raw = decodeLatin1(bytes);
  const parts: string[] = [];
  let [from, searched, charset] = [0, 0, 'utf-8'];
  for (const { index, 1: named = '' } of raw.matchAll(CHARSET)) {
    const opening = searched + Math.max(0, raw.slice(searched, index).lastIndexOf('(;'));
    parts.push(decodeGames(bytes.subarray(from, opening), charset));
    // Text in which CA can be read a byte at a time is not UTF-16, whatever it says.
    [from, searched, charset] = [
      opening,
      index,
      /^(?:utf-?16|u(?:cs|nicode))/i.test(named) ? 'utf-8' : named,
    ];
  }
  return parts.length === 0 ? text : parts.join('') + decodeGames(bytes.subarray(from), charset);
}
