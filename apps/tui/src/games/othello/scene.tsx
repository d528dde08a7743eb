import { t } from '@parlour/engine';
import { countDiscs, moveName, type Colour, type Othello } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scene } from '../../play/game-screen.ts';
import { PlayerName } from '../../play/player-name.tsx';
import { gridSize } from '../../ui/drawing/grid.ts';
import { Picture } from '../../ui/drawing/picture.tsx';
import { clamp, useRoom } from '../../ui/layout.ts';
import { fit } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { ResultCard } from '../../ui/widgets/card.tsx';
import { boardGrid, OthelloBoard, type BoardProps } from './board.tsx';
import { drawSquare } from './square.ts';
import { useTurning } from './use-orientation.ts';

const GAP = 3;
const NARROWEST_PANEL = 24;
/** Rows for the score, and for a few moves. */
const SHORTEST_PANEL = 6;

/** A side's disc, three columns wide. It sits on the board's colour, so that black is black on any page. */
export function DiscChip({ side }: { readonly side: Colour }): ReactElement {
  const { painted } = useTheme();
  return (
    <Picture canvas={drawSquare({ tile: { columns: 3, rows: 1 }, painted, ground: 'plain', disc: side })} />
  );
}

/** The latest moves, two to a row, each under its own number. */
function MoveList({
  log,
  rows,
}: {
  readonly log: Scene<Othello>['log'];
  readonly rows: number;
}): ReactElement {
  const { text } = useTheme();
  const moves = log.map(({ number, events: [event] }) =>
    event?.type === 'placed'
      ? { label: `${number ?? ''}.`, name: moveName(event.square) }
      : { label: '', name: t('pass') },
  );
  const rounds = Math.ceil(moves.length / 2);
  const first = Math.max(0, rounds - rows);
  const cell = (index: number): ReactElement => (
    <>
      <Text {...text.muted}>{(moves[index]?.label ?? '').padStart(4)} </Text>
      <Text {...(index === moves.length - 1 && { ...text.accent, bold: true })}>
        {fit(moves[index]?.name ?? '', 5)}
      </Text>
    </>
  );
  return (
    <Box flexDirection="column">
      {Array.from({ length: rounds - first }, (_, row) => first + row).map((round) => (
        <Text key={round}>
          {cell(2 * round)}
          {cell(2 * round + 1)}
        </Text>
      ))}
    </Box>
  );
}

interface SceneProps extends Pick<BoardProps, 'cursor' | 'grounds' | 'labels' | 'onSquare'> {
  readonly scene: Scene<Othello>;
}

/** Each player's name, count and disc. */
function Scores({ scene, width }: { readonly scene: Scene<Othello>; readonly width: number }): ReactElement {
  const discs = countDiscs(scene.view.position);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {COLOURS.map((side, seat) => (
        <Box key={side}>
          <PlayerName scene={scene} seat={seat} width={width - 7} />
          <Text bold>{String(discs[side]).padStart(3)} </Text>
          <DiscChip side={side} />
        </Box>
      ))}
    </Box>
  );
}

/** The board, with the score and the moves beside it. In a narrow window they go under it, if it gains by that. */
export function OthelloScene({ scene, grounds, ...marks }: SceneProps): ReactElement {
  const { view, log, progress, summary } = scene;
  const room = useRoom();
  const theme = useTheme();
  const orientation = useTurning();
  const besideColumns = room.columns - GAP - NARROWEST_PANEL;
  const beside = boardGrid({ columns: besideColumns, rows: room.rows }, theme);
  const under = boardGrid({ columns: room.columns, rows: room.rows - SHORTEST_PANEL }, theme);
  const isStacked = gridSize(beside).columns > besideColumns || gridSize(under).rows > gridSize(beside).rows;
  const grid = isStacked ? under : beside;
  const board = gridSize(grid);
  const width = clamp(isStacked ? board.columns : room.columns - board.columns - GAP, NARROWEST_PANEL, 32);
  const height = isStacked
    ? Math.min(room.rows - board.rows, 12)
    : Math.max(board.rows, Math.min(room.rows, 12));
  const last = log.flatMap(({ events }) => events).findLast((event) => event.type === 'placed');
  const flipped = last?.flanks.flatMap((flank) => flank.discs) ?? [];
  return (
    <Box
      columnGap={GAP}
      flexDirection={isStacked ? 'column' : 'row'}
      alignItems={isStacked ? 'center' : 'stretch'}
    >
      <OthelloBoard
        grid={grid}
        position={view.position}
        orientation={orientation}
        grounds={new Map([...(last ? [[last.square, 'last'] as const] : []), ...(grounds ?? [])])}
        flipping={{ squares: flipped, progress }}
        {...marks}
      />
      <Box width={width} height={height} paddingTop={1} flexDirection="column" gap={1} overflowY="hidden">
        <Scores scene={scene} width={width} />
        {summary && (!isStacked || height > 8) && <ResultCard summary={summary} width={width} />}
        {(!summary || height > 14) && <MoveList log={log} rows={height - (summary ? 12 : 4)} />}
      </Box>
    </Box>
  );
}
