/** The most of a line that is kept. The rest is skipped, so endless input cannot fill the memory. */
export const MAX_LINE_LENGTH = 10_000;

/** Splits text into lines as it arrives, at LF, CR or CRLF. */
export async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let line = '';
  let endedInReturn = false;
  for await (const chunk of chunks) {
    const parts = chunk.slice(endedInReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n|\r|\n/);
    endedInReturn = chunk.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += part.slice(0, MAX_LINE_LENGTH - line.length);
    }
  }
  if (line !== '') yield line;
}
