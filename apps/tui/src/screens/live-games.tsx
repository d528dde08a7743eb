import type { ListedGame } from '@parlour/client/live';
import { msg, t } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { loadLiveGames } from '../live/load.ts';
import { useLiveGames } from '../ui/hooks/use-live-games.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { clamp, useRoom } from '../ui/layout.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { fit, fitRight } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';
import { describeAge } from '../ui/time.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../ui/widgets/list.tsx';
import { Confirm, type Question } from '../ui/widgets/question.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { ageColumns, titleColumns } from './list-columns.ts';
import { openGamesLink, openSeat } from './live-items.tsx';

const HELP = [
  msg(
    'Every live game in which this device has a seat is here, newest first. A finished one moves to History.',
  ),
  msg('A seat is kept until you remove it, even while its server does not have the game.'),
];

/** All of this device's live games. */
export function LiveGamesScreen({ arrival }: { readonly arrival?: string }): ReactElement {
  const { library } = useServices();
  const { push } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const { games, problems } = useLiveGames();
  // The selection is held by its id, since a friend's move changes the order.
  const [chosen, choose] = useState<{ readonly id: string | undefined; readonly index: number }>();
  const [notice, setNotice] = useState<Notice | undefined>(
    arrival === undefined ? undefined : { text: arrival, tone: 'good' },
  );
  const [question, ask] = useState<Question>();
  const found = games.findIndex(({ id }) => id === chosen?.id);
  const selected = found < 0 ? clamp(chosen?.index ?? 0, 0, games.length - 1) : found;
  const current = games[selected];

  const select = (index: number): void => {
    choose({ id: games[index]?.id, index });
    setNotice(undefined);
  };
  const remove = async ({ id }: ListedGame): Promise<void> => {
    const removed = await (await loadLiveGames(library))?.remove(id);
    if (removed?.ok === false) setNotice(refusal(removed.error.message));
  };
  const askToRemove = (game: ListedGame): void => {
    select(selected);
    ask({
      text: t('Remove this seat? {warning} (y/n)', { warning: game.removalWarning }),
      onYes: () => void remove(game),
    });
  };
  useKeys([
    ...verticalKeys(t('select'), selected, games.length - 1, room.rows - 1, select),
    current && { keys: ['enter'], label: t('open'), run: () => openSeat(push, library, current.id) },
    current && { ...ACTIONS.delete, run: () => askToRemove(current) },
    { ...ACTIONS.share, label: t('other device'), run: () => openGamesLink(push) },
  ]);

  const width = Math.min(room.columns, 116);
  const half = Math.floor((width - 2 - titleColumns() - ageColumns()) / 2);
  return (
    <Frame
      title={t('Live games')}
      subtitle={current && t('{place} of {count}', { place: selected + 1, count: games.length })}
      help={HELP.map((paragraph) => t(paragraph))}
      news={[current?.server, problems[0]?.message ?? current?.note].filter((line) => line !== undefined)}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
    >
      {current ? (
        <Box flexDirection="column" flexGrow={1} width={width} paddingTop={1}>
          {inView(games, selected, room.rows - 1).map(([game, index]) => (
            <Row
              key={game.id}
              selected={game === current}
              onClick={() => (game === current ? openSeat(push, library, game.id) : select(index))}
            >
              {fit(game.title, titleColumns())}
              {fit(game.players, half - 1)}{' '}
              <Text {...(game.status === 'your-move' && text.good)}>{fit(game.standing, half)}</Text>
              <Text {...text.muted}>{fitRight(describeAge(game.updatedAt), ageColumns())}</Text>
            </Row>
          ))}
        </Box>
      ) : (
        <Text {...text.muted}>{t('No live game is going on.')}</Text>
      )}
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Frame>
  );
}
