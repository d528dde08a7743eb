import { reviewSticksTable } from '@parlour/ai/sticks';
import { t } from '@parlour/engine';
import type { Sticks, SticksView } from '@parlour/engine/sticks';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scene } from '../../play/game-screen.ts';
import { PlayerName } from '../../play/player-name.tsx';
import { Picture } from '../../ui/drawing/picture.tsx';
import { useRoom } from '../../ui/layout.ts';
import { tail, widest } from '../../ui/text.ts';
import { useTheme, type Tone } from '../../ui/theme.ts';
import { Card, toneOf } from '../../ui/widgets/card.tsx';
import { drawPile, layOutPile, stickUnder, type StickLook } from './pile.ts';

const SEAT_TONES: readonly Tone[] = ['good', 'bad'];
const NAME_COLUMNS = 24;
const NARROWEST_TAKES = 48;

function looksOf({ options, takes }: SticksView, lifted: number, progress: number): StickLook[] {
  const taken = takes.flatMap((count, move) => {
    const leaving = progress < 1 && move === takes.length - 1;
    return Array<StickLook>(count).fill(leaving ? 'lifted' : (SEAT_TONES[move % 2] ?? 'muted'));
  });
  const standing = (index: number): StickLook =>
    progress === 1 && index < taken.length + lifted ? 'lifted' : 'standing';
  return Array.from({ length: options.total }, (_, index) => taken[index] ?? standing(index));
}

interface SceneProps {
  readonly scene: Scene<Sticks>;
  /** How many sticks the person is about to take. */
  readonly lifted?: number;
  readonly onTake?: (count: number) => void;
}

export function SticksScene({ scene, lifted = 0, onTake }: SceneProps): ReactElement {
  const { view, summary, progress } = scene;
  const theme = useTheme();
  const room = useRoom();
  const width = Math.min(room.columns, 76);
  const takesWidth = Math.max(width - 12, Math.min(width, NARROWEST_TAKES));
  const nameWidth = Math.min(Math.max(NAME_COLUMNS, 2 + widest(scene.names)), takesWidth >> 1);
  const gap = room.compact ? 0 : 1;
  const review = summary && reviewSticksTable(scene);
  const layout = layOutPile(view.options.total, { columns: room.columns, rows: room.rows - 3 - 3 * gap });
  const takesOf = (seat: number): string => view.takes.filter((_, move) => move % 2 === seat).join(' ');
  return (
    <Box flexDirection="column" alignItems="center" gap={gap}>
      <Text>
        {t('Total')}{' '}
        <Text {...theme.text.warm} bold>
          {t('{taken} of {total}', { taken: view.options.total - view.left, total: view.options.total })}
        </Text>
        {`   ${t('Left', undefined, 'remaining')} `}
        <Text {...theme.text.warm} bold>
          {view.left}
        </Text>
      </Text>
      {summary && review ? (
        <Card
          heading={summary.headline}
          lines={[review.verdict, '', review.pattern]}
          tone={toneOf(summary)}
          width={width}
        />
      ) : (
        <Picture
          canvas={drawPile(looksOf(view, lifted, progress), layout, theme)}
          onClick={(at) => onTake?.(stickUnder(layout, at) + 1 - view.taken)}
        />
      )}
      <Box flexDirection="column" width={takesWidth}>
        {SEAT_TONES.map((tone, seat) => (
          <Box key={tone} gap={1}>
            <PlayerName scene={scene} seat={seat} width={nameWidth} />
            <Text {...theme.text[tone]}>{tail(takesOf(seat), takesWidth - 1 - nameWidth)}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
