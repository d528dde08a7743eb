import { t } from '../../../core/message.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { MOVE_SIGNS, treeAt, withAnnotations, type Mark, type MoveTree, type Path } from '../move-tree.ts';
import { MAX_COMMENT_LENGTH } from '../records/limits.ts';
import { cleanComment } from '../records/record.ts';
import { parseSquare, squareName } from '../square.ts';
import { slotOf } from './fields.ts';

/** The tree with what someone typed as the comment on one position. Blank text removes the comment. */
export function commented(tree: MoveTree, path: Path, text: string): Result<MoveTree, 'too-large'> {
  const excess = Array.from(text.trim()).length - MAX_COMMENT_LENGTH;
  return excess > 0
    ? refuse(
        'too-large',
        'This comment is not kept yet: a comment holds {limit} characters, and this has {excess} more.',
        { limit: MAX_COMMENT_LENGTH, excess },
      )
    : ok(withAnnotations(tree, path, { comment: cleanComment(text) }));
}

/** The list with an item in its slot, or with the slot empty if that very item was there. */
function toggled<Item extends Mark | number>(items: readonly Item[] = [], item: Item): Item[] {
  const textOf = (each: Mark | number): unknown =>
    typeof each === 'number' ? each : 'text' in each && each.text;
  const old = items.find((each) => slotOf(each) === slotOf(item));
  const others = items.filter((each) => each !== old);
  return old !== undefined && textOf(old) === textOf(item) ? others : [...others, item];
}

/** Reads `c4` as a circle, `c4 e6` as an arrow, and `c4 A` as a label of up to three letters or digits. */
export function parseMark(typed: string): Result<Mark, 'unreadable'> {
  const [, first = '', text = ''] =
    /^(\w\d)[\s:=>-]*([\p{L}\d]{0,3})$/u.exec(typed.normalize('NFKC').trim()) ?? [];
  const [square, to] = [first, text].map((name) => parseSquare(name.toLowerCase()));
  if (square === undefined)
    return refuse(
      'unreadable',
      '{text} is not a mark. Give c4 for a circle, c4 e6 for an arrow, c4 A for a letter, or a sign such as !?.',
      { text: quote(typed) },
    );
  if (text === '' || to === square) return ok({ kind: 'circle', square });
  return ok(to === undefined ? { kind: 'label', square, text } : { kind: 'arrow', square, to });
}

/** "circle on c4", for someone who cannot see it. */
export function describeMark(mark: Mark): string {
  const square = squareName(mark.square);
  if (mark.kind === 'arrow') return t('arrow from {square} to {to}', { square, to: squareName(mark.to) });
  return mark.kind === 'circle'
    ? t('circle on {square}', { square })
    : t('{label} on {square}', { label: mark.text, square });
}

/** The tree with a mark on one position, or without it if it was there. */
export function marked(tree: MoveTree, path: Path, mark: Mark): MoveTree {
  return withAnnotations(tree, path, { marks: toggled(treeAt(tree, path)?.marks, mark) });
}

/** The tree with one of `MOVE_SIGNS` on a path's last move, or without it if it was there. */
export function signed(tree: MoveTree, path: Path, sign: string): MoveTree {
  const glyph = MOVE_SIGNS.indexOf(sign) + 1;
  return glyph > 0
    ? withAnnotations(tree, path, { glyphs: toggled(treeAt(tree, path)?.glyphs, glyph) })
    : tree;
}
