import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../ui/theme.ts';
import type { Scene } from './game-screen.ts';
import { shortName } from './short-name.ts';

interface NameProps {
  readonly scene: Scene;
  readonly seat: number;
  readonly width: number;
}

/** A player's name, with a pointer while it is their turn. */
export function PlayerName({ scene, seat, width }: NameProps): ReactElement {
  const { status } = scene;
  const { text } = useTheme();
  const toMove = !status.over && status.turn === seat;
  return (
    <Box width={width} flexShrink={0}>
      <Text {...(toMove && text.warm)} bold={toMove}>
        {toMove ? '► ' : '  '}
        {shortName(scene, seat, width - 2)}
      </Text>
    </Box>
  );
}
