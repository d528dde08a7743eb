import { setImmediate } from 'node:timers/promises';
import { msg, t } from '@parlour/engine';
import {
  describeLeftOut,
  partsLeftOut,
  RECORD_FORMATS,
  recordWriter,
  type GameRecord,
  type RecordFormat,
} from '@parlour/engine/othello/records';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { useCopy } from '../../ui/hooks/use-copy.ts';
import { ACTIONS } from '../../ui/input/actions.ts';
import { Clickable } from '../../ui/input/clickable.tsx';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useRoom } from '../../ui/layout.ts';
import { useNavigation } from '../../ui/navigation.ts';
import { wrap } from '../../ui/text.ts';
import { useTheme } from '../../ui/theme.ts';
import { Frame } from '../../ui/widgets/frame.tsx';
import { SaveFileScreen } from '../../ui/widgets/save-file.tsx';
import { countGames } from './words.ts';

interface ExportProps {
  readonly records: readonly GameRecord[];
  /** The format to offer first. */
  readonly format?: RecordFormat;
}

const HELP = [
  msg(
    'A transcript has only the moves. GGF, PGN and SGF also keep the names and the result, and PGN and SGF the variations and comments.',
  ),
];
/** Terminals drop long texts that are offered to the clipboard. */
const MOST_COPIED = 20;
/** How many games are written between one chance for the screen to answer and the next. */
const SLICE = 500;

async function textOf(records: readonly GameRecord[], format: RecordFormat): Promise<string> {
  const write = recordWriter(format);
  let text = '';
  for (let from = 0; from < records.length; from += SLICE) {
    await setImmediate();
    text += records
      .slice(from, from + SLICE)
      .map(write)
      .join('');
  }
  return text;
}

/** Shows games in a chosen format, to be copied or saved. */
export function ExportScreen({ records, format: first = 'transcript' }: ExportProps): ReactElement {
  const { push } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const [index, setIndex] = useState(RECORD_FORMATS.findIndex((each) => each.id === first));
  const { id, extension } = RECORD_FORMATS.at(index % RECORD_FORMATS.length) ?? {
    id: 'transcript',
    extension: '',
  };
  const preview = records.slice(0, MOST_COPIED).map(recordWriter(id)).join('');
  const leftOut = useMemo(
    () => describeLeftOut(records.flatMap((record) => partsLeftOut(record, id))),
    [records, id],
  );
  const [copy, copied] = useCopy(preview);
  useKeys([
    {
      keys: ['right', 'left', 'tab'],
      caption: '← →',
      label: msg('format'),
      run: (key) => setIndex(index + (key === 'left' ? -1 : 1)),
    },
    {
      keys: ['enter'],
      label: msg('save to a file'),
      run: () =>
        push(
          <SaveFileScreen
            title={t('Export')}
            what={countGames(records.length)}
            initial={`othello-${records.length === 1 ? 'game' : 'games'}${extension}`}
            content={() => textOf(records, id)}
          />,
        ),
    },
    records.length <= MOST_COPIED && { ...ACTIONS.copy, run: copy },
  ]);

  const width = Math.min(room.columns, 100);
  const note = leftOut === undefined ? [] : wrap(leftOut, width);
  const rows = Math.min(room.rows - 3, 20) - note.length;
  const lines = wrap(preview.slice(0, 2 * width * rows).trimEnd(), width - 4);
  const shown = lines.length > rows ? [...lines.slice(0, rows - 1), '…'] : lines;
  return (
    <Frame
      title={t('Export')}
      subtitle={countGames(records.length)}
      help={HELP.map((line) => t(line))}
      notice={copied}
    >
      <Box gap={2}>
        {RECORD_FORMATS.map((format, at) => (
          <Clickable key={format.id} onClick={() => setIndex(at)}>
            <Text
              {...(format.id === id && text.warm)}
              inverse={format.id === id}
            >{` ${t(format.label)} `}</Text>
          </Clickable>
        ))}
      </Box>
      <Box width={width} height={rows + 2} paddingX={1} borderStyle="round" borderColor={text.faint.color}>
        <Text>{shown.join('\n')}</Text>
      </Box>
      {leftOut !== undefined && <Text {...text.warm}>{note.join('\n')}</Text>}
    </Frame>
  );
}
