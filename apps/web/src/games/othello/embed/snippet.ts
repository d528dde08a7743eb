import { setUpOf, transcriptOf, writeRecord, type GameRecord } from '@parlour/engine/othello/records';

export interface Shown {
  readonly at?: number | undefined;
  readonly mode?: 'puzzle' | undefined;
}

/** Braces would start a blog's template tags, and an empty line would hand the rest to its Markdown. */
const escaped = (text: string): string =>
  text.replace(/[&<>"{}]|\n(?=\s*\n)/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** The HTML that shows a game on any page. A plain game goes in attributes, which need no reader to be loaded. */
export function snippetOf(script: string, record: GameRecord, { at, mode }: Shown): string {
  const { black, white, tree, title, event } = record;
  const isPlain = (tree ?? title ?? event) === undefined;
  const game = isPlain && { position: setUpOf(record.start), moves: transcriptOf(record), black, white };
  const attributes = Object.entries({ ...game, at: at?.toString(), mode })
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ''))
    .join('');
  const text = isPlain ? '' : `\n${escaped(writeRecord(record, 'sgf').trim())}\n`;
  return `<script type="module" src="${escaped(script)}"></script>\n<parlour-othello${attributes}>${text}</parlour-othello>`;
}
