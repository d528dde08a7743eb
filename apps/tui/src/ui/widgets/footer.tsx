import { Box, Text } from 'ink';
import { useSyncExternalStore, type ReactElement } from 'react';
import widthOf from '../../terminal/width.ts';
import { keyOf } from '../input/actions.ts';
import { Clickable } from '../input/clickable.tsx';
import type { KeyHint } from '../input/controls.ts';
import { useRoom } from '../layout.ts';
import { useIsActive } from '../navigation.ts';
import { useServices } from '../services.ts';
import { useTheme } from '../theme.ts';

const GAP = 3;

function lineWidth(hints: readonly KeyHint[]): number {
  return hints.reduce((sum, { caption, label }) => sum + widthOf(`${caption} ${label}`) + GAP, -GAP);
}

/** Shares the hints evenly among the lines. If they cannot all fit, the way out and the help are the last to go. */
function arrange(hints: readonly KeyHint[], columns: number, lines: number): (readonly KeyHint[])[] {
  if (lineWidth(hints) <= columns || hints.length < 2) return [hints];
  const half = hints.findIndex((_, index) => 2 * lineWidth(hints.slice(0, index)) >= lineWidth(hints) - 12);
  const halves = [hints.slice(0, half), hints.slice(half)];
  if (lines > 1 && halves.every((each) => lineWidth(each) <= columns)) return halves;
  const wayOut = hints.some(({ key }) => key === 'escape') ? 'escape' : keyOf('quit');
  const spare = hints.findLastIndex(({ key }) => key !== wayOut && key !== keyOf('help'));
  return spare < 0 ? [hints] : arrange(hints.toSpliced(spare, 1), columns, lines);
}

function KeyHints(): ReactElement[] {
  const { controls } = useServices();
  const { text } = useTheme();
  const { columns, compact } = useRoom();
  const hints = useSyncExternalStore(controls.subscribe, controls.hints);
  return arrange(hints, columns, compact ? 1 : 2).map((line, index) => (
    <Box key={index} gap={GAP} flexShrink={0}>
      {line.map(({ key, caption, label }) => (
        <Clickable key={key} duringDialog onClick={() => controls.press(key)}>
          <Text {...text.muted}>
            <Text {...text.accent} bold>
              {caption}
            </Text>{' '}
            {label}
          </Text>
        </Clickable>
      ))}
    </Box>
  ));
}

/** The keys that apply now. Each can be clicked. */
export function Footer(): ReactElement {
  const active = useIsActive();
  return (
    <Box
      flexGrow={1}
      flexBasis={0}
      overflowY="hidden"
      flexDirection="column"
      alignItems="center"
      justifyContent="flex-end"
    >
      {active && <KeyHints />}
    </Box>
  );
}
