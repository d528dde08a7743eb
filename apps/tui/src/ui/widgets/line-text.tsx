import { Text } from 'ink';
import type { ReactElement } from 'react';
import { withCaret } from '../../terminal/display.ts';
import widthOf from '../../terminal/width.ts';
import type { Line } from '../input/use-line.ts';
import { graphemes, shorten, tail } from '../text.ts';

/** A field's text on one row. */
export function onOneRow(text: string): string {
  return text.replaceAll('\n', ' ');
}

/** The terminal's cursor, at the end of what is being typed. */
export function Caret(): ReactElement {
  return <Text>{withCaret(' ')}</Text>;
}

/** As much of a field as fits around its cursor. */
export function LineText({ line, columns }: { readonly line: Line; readonly columns: number }): ReactElement {
  const [under = ' ', ...rest] = graphemes(onOneRow(line.after.slice(0, 8 * columns)));
  const room = columns - widthOf(under);
  const following = rest.join('');
  const before = tail(onOneRow(line.before), room - Math.min(widthOf(following), Math.floor(room / 3)));
  return (
    <Text>
      {before}
      {withCaret(under)}
      {shorten(following, room - widthOf(before))}
    </Text>
  );
}
