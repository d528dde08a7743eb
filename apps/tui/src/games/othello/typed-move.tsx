import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Caret } from '../../ui/widgets/line-text.tsx';

/** A move that is being typed, with the terminal's cursor after it. */
export function TypedMove({ entry }: { readonly entry: string }): ReactElement {
  return (
    <Text inverse>
      {` ${entry}`}
      <Caret />
    </Text>
  );
}
