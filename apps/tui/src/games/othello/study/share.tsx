import { type Result, msg, t } from '@parlour/engine';
import type { Position, Square } from '@parlour/engine/othello';
import { pictureSvg, type Mark } from '@parlour/engine/othello/study';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { shorten } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';
import { SaveFileScreen } from '../../../ui/widgets/save-file.tsx';
import { useCopy } from '../../../ui/hooks/use-copy.ts';

const ABOUT = msg('Paste this code into Study Othello, in the web app or another terminal.');

/** Shows a study's code, and copies it. */
export function StudyCodeScreen({ code }: { readonly code: Result<string> }): ReactElement {
  const { text } = useTheme();
  const { columns, rows } = useRoom();
  const [copy, copied] = useCopy(code.ok ? code.value : '');
  const room = columns * (rows - 3);
  useKeys([code.ok && { ...ACTIONS.copy, keys: [...ACTIONS.copy.keys, 'enter'], run: copy }]);
  if (!code.ok) return <Frame title={t('Share this study')} notice={refusal(code.error.message)} />;
  const cut: Notice = {
    text: t('The code is too long to show whole. Copy it, or export a file instead.'),
    tone: 'warm',
  };
  return (
    <Frame
      title={t('Share this study')}
      help={[t(ABOUT)]}
      notice={copied ?? (code.value.length > room ? cut : undefined)}
      selectable
    >
      <Box flexDirection="column" width={columns} gap={1}>
        <Text>{t(ABOUT)}</Text>
        <Text {...text.warm}>{shorten(code.value, room)}</Text>
      </Box>
    </Frame>
  );
}

/** Saves a position as an SVG file. */
export function PictureScreen({
  position,
  last,
  marks,
}: {
  readonly position: Position;
  readonly last?: Square;
  readonly marks?: readonly Mark[];
}): ReactElement {
  return (
    <SaveFileScreen
      title={t('Save a picture')}
      what={t('the picture')}
      initial="othello-position.svg"
      content={() => pictureSvg(position, last, marks)}
    />
  );
}
