import type { Arrangement, Spot } from '@parlour/client/layout';
import { t, type ClockState, type Game } from '@parlour/engine';
import { Box } from 'ink';
import { useState, type ReactElement } from 'react';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { Picture } from '../../ui/drawing/picture.tsx';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp, useRoom, type Size } from '../../ui/layout.ts';
import { useTheme } from '../../ui/theme.ts';
import type { Scene } from '../game-screen.ts';
import { targetTowards, targetUnder, type Block } from './blocks.ts';
import { drawTable, SCALES, type Scale, type Setting } from './draw.ts';
import { Side } from './side.tsx';

const SIDE_GAP = 2;
const NARROWEST_BESIDE = 40;

interface BoardProps {
  readonly game: Game;
  readonly scene: Scene;
  readonly table: Arrangement;
  readonly clock?: ClockState | undefined;
  readonly cursor?: Spot | undefined;
  readonly onPoint?: (spot: Spot) => void;
  readonly onChoose?: (spot: Spot) => void;
}

/** The table at the largest scale that fits a space, or else at the smallest. */
function fitTable(table: Arrangement, setting: Omit<Setting, keyof Scale | 'width'>, space: Size): Block {
  let block: Block = { canvas: new Canvas(space), targets: [] };
  for (const scale of SCALES) {
    block = drawTable(table, { ...setting, ...scale, width: space.columns });
    if (block.canvas.size.columns <= space.columns && block.canvas.size.rows <= space.rows) break;
  }
  return block;
}

/** Draws a table with its side panel, and moves the cursor over it. One that is too tall scrolls. */
export function GeneralBoard(props: BoardProps): ReactElement {
  const { game, scene, table, clock, cursor, onPoint, onChoose } = props;
  const theme = useTheme();
  const room = useRoom();
  const setting = {
    game,
    theme,
    cursor,
    names: scene.names,
    turn: scene.status.over ? undefined : scene.status.turn,
  };
  const sideWidth = clamp(Math.floor(room.columns / 3), 26, 40);
  const beside = { columns: Math.min(100, room.columns - sideWidth - SIDE_GAP), rows: room.rows };
  const narrow = beside.columns < NARROWEST_BESIDE ? undefined : fitTable(table, setting, beside);
  const hasSide =
    narrow && narrow.canvas.size.columns <= beside.columns && narrow.canvas.size.rows <= room.rows;
  const { canvas, targets } = hasSide ? narrow : fitTable(table, setting, room);
  const space = hasSide ? beside : room;

  const [scrolled, setScrolled] = useState<{ top: number; cursor: string | undefined }>();
  const pointed = targets.find(({ spot }) => spot.id === cursor?.id);
  const follow = (axis: 'x' | 'y', size: keyof Size): number =>
    clamp((pointed?.[axis] ?? 0) - (space[size] >> 1), 0, Math.max(0, canvas.size[size] - space[size]));
  const hiddenRows = Math.max(0, canvas.size.rows - space.rows);
  const left = follow('x', 'columns');
  const top =
    scrolled && scrolled.cursor === cursor?.id ? clamp(scrolled.top, 0, hiddenRows) : follow('y', 'rows');

  function step(arrow: string): void {
    // The cursor goes over every square of a board that is played on, but elsewhere only to what can be played.
    const isOnBoard = targets.some(({ spot }) => spot.isSquare && spot.moves.length > 0);
    const stops = targets.filter(({ spot }) => spot.moves.length > 0 || (isOnBoard && spot.isSquare));
    const next = pointed && targetTowards(stops, pointed, arrow);
    if (next) onPoint?.(next.spot);
  }
  useKeys([
    cursor && { keys: ['right', 'left', 'up', 'down'], caption: 'arrows', label: t('move'), run: step },
    hiddenRows > 0 && {
      keys: ['page-down', 'page-up'],
      caption: 'pgup pgdn',
      label: t('scroll'),
      run: (key) =>
        setScrolled({ top: top + (key === 'page-up' ? -1 : 1) * (space.rows - 1), cursor: cursor?.id }),
    },
  ]);

  const shown = new Canvas({
    columns: Math.min(canvas.size.columns, space.columns),
    rows: canvas.size.rows - hiddenRows,
  }).stamp(-left, -top, canvas);
  return (
    <Box gap={SIDE_GAP} alignItems="center">
      <Box width={space.columns} justifyContent="center" flexShrink={0}>
        <Picture
          canvas={shown}
          onClick={({ x, y }) => {
            const target = targetUnder(targets, { x: x + left, y: y + top });
            if (target) onChoose?.(target.spot);
          }}
        />
      </Box>
      {hasSide && <Side game={game} scene={scene} clock={clock} width={sideWidth} />}
    </Box>
  );
}
