import { momentsFor, viewersOf } from '@parlour/client/game-file';
import { t, type Session } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import type { GameScreen } from '../play/game-screen.ts';
import { useStepper } from '../ui/hooks/use-stepper.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { Frame } from '../ui/widgets/frame.tsx';

interface DebugProps extends Pick<Session, 'match' | 'players'> {
  readonly screen: GameScreen;
}

/** Steps through a game file's moves so far, as any seat saw them. */
export function DebugScreen({ match, players, screen }: DebugProps): ReactElement {
  const viewers = viewersOf(match, players);
  const [turns, setTurns] = useState(0);
  const [showsData, setShowsData] = useState(false);
  const { viewer = 0, label = '' } = viewers[turns % viewers.length] ?? {};
  const moments = useMemo(() => momentsFor(match, players, viewer), [match, players, viewer]);
  const [step] = useStepper(match.ply, match.ply);
  useKeys(
    [
      { ...ACTIONS.viewer, run: () => setTurns(turns + 1) },
      { ...ACTIONS.data, run: () => setShowsData(!showsData) },
    ],
    { rank: 'screen' },
  );

  const { moment, caption, news, data } = moments[step] ?? moments[0];
  return (
    <Frame title={t('Debug')} subtitle={label} news={[news]} prompt={caption}>
      {showsData ? (
        <Box flexDirection="column" flexGrow={1} overflow="hidden">
          <Text>{data.map((line) => printable(line)).join('\n')}</Text>
        </Box>
      ) : (
        <screen.Board scene={{ ...moment, progress: 1, thinking: false }} />
      )}
    </Frame>
  );
}
