import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { ACTIONS } from '../input/actions.ts';
import { Clickable, type ClickHandler } from '../input/clickable.tsx';
import type { Binding } from '../input/controls.ts';
import { clamp } from '../layout.ts';
import { useTheme } from '../theme.ts';

/** The keys and the wheel that move through the places from 0 to `last`. */
export function verticalKeys(
  label: string,
  index: number,
  last: number,
  page: number,
  goTo: (index: number) => void,
): Binding[] {
  const steps: Readonly<Record<string, number>> = {
    up: -1,
    'shift+tab': -1,
    'wheel-up': -1,
    'page-up': -page,
    home: -Infinity,
    down: 1,
    tab: 1,
    'wheel-down': 1,
    'page-down': page,
    end: Infinity,
  };
  const run = (key: string): void => goTo(clamp(index + (steps[key] ?? 0), 0, last));
  return [
    { keys: ['down', 'up'], caption: '↑ ↓', label, run },
    { keys: Object.keys(steps), run },
    { ...ACTIONS.down, run: () => run('down') },
    { ...ACTIONS.up, run: () => run('up') },
  ];
}

/** The items that fit in some rows, with their indices, keeping the selected one near the middle. */
export function inView<Item>(items: readonly Item[], selected: number, rows: number): [Item, number][] {
  const first = clamp(selected - Math.floor(rows / 2), 0, items.length - rows);
  return items.slice(first, first + rows).map((item, index) => [item, first + index]);
}

interface RowProps {
  readonly selected: boolean;
  readonly onClick?: ClickHandler;
  readonly children: ReactNode;
}

/** One line of a list. A pointer marks the selected one, so that it needs no colour. */
export function Row({ selected, onClick, children }: RowProps): ReactElement {
  const { text } = useTheme();
  return (
    <Clickable onClick={onClick} height={1} flexShrink={0}>
      <Box width={2} flexShrink={0}>
        <Text {...text.warm}>{selected ? '►' : ''}</Text>
      </Box>
      <Text {...(selected && text.warm)} bold={selected} wrap="truncate">
        {children}
      </Text>
    </Clickable>
  );
}
