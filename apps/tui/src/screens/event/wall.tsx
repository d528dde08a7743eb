import { outcomeOf, type BoardPosition, type BoardView, type EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { gameOf } from '../../games/installed.ts';
import { SeatClock } from '../../play/clocks.tsx';
import widthOf from '../../terminal/width.ts';
import { useTask } from '../../ui/hooks/use-task.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../ui/layout.ts';
import { fit, shorten } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Frame } from '../../ui/widgets/frame.tsx';
import { LineTable, standingLines, tableWidth } from './tables.tsx';
import { useCountdown } from './use-countdown.ts';

const NARROWEST_TILE = 24;
const CLOCK_COLUMNS = 9;
const PAGE_MS = 10_000;

interface TileProps {
  readonly board: BoardView;
  readonly position: BoardPosition | undefined;
  readonly picture: readonly string[];
  readonly width: number;
}

function Tile({ board, position, picture, width }: TileProps): ReactElement {
  const { text } = useTheme();
  const clock = board.isPending ? position?.clock : undefined;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Text {...text.accent} wrap="truncate">
        {t('Board {board}', { board: board.board })} <Text {...text.muted}>{outcomeOf(board)}</Text>
      </Text>
      {board.names.map((name, seat) => (
        <Text key={seat} bold wrap="truncate">
          {fit(name, Math.min(width, 2 * NARROWEST_TILE) - CLOCK_COLUMNS)}
          {clock && <SeatClock clock={clock} seat={seat} />}
        </Text>
      ))}
      <Text>{picture.map((line) => shorten(line, width)).join('\n')}</Text>
    </Box>
  );
}

/** Every board of the round as plain mode draws it, and then the standings. What does not fit takes turns. */
export function WallScreen({
  event,
  game,
}: {
  readonly event: EventController;
  readonly game: string;
}): ReactElement {
  const { view, positions, trouble, nextRoundAt } = useSyncExternalStore(event.subscribe, event.snapshot);
  const room = useRoom();
  const countdown = useCountdown(nextRoundAt);
  useEffect(() => {
    event.followBoards(true);
    return () => event.followBoards(false);
  }, [event]);
  const [loadPlain] = useState(() => () => gameOf(game).plain());
  const plain = useTask(loadPlain).value?.plain;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTurns(turns + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns]);

  const tiles = (view?.phase === 'playing' ? (view.rounds.at(-1) ?? []) : []).map((board) => {
    const position = positions.get(board.board);
    const picture = position && plain?.draw({ ...position, viewer: 'public', names: board.names });
    return { board, position, picture: picture ?? [] };
  });
  const widest = Math.max(...tiles.flatMap(({ picture }) => picture.map((line) => widthOf(line))));
  const width = clamp(widest, NARROWEST_TILE, room.columns);
  const height = Math.min(room.rows, 4 + Math.max(0, ...tiles.map(({ picture }) => picture.length)));
  const across = Math.floor((room.columns + 2) / (width + 2));
  const table = view && tiles.length === 0 ? standingLines(view, tableWidth(room.columns)) : undefined;
  const perPage = table ? room.rows - 1 : across * Math.floor(room.rows / height);
  const pages = Math.max(1, Math.ceil((table?.lines ?? tiles).length / perPage));
  const page = ((turns % pages) + pages) % pages;
  const onPage = <Item,>(items: readonly Item[]): Item[] => items.slice(page * perPage, (page + 1) * perPage);
  useKeys([
    pages > 1 && {
      keys: ['left', 'right'],
      caption: '← →',
      label: t('page'),
      run: (key) => setTurns(turns + (key === 'left' ? -1 : 1)),
    },
  ]);

  return (
    <Frame
      title={shorten(view?.title ?? '', room.columns - 32)}
      subtitle={[view?.heading, pages > 1 && t('{place} of {count}', { place: page + 1, count: pages })]
        .filter(Boolean)
        .join(' · ')}
      help={[
        t(
          'The wall shows every board of the round, and then the standings. It follows each new round by itself.',
        ),
      ]}
      warning={trouble}
      news={view?.can.join && table ? [event.link] : []}
      prompt={countdown ?? view?.message}
    >
      {table ? (
        <LineTable heading={table.heading} lines={onPage(table.lines)} rows={room.rows} />
      ) : (
        <Box flexWrap="wrap" columnGap={2} width={Math.min(across, tiles.length) * (width + 2) - 2}>
          {onPage(tiles).map((tile) => (
            <Box key={tile.board.board} height={height}>
              <Tile {...tile} picture={tile.picture.slice(0, height - 3)} width={width} />
            </Box>
          ))}
        </Box>
      )}
    </Frame>
  );
}
