import { games, playerNames, type Seat } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { encodeForSeat, encodeGame } from '../storage/saves.ts';
import { useCopy } from '../ui/hooks/use-copy.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useRoom } from '../ui/layout.ts';
import { useTheme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal } from '../ui/widgets/status.tsx';

const ABOUT = 'Open this game in the web app, or with "parlour resume CODE".';
const HELP = [
  ABOUT,
  'Line breaks and spaces in a code do no harm. It hides secrets, such as a fleet, from a glance and no more.',
];

/** Shows a game's code, and copies it. With a `seat`, the code is for the friend who plays there. */
export function CodeScreen({ save, seat }: { readonly save: Save; readonly seat?: Seat }): ReactElement {
  const { text } = useTheme();
  const { columns } = useRoom();
  const code = useMemo(
    () => (seat === undefined ? encodeGame(save) : encodeForSeat(save, seat)),
    [save, seat],
  );
  const friend = playerNames(games[save.game], save.seats, save.held)[seat ?? -1];
  const [copy, copied] = useCopy(code.ok ? code.value : '', 'You can also select it with the mouse.');
  useKeys([code.ok && { keys: ['c', 'enter'], label: 'copy', run: copy }]);
  const notice = code.ok ? copied : refusal(code.error.message);
  return (
    <Frame title="Game code" help={HELP} notice={notice} selectable>
      {code.ok && (
        <Box
          flexDirection="column"
          width={Math.min(columns, Math.max(ABOUT.length, code.value.length))}
          gap={1}
        >
          {friend !== undefined && (
            <Text>This code is for {friend}'s seat. Send it, and paste the reply into the game.</Text>
          )}
          <Text>{ABOUT}</Text>
          <Text {...text.warm}>{code.value}</Text>
        </Box>
      )}
    </Frame>
  );
}
