import { t } from '@parlour/engine';
import { decodeText, printable } from '@parlour/engine/internal';
import { meansFile, readFileBytes, readStream } from '../storage/read.ts';
import { orFail } from './command-error.ts';

/** What an `INPUT` operand held. */
export interface Input {
  readonly bytes: Uint8Array;
  /** What a message should call it. */
  readonly name: string;
  /** The file that it came from, if it did. */
  readonly path?: string;
}

/** Reads a file, or stdin for `-`. It ends the command if that cannot be done. */
export async function readFileOrStdin(path: string, maxBytes: number): Promise<Input> {
  if (path !== '-')
    return { bytes: orFail(await readFileBytes(path, maxBytes)), name: printable(path), path };
  const name = t('standard input');
  return { bytes: orFail(await readStream(process.stdin, name, maxBytes)), name };
}

/** Reads an `INPUT`: a file, `-` for stdin, or the text itself. It ends the command if that cannot be done. */
export async function readInput(operand: string, maxBytes: number): Promise<Input> {
  const isFile = operand === '-' || meansFile(operand);
  return isFile
    ? readFileOrStdin(operand, maxBytes)
    : { bytes: Buffer.from(operand), name: t('the text given') };
}

/** An input as text, whether it was saved as UTF-8, UTF-16 or Latin-1. */
export function textOf({ bytes }: Input): string {
  return decodeText(bytes);
}

/** A line that holds something, with its number. */
export interface FilledLine {
  readonly line: number;
  readonly text: string;
}

/** The lines that hold something, one at a time. What follows a `#` is a comment. */
export function* eachFilledLine(text: string): Generator<FilledLine> {
  let line = 0;
  for (const [, written = ''] of text.matchAll(/([^\r\n]*)(?:\r{1,2}\n|[\r\n]|$)/g)) {
    line++;
    const content = written.replace(/#.*/s, '').trim();
    if (content !== '') yield { line, text: content };
  }
}

/** All of {@link eachFilledLine} at once. */
export function filledLines(text: string): FilledLine[] {
  return [...eachFilledLine(text)];
}
