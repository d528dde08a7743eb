import wrapAnsi, { type Options } from 'wrap-ansi';
import widthOf from './width.ts';

const JAPANESE = '[\\u3000-\\u30ff\\u3400-\\u9fff\\uff01-\\uff60]';
const NEVER_FIRST = '[ 、。，．・：；？！）」』】〕…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;?!)%]';
const NEVER_LAST = '[（「『【〔(]';
const HAS_JAPANESE = new RegExp(JAPANESE);
const BREAKS = new RegExp(`(?:(?<= |${JAPANESE})|(?=${JAPANESE}))(?<!${NEVER_LAST})(?!${NEVER_FIRST})`);

/** Japanese has no spaces, and breaks between any two characters but for some punctuation and small kana. */
function breakJapanese(paragraph: string, columns: number): string {
  const lines: string[] = [];
  let line = '';
  for (const piece of paragraph.split(BREAKS)) {
    if (line !== '' && widthOf(line + piece.trimEnd()) > columns) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  return [...lines, line].join('\n');
}

/** Breaks text into lines of a width. The bundle gives this to Ink in place of `wrap-ansi`, which knows only spaces. */
export default function wrapText(text: string, columns: number, options?: Options): string {
  const broken = text.replace(/.+/g, (each) =>
    HAS_JAPANESE.test(each) ? breakJapanese(each, columns) : each,
  );
  return wrapAnsi(broken, columns, options);
}
