import { glossary } from '../args/help.ts';
import wrapText from '../terminal/wrap.ts';

/** Words to type, beside their meanings in any language. It is apart from `--help`, which need not measure text. */
export function wordList(rows: Parameters<typeof glossary>[0]): string[] {
  return glossary(rows, (text, width) => wrapText(text, width).split('\n'));
}
