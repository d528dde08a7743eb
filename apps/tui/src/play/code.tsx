import { codeFor, type SharedCode } from '@parlour/client';
import { msg, t, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { gameOf } from '../games/installed.ts';
import { useCopy } from '../ui/hooks/use-copy.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useRoom } from '../ui/layout.ts';
import { useTheme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { refusal } from '../ui/widgets/status.tsx';

const LEAST_WIDTH = 60;
const HELP = [
  msg(
    'A code opens in the web app, with "parlour resume CODE", or pasted into the game. Line breaks and spaces in it do no harm.',
  ),
];

interface CodeScreenProps {
  readonly shared: Result<SharedCode>;
  /** Given if this code has just taken a seat away from this device. */
  readonly onTakeBack?: (() => void) | undefined;
}

/** Shows a game's code, and copies it. */
export function CodeScreen({ shared, onTakeBack }: CodeScreenProps): ReactElement {
  const { text } = useTheme();
  const { columns } = useRoom();
  const [copy, copied] = useCopy(
    shared.ok ? shared.value.code : '',
    t('You can also select it with the mouse.'),
  );
  useKeys([
    shared.ok && { ...ACTIONS.copy, keys: [...ACTIONS.copy.keys, 'enter'], run: copy },
    onTakeBack && { ...ACTIONS.undo, label: msg('take the seat back'), run: onTakeBack },
  ]);
  const notice = shared.ok ? copied : refusal(shared.error.message);
  return (
    <Frame title={t('Game code')} help={HELP.map((paragraph) => t(paragraph))} notice={notice} selectable>
      {shared.ok && (
        <Box
          flexDirection="column"
          width={Math.min(columns, Math.max(LEAST_WIDTH, shared.value.code.length))}
          gap={1}
        >
          <Text>{shared.value.about}</Text>
          {shared.value.caution && <Text>{shared.value.caution}</Text>}
          <Text {...text.warm}>{shared.value.code}</Text>
        </Box>
      )}
    </Frame>
  );
}

/** The screen with the code that carries a saved game to another device of one's own. */
export function ownCodeScreen(save: Save): ReactElement {
  return <CodeScreen shared={codeFor(gameOf(save.game), save, 'own-device')} />;
}
