import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { shorten } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';
import type { Scene } from './game-screen.ts';

interface NameProps {
  readonly scene: Scene;
  readonly seat: number;
  readonly width: number;
}

/** A player's name, with a pointer while it is their turn. */
export function PlayerName({ scene: { names, status }, seat, width }: NameProps): ReactElement {
  const { text } = useTheme();
  const toMove = !status.over && status.turn === seat;
  return (
    <Box width={width} flexShrink={0}>
      <Text {...(toMove && text.warm)} bold={toMove}>
        {toMove ? '► ' : '  '}
        {shorten(names[seat] ?? '', width - 2)}
      </Text>
    </Box>
  );
}
