// PGN has no syntax for names and marks, so they travel as commands in a comment. [%csl] and [%cal] are ChessBase's.
import type { Annotations, Mark } from '../move-tree.ts';
import { parseSquare, squareName } from '../square.ts';
import { COMMENT_END } from './pgn-tokens.ts';
import { cleanComment } from './record.ts';

const COMMAND = /\[%(name|csl|cal|label) ([^[\]]*)\] ?/g;
const ENDS_BRACES = new RegExp(COMMENT_END.source);

const escape = (text: string): string => text.replace(/[%,[\]}]/g, encodeURIComponent);
const unescape = (text: string): string => text.replace(/%(?:25|2C|5B|5D|7D)/g, decodeURIComponent);

/** `Gc3`, `Gc3d4` or `c3:A`. The first letter of a circle or an arrow is a colour. */
function parseMark(written: string): Mark | undefined {
  const [, from = '', to, text] = /^\s*[A-Z]?([a-h][1-8])(?:([a-h][1-8])|:(.+))?\s*$/.exec(written) ?? [];
  const [square, target] = [parseSquare(from), parseSquare(to ?? '')];
  if (square === undefined) return undefined;
  if (text !== undefined) return { kind: 'label', square, text: unescape(text) };
  return target === undefined ? { kind: 'circle', square } : { kind: 'arrow', square, to: target };
}

/** Takes the commands that it knows out of a comment. */
export function parseComment(written: string): Annotations {
  let name: string | undefined;
  let marks: Mark[] = [];
  const comment = written.replace(COMMAND, (whole, command: string, value: string) => {
    const drawn = value.split(',').map(parseMark);
    if (command === 'name') name = unescape(value);
    else if (drawn.every((mark) => mark !== undefined)) marks = marks.concat(drawn);
    else return whole;
    return '';
  });
  return { comment, name, marks };
}

function formatMark(mark: Mark): string {
  const square = squareName(mark.square);
  if (mark.kind === 'label') return `${square}:${escape(mark.text)}`;
  return `G${square}${mark.kind === 'arrow' ? squareName(mark.to) : ''}`;
}

/** The comment, if there is anything to say. Braces have no escapes, so one that would end them goes after semicolons. */
export function formatComment({ comment, name = '', marks = [] }: Annotations): string[] {
  const drawn = (kind: Mark['kind']): string =>
    marks
      .filter((mark) => mark.kind === kind)
      .map(formatMark)
      .join();
  const commands = Object.entries({
    name: escape(name),
    csl: drawn('circle'),
    label: drawn('label'),
    cal: drawn('arrow'),
  });
  const text = [
    ...commands.map(([command, value]) => value && `[%${command} ${value}]`),
    cleanComment(comment),
  ]
    .filter(Boolean)
    .join(' ');
  if (text === '') return [];
  return [ENDS_BRACES.test(text) ? `${text.replace(/^/gm, '; ')}\n` : `{${text}}`];
}
