import type { ClockState, Game } from '@parlour/engine';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Picture } from '../../ui/drawing/picture.tsx';
import { useRoom } from '../../ui/layout.ts';
import { wrap } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Card, toneOf } from '../../ui/widgets/card.tsx';
import { SeatClock } from '../clocks.tsx';
import type { Scene } from '../game-screen.ts';
import { PlayerName } from '../player-name.tsx';
import { words } from './blocks.ts';
import { markOf } from './draw.ts';

const CLOCK_COLUMNS = 8;
const RESULT_ROWS = 6;

interface SideProps {
  readonly game: Game;
  readonly scene: Scene;
  readonly clock: ClockState | undefined;
  readonly width: number;
}

/** Beside the table: the players, the result, and as much of the log as there is room for. */
export function Side({ game, scene, clock, width }: SideProps): ReactElement {
  const theme = useTheme();
  const { names, summary, log } = scene;
  const rows = useRoom().rows - 1;
  const logRows = Math.max(0, rows - names.length - 1 - (summary ? RESULT_ROWS : 0));
  const told = log.flatMap(({ sentences }) => sentences).slice(-logRows);
  const lines = told.flatMap((sentence, at) =>
    wrap(sentence, width - 2).map((line, row) => ({
      line: row > 0 ? `  ${line}` : line,
      isLast: at === told.length - 1,
    })),
  );
  return (
    <Box flexDirection="column" width={width} height={rows} flexShrink={0} overflowY="hidden">
      <Box flexDirection="column" marginBottom={1} flexShrink={0}>
        {names.map((_, seat) => {
          const mark = markOf(game, seat, theme);
          return (
            <Box key={seat} gap={1}>
              <Picture canvas={words(mark.text, mark.style).canvas} />
              <PlayerName scene={scene} seat={seat} width={width - 3 - (clock ? CLOCK_COLUMNS : 0)} />
              {clock && <SeatClock clock={clock} seat={seat} />}
            </Box>
          );
        })}
      </Box>
      {summary && (
        <Card
          heading={summary.headline}
          lines={summary.detail ? [summary.detail] : []}
          tone={toneOf(summary)}
          width={width}
        />
      )}
      {lines.slice(Math.max(0, lines.length - logRows)).map(({ line, isLast }, row) => (
        <Text key={row} {...(!isLast && theme.text.muted)}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
