import { msg, t, type Result } from '@parlour/engine';
import type { Listing } from '@parlour/engine/saves';
import { describeAbsent } from '@parlour/engine/saves/internal';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { screenOf } from '../games/screens.ts';
import { Canvas } from '../ui/drawing/canvas.ts';
import { Picture } from '../ui/drawing/picture.tsx';
import { useListing } from '../ui/hooks/use-listing.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { clamp, useRoom } from '../ui/layout.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { shorten, widest, wrap } from '../ui/text.ts';
import { useTheme, type Theme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';
import { inView, Row, verticalKeys } from '../ui/widgets/list.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { linkedScreen } from './live-items.tsx';
import { menuItems, type MenuItem } from './menu-items.tsx';

const PAINTED = [
  '█▀▀▄ ▄▀▀▄ █▀▀▄ █    ▄▀▀▄ █  █ █▀▀▄',
  '█▄▄▀ █▄▄█ █▄▄▀ █    █  █ █  █ █▄▄▀',
  '█    █  █ █  █ █▄▄▄ ▀▄▄▀ ▀▄▄▀ █  █',
];
const LETTERED = [
  '+-------------------------+',
  '|   P  A  R  L  O  U  R   |',
  '+-------------------------+',
];

function drawLogo({ unicode, colours }: Theme): Canvas {
  const lines = unicode ? PAINTED : LETTERED;
  const canvas = new Canvas({ columns: lines[0]?.length ?? 0, rows: lines.length });
  lines.forEach((line, y) => canvas.write(0, y, line, { ink: colours.accent }));
  return canvas;
}

const HELP = [
  msg(
    'Choose with the arrows and Enter, with the key beside a line, or with the mouse. Paste a game code here to open it.',
  ),
  msg('Every game is saved after every move, so you can leave at any time and continue later.'),
];
const LIST_COLUMNS = 32;
const EMBLEM_COLUMNS = 36;
const PREVIEW_COLUMNS = 44;
const PREVIEW_ROWS = 12;

/** What keeps an item selected as others come and go, or as the language changes. */
function idOf({ id, shortcut, label }: MenuItem): string {
  return id ?? shortcut ?? label;
}

function warningFor(listing: Listing | undefined): Notice | undefined {
  const [first, ...others] = listing?.problems ?? [];
  const more = others.length > 0 ? ` ${t('History lists {count} more.', { count: others.length })}` : '';
  const text = first ? first.message + more : describeAbsent(listing?.absent)[0];
  return text === undefined ? undefined : { text, tone: 'warm' };
}

function Preview({ item, space }: { readonly item: MenuItem; readonly space: number }): ReactElement {
  const theme = useTheme();
  const width = Math.min(PREVIEW_COLUMNS, space);
  const lines = item.about.flatMap((line) => wrap(line, width));
  return (
    <Box
      width={width}
      height={PREVIEW_ROWS}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
    >
      {item.emblem && (
        <Box height={9} alignItems="center" paddingBottom={1}>
          <Picture canvas={screenOf(item.emblem).drawEmblem(theme)} onClick={item.open} />
        </Box>
      )}
      <Box height={3} flexDirection="column" alignItems="center">
        {lines.slice(-3).map((line, index) => (
          <Text key={index} {...theme.text.muted}>
            {shorten(line, width)}
          </Text>
        ))}
      </Box>
    </Box>
  );
}

export function MenuScreen(): ReactElement {
  const { library, settings } = useServices();
  const { problem } = settings;
  const navigation = useNavigation();
  const theme = useTheme();
  const room = useRoom();
  const [listing, , live] = useListing();
  const [notice, setNotice] = useState<Notice>();
  // The selection is held by its name, as the offer to continue arrives after the first frame.
  const [chosen, choose] = useState<string>();

  const report = (result: Result<unknown>): void =>
    setNotice(result.ok ? undefined : refusal(result.error.message));
  const all = menuItems(listing, live.games, library, navigation, report);
  const items = all.filter(({ isUnlisted }) => !isUnlisted);
  const selected = Math.max(
    0,
    items.findIndex((item) => idOf(item) === chosen),
  );
  const select = (index: number): void => {
    choose(items[index] && idOf(items[index]));
    setNotice(undefined);
  };
  const open = (index: number): void => {
    select(index);
    items[index]?.open();
  };
  const receive = async (text: string): Promise<void> => {
    const linked = await linkedScreen(text, library);
    if (linked?.ok) navigation.push(linked.value);
    report(linked ?? (await navigation.takeIn(text)));
  };

  useKeys(
    [
      ...verticalKeys(msg('select'), selected, items.length - 1, items.length, select),
      { keys: ['enter', ' '], label: msg('open'), run: () => open(selected) },
      ...all.map((item) => item.isUnlisted && { keys: [item.shortcut ?? ''], run: item.open }),
      ...items.map(
        ({ shortcut }, index) => shortcut !== undefined && { keys: [shortcut], run: () => open(index) },
      ),
    ],
    { onPaste: (text) => void receive(text) },
  );

  const spacious = room.rows >= Math.max(items.length + 2, PREVIEW_ROWS) + 4;
  const current = items[selected];
  const listColumns = clamp(
    widest(items.map(({ label }) => label)) + 5,
    LIST_COLUMNS,
    room.columns - EMBLEM_COLUMNS,
  );
  return (
    <Frame
      title={spacious ? '' : 'Parlour'}
      root
      help={HELP.map((paragraph) => t(paragraph))}
      notice={notice ?? (problem ? { text: problem, tone: 'warm' } : warningFor(listing))}
    >
      {spacious && (
        <Box marginBottom={room.rows > 24 ? 3 : 1}>
          <Picture canvas={drawLogo(theme)} />
        </Box>
      )}
      <Box alignItems="center">
        <Box width={listColumns} flexDirection="column">
          {inView(items, selected, room.rows).map(
            ([{ label, id = label, shortcut = ' ', startsGroup }, index]) => (
              <Box key={id} marginTop={spacious && startsGroup && index > 0 ? 1 : 0} flexDirection="column">
                <Row selected={index === selected} onClick={() => open(index)}>
                  <Text {...theme.text.accent}>{shortcut}</Text> {label}
                </Row>
              </Box>
            ),
          )}
        </Box>
        {current && <Preview item={current} space={room.columns - listColumns} />}
      </Box>
    </Frame>
  );
}
