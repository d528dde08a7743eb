import { msg } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useKeys } from '../input/use-keys.ts';
import { clamp, useRoom } from '../layout.ts';
import { wrap } from '../text.ts';
import { verticalKeys } from './list.tsx';

const WIDEST = 76;

interface ReaderProps {
  readonly paragraphs: readonly string[];
  /** Lines to follow the paragraphs. */
  readonly after?: readonly ReactNode[];
}

/** Text that scrolls if it is too long for the window. */
export function Reader({ paragraphs, after = [] }: ReaderProps): ReactElement {
  const room = useRoom();
  const rows = room.rows - 1;
  const width = Math.min(WIDEST, room.columns);
  const wrapped = useMemo(
    () => paragraphs.flatMap((each) => [...wrap(each, width), ' ']),
    [paragraphs, width],
  );
  const lines = after.length > 0 ? [...wrapped, ...after] : wrapped.slice(0, -1);
  const lastTop = Math.max(0, lines.length - rows);
  const [wanted, setTop] = useState(0);
  const top = clamp(wanted, 0, lastTop);
  useKeys(lastTop > 0 ? verticalKeys(msg('scroll'), top, lastTop, rows - 1, setTop) : []);
  return (
    <Box flexDirection="column" width={width} paddingTop={1}>
      {lines.slice(top, top + rows).map((line, index) => (
        <Text key={index} wrap="truncate">
          {line}
        </Text>
      ))}
    </Box>
  );
}
