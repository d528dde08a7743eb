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
import { drawTable, SCALES, type Scale } from './draw.ts';
import { Side } from './side.tsx';

const SIDE_GAP = 2;
const NARROWEST_BESIDE = 40;
const WIDEST = 100;

interface BoardProps {
  readonly game: Game;
  readonly scene: Scene;
  readonly table: Arrangement;
  readonly clock?: ClockState | undefined;
  readonly cursor?: Spot | undefined;
  readonly onPoint?: (spot: Spot) => void;
  readonly onChoose?: (spot: Spot) => void;
}

interface Fitted extends Block {
  /** The room that the table has, which it may still exceed. */
  readonly space: Size;
  /** It is 0 if there is no room for the side panel. */
  readonly sideWidth: number;
  readonly height: number;
}

/**
 * Draws at the largest scale that fits, with the side panel if any does. Within one window it never goes back to a
 * larger scale or a lesser height, or the table would jump about as cards come and go.
 */
function useFitted(draw: (scale: Scale, width: number) => Block): Fitted {
  const { columns, rows } = useRoom();
  const panel = clamp(Math.floor(columns / 3), 26, 40);
  const spaces = [
    { sideWidth: panel, space: { columns: Math.min(WIDEST, columns - panel - SIDE_GAP), rows } },
    { sideWidth: 0, space: { columns, rows } },
  ].filter(({ sideWidth, space }) => sideWidth === 0 || space.columns >= NARROWEST_BESIDE);
  const ways = spaces.flatMap((each) => SCALES.map((scale) => ({ ...each, scale })));

  const fresh = { window: `${columns}x${rows}`, way: 0, height: 0 };
  const [kept, keep] = useState(fresh);
  const before = kept.window === fresh.window ? kept : fresh;
  for (const [way, { scale, space, sideWidth }] of ways.entries()) {
    if (way < before.way) continue;
    const block = draw(scale, space.columns);
    const { size } = block.canvas;
    if ((size.columns > space.columns || size.rows > rows) && way < ways.length - 1) continue;
    const height = Math.min(rows, Math.max(size.rows, way === before.way ? before.height : 0));
    if (before !== kept || way !== kept.way || height !== kept.height) keep({ ...fresh, way, height });
    return { ...block, space, sideWidth, height };
  }
  throw new RangeError('There is no scale to draw at.');
}

/** Draws a table with its side panel, and moves the cursor over it. One that is too large scrolls. */
export function GeneralBoard(props: BoardProps): ReactElement {
  const { game, scene, table, clock, cursor, onPoint, onChoose } = props;
  const theme = useTheme();
  const { status } = scene;
  const turn = status.over ? undefined : status.turn;
  const { canvas, targets, space, sideWidth, height } = useFitted((scale, width) =>
    drawTable(table, { ...scale, width, game, theme, cursor, turn }),
  );

  const [scrolled, setScrolled] = useState<{ top: number; cursor: string | undefined }>();
  const pointed = targets.find(({ spot }) => spot.id === cursor?.id);
  const hidden = (size: keyof Size): number => Math.max(0, canvas.size[size] - space[size]);
  const follow = (axis: 'x' | 'y', size: keyof Size): number =>
    clamp((pointed?.[axis] ?? 0) - (space[size] >> 1), 0, hidden(size));
  const left = follow('x', 'columns');
  const isScrolled = scrolled !== undefined && scrolled.cursor === cursor?.id;
  const top = isScrolled ? clamp(scrolled.top, 0, hidden('rows')) : follow('y', 'rows');

  function step(arrow: string): void {
    // The cursor goes over every square of a board that is played on, but elsewhere only to what can be played.
    const isOnBoard = targets.some(({ spot }) => spot.isSquare && spot.moves.length > 0);
    const stops = targets.filter(({ spot }) => spot.moves.length > 0 || (isOnBoard && spot.isSquare));
    const next = pointed && targetTowards(stops, pointed, arrow);
    if (next) onPoint?.(next.spot);
  }
  useKeys([
    cursor && { keys: ['right', 'left', 'up', 'down'], caption: 'arrows', label: t('move'), run: step },
    hidden('rows') > 0 && {
      keys: ['page-down', 'page-up'],
      caption: 'pgup pgdn',
      label: t('scroll'),
      run: (key) =>
        setScrolled({ top: top + (key === 'page-up' ? -1 : 1) * (space.rows - 1), cursor: cursor?.id }),
    },
  ]);

  const shown = new Canvas({ columns: canvas.size.columns - hidden('columns'), rows: height });
  return (
    <Box gap={SIDE_GAP} alignItems="center">
      <Box width={space.columns} justifyContent="center" flexShrink={0}>
        <Picture
          canvas={shown.stamp(-left, -top, canvas)}
          onClick={({ x, y }) => {
            const target = targetUnder(targets, { x: x + left, y: y + top });
            if (target) onChoose?.(target.spot);
          }}
        />
      </Box>
      {sideWidth > 0 && <Side game={game} scene={scene} clock={clock} width={sideWidth} />}
    </Box>
  );
}
