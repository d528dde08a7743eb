import { GameSearch } from '@parlour/ai/othello/explorer';
import { openingOf } from '@parlour/ai/othello/openings';
import { msg, t } from '@parlour/engine';
import { describeRecord, type RecordEntry, type RecordList } from '@parlour/engine/othello/records';
import { Box, Text } from 'ink';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import widthOf from '../../../terminal/width.ts';
import { ACTIONS, keyOf } from '../../../ui/input/actions.ts';
import { editing } from '../../../ui/input/editing.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../../ui/layout.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { fit, shorten, tail } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { Caret } from '../../../ui/widgets/line-text.tsx';
import { inView, Row, verticalKeys } from '../../../ui/widgets/list.tsx';
import { refusal } from '../../../ui/widgets/status.tsx';
import { ExportScreen } from '../export.tsx';
import { ReviewScreen } from './review.tsx';

const HELP = [
  msg('Enter reviews a game. From its review you can play on from any move.'),
  msg(
    'The filter takes words from the names, the event or the date; a result, such as 24-40; or a number, such as #12.',
  ),
  msg(
    'It finds an opening however the board is turned: give its moves, such as f5 d6 c3, or its name, as in tiger or opening:rose.',
  ),
  msg('A game that cannot be read keeps its place in the list, with the reason.'),
];
const LONGEST_FILTER = 200;
const RESULT_COLUMNS = 9;

interface LineProps {
  readonly entry: RecordEntry;
  readonly width: number;
  readonly digits: number;
}

function GameLine({ entry, width, digits }: LineProps): ReactElement {
  const { text } = useTheme();
  const number = `${String(entry.number).padStart(digits)}  `;
  const rest = width - 2 - number.length;
  if (!entry.ok)
    return (
      <Text {...text.bad}>
        {number + shorten(t('Refused. {reason}', { reason: entry.error.message }), rest)}
      </Text>
    );
  const { black, white, result, occasion } = describeRecord(entry.value);
  const name = Math.floor((rest - RESULT_COLUMNS) * 0.3);
  return (
    <>
      <Text {...text.muted}>{number}</Text>
      {`${fit(black, name)} ${fit(white, name)} ${fit(result, RESULT_COLUMNS)}`}
      <Text {...text.muted}>{shorten(occasion, rest - 2 * name - 2 - RESULT_COLUMNS)}</Text>
    </>
  );
}

function detailsOf(entry: RecordEntry | undefined): string[] {
  if (!entry?.ok) return [];
  const { players, result, occasion, notes } = describeRecord(entry.value);
  const opening = openingOf(entry.value.start, entry.value.moves);
  return [
    `${players} · ${result}`,
    [opening && t(opening), occasion, ...notes].filter(Boolean).join(' · '),
  ].filter(Boolean);
}

/** The games of a file, with a filter. */
export function GamesScreen({
  list,
  source,
}: {
  readonly list: RecordList;
  readonly source: string;
}): ReactElement {
  const { push } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const [search] = useState(() => new GameSearch(list));
  const {
    filter,
    entries: matching,
    total,
    refused,
    busy,
    summary,
  } = useSyncExternalStore(search.subscribe, search.snapshot);
  useEffect(() => () => list.close(), [list]);
  const [wanted, select] = useState(0);
  const [typing, setTyping] = useState(false);
  const [onlyRefused, setOnlyRefused] = useState(false);
  const entries = useMemo(
    () => (onlyRefused ? matching.filter(({ ok }) => !ok) : matching),
    [matching, onlyRefused],
  );
  const selected = clamp(wanted, 0, entries.length - 1);
  const entry = entries[selected];
  const rows = room.rows - 2;

  const setFilter = (typed: string): void => {
    search.setFilter(typed);
    select(0);
  };
  const clear = (): void => {
    setFilter('');
    setTyping(false);
  };
  const toggleRefused = (): void => {
    setOnlyRefused(!onlyRefused);
    select(0);
  };
  const review = (chosen: RecordEntry): void => {
    if (chosen.ok) push(<ReviewScreen record={chosen.value} />);
  };
  const exporting = (chosen: readonly RecordEntry[]) => (): void =>
    push(<ExportScreen records={chosen.filter((each) => each.ok).map(({ value }) => value)} />);

  const moving = verticalKeys(msg('select'), selected, entries.length - 1, rows - 1, select);
  const { erasers, onCharacter, onPaste } = editing(filter, setFilter, LONGEST_FILTER);
  useKeys(
    typing
      ? [
          ...moving,
          { keys: ['enter'], label: msg('done'), run: () => setTyping(false) },
          { keys: ['escape'], label: msg('clear'), run: clear },
          ...erasers,
        ]
      : [
          ...moving,
          entry?.ok && { keys: ['enter'], label: msg('review'), run: () => review(entry) },
          { ...ACTIONS.search, label: msg('filter'), run: () => setTyping(true) },
          entry?.ok && { ...ACTIONS.export, run: exporting([entry]) },
          !busy && entries.some(({ ok }) => ok) && { ...ACTIONS.exportAll, run: exporting(entries) },
          refused > 0 && {
            ...ACTIONS.problems,
            label: onlyRefused ? msg('all games') : msg('only refused'),
            run: toggleRefused,
          },
          filter !== '' && { keys: ['escape'], label: msg('clear'), run: clear },
        ],
    typing ? { rank: 'typing', onCharacter, onPaste } : { onPaste },
  );

  const width = Math.min(room.columns, 120);
  return (
    <Frame
      title={t('Othello games')}
      subtitle={source}
      help={HELP.map((line) => t(line))}
      news={detailsOf(entry)}
      notice={entry && !entry.ok ? refusal(entry.error.message) : undefined}
    >
      <Box flexDirection="column" flexGrow={1} width={width}>
        <Box justifyContent="space-between" paddingLeft={2} marginBottom={1}>
          <Text>
            <Text {...text.muted}>
              {typing || filter ? `${t('Filter:')} ` : t('Press {key} to filter', { key: keyOf('search') })}
            </Text>
            {tail(filter, Math.max(8, width - widthOf(summary + t('Filter:')) - 7))}
            {typing && <Caret />}
          </Text>
          <Text {...text.muted}>{summary}</Text>
        </Box>
        {!entry && <Text {...text.muted}>{`  ${t(busy ? 'Searching…' : 'No game matches.')}`}</Text>}
        {inView(entries, selected, rows).map(([each, index]) => (
          <Row
            key={each.number}
            selected={each === entry}
            onClick={() => (each === entry ? review(each) : select(index))}
          >
            <GameLine entry={each} width={width} digits={String(total).length} />
          </Row>
        ))}
      </Box>
    </Frame>
  );
}
