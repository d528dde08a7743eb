import { searchSaves } from '@parlour/client';
import { msg, t, type Result } from '@parlour/engine';
import type { Listing, Save } from '@parlour/engine/saves';
import { canContinue, describeAbsent } from '@parlour/engine/saves/internal';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { games } from '../games/installed.ts';
import { ownCodeScreen } from '../play/code.tsx';
import { describeSave, openSave } from '../storage/saves.ts';
import widthOf from '../terminal/width.ts';
import { useListing } from '../ui/hooks/use-listing.ts';
import { ACTIONS, keyOf } from '../ui/input/actions.ts';
import { editing } from '../ui/input/editing.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { clamp, useRoom } from '../ui/layout.ts';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { fit, fitRight } from '../ui/text.ts';
import { useTheme } from '../ui/theme.ts';
import { describeAge } from '../ui/time.ts';
import { toneOf } from '../ui/widgets/card.tsx';
import { Frame } from '../ui/widgets/frame.tsx';
import { Caret } from '../ui/widgets/line-text.tsx';
import { inView, Row, verticalKeys } from '../ui/widgets/list.tsx';
import { Confirm, type Question } from '../ui/widgets/question.tsx';
import { refusal, type Notice } from '../ui/widgets/status.tsx';
import { ageColumns, titleColumns } from './list-columns.ts';
import { ReplayScreen } from './replay.tsx';
import { ExportScreen, ImportScreen, ProblemsScreen } from './transfer.tsx';

const HELP = [
  msg(
    'Every game is here, newest first. Enter continues an unfinished game, and steps through a finished one.',
  ),
  msg(
    'A search finds the games that have all of its words in their name, players, result, notes or date (as 2026-12-25).',
  ),
  msg(
    'A star marks a game in which a hint or undo was used, and a plus marks a practice copy or another line of a game.',
  ),
];
const filters = (): { readonly name: string; readonly passes: (save: Save) => boolean }[] => [
  { name: '', passes: () => true },
  { name: msg('Unfinished'), passes: canContinue },
  ...games.map(({ id, title }) => ({ name: title, passes: ({ game }: Save) => game === id })),
];

const LEAST_PLAYER_COLUMNS = 12;
const LONGEST_SEARCH = 60;

/** The columns for players and for results. A result is shown whole before the players are. */
function columnsFor(
  saves: readonly Save[],
  width: number,
): { readonly players: number; readonly result: number } {
  const flexible = width - 4 - titleColumns() - ageColumns();
  const longest = Math.max(...saves.map((save) => widthOf(describeSave(save).result)));
  const result = Math.min(longest, flexible - LEAST_PLAYER_COLUMNS);
  return { players: flexible - result, result };
}

function SaveLine({
  save,
  columns,
}: {
  readonly save: Save;
  readonly columns: ReturnType<typeof columnsFor>;
}): ReactElement {
  const { text } = useTheme();
  const { title, players, result, verdict } = describeSave(save);
  const isCopy = save.partedAt !== undefined || save.practiceOf !== undefined;
  const star = isCopy ? '+' : save.assisted.hint || save.assisted.undo ? '*' : ' ';
  return (
    <>
      {fit(title, titleColumns())}
      {fit(players, columns.players)} {star}
      <Text {...(save.outcome && text[toneOf({ verdict })])}>{fit(result, columns.result)}</Text>
      <Text {...text.muted}>{fitRight(describeAge(save.updatedAt), ageColumns())}</Text>
    </>
  );
}

function detailsOf(save: Save): string {
  const { players, result, notes } = describeSave(save);
  return [players, result, ...notes].join(' · ');
}

/** The saved games. `known` is shown until they have been read again. */
export function HistoryScreen({ known }: { readonly known: Listing | undefined }): ReactElement {
  const { library } = useServices();
  const { push, resume } = useNavigation();
  const { text } = useTheme();
  const room = useRoom();
  const [listing, reload] = useListing(known);
  const [wanted, setWanted] = useState(0);
  const [notice, setNotice] = useState<Notice>();
  const [question, ask] = useState<Question>();
  const [filterIndex, setFilterIndex] = useState(0);
  const filter = filters()[filterIndex % filters().length];
  const { problems = [] } = listing ?? {};
  const [search, setSearch] = useState('');
  const [isTyping, setIsTyping] = useState(false);
  const found = useMemo(() => searchSaves(games, listing?.saves ?? [], search), [listing, search]);
  const saves = found.filter((each) => filter?.passes(each));
  const selected = clamp(wanted, 0, saves.length - 1);
  const save = saves[selected];

  const report = (result: Result<unknown>): void =>
    setNotice(result.ok ? undefined : refusal(result.error.message));
  const select = (index: number): void => {
    setWanted(index);
    setNotice(undefined);
  };
  const nextFilter = (): void => {
    setFilterIndex(filterIndex + 1);
    select(0);
  };
  const open = (chosen: Save): void => {
    const match = chosen.outcome && openSave(chosen);
    if (match?.ok) push(<ReplayScreen match={match.value} save={chosen} />);
    if (match) report(match);
    else void resume(chosen.id).then(report);
  };
  const remove = async ({ id }: Save): Promise<void> => {
    report(await library.remove(id));
    reload();
  };
  const messages = problems.map(({ message }) => message);
  const searchFor = (text: string): void => {
    setSearch(text);
    select(0);
  };
  const clearSearch = (): void => {
    setIsTyping(false);
    searchFor('');
  };
  const { erasers, ...typing } = editing(search, searchFor, LONGEST_SEARCH);
  const typingKeys = [
    { keys: ['enter', 'down'], label: msg('done'), run: () => setIsTyping(false) },
    { keys: ['escape'], label: msg('clear'), run: clearSearch },
    ...erasers,
  ];
  const listKeys = [
    ...verticalKeys(msg('select'), selected, saves.length - 1, room.rows - 1, select),
    save && { keys: ['enter'], label: save.outcome ? msg('replay') : msg('continue'), run: () => open(save) },
    { ...ACTIONS.search, run: () => setIsTyping(true) },
    search !== '' && { keys: ['escape'], label: msg('clear'), run: clearSearch },
    { keys: ['tab'], label: msg('filter'), run: nextFilter },
    save && { ...ACTIONS.share, run: () => push(ownCodeScreen(save)) },
    save && {
      ...ACTIONS.delete,
      run: () => ask({ text: t('Delete this game for good? (y/n)'), onYes: () => void remove(save) }),
    },
    save && { ...ACTIONS.exportAll, run: () => push(<ExportScreen />) },
    { ...ACTIONS.import, run: () => push(<ImportScreen />) },
    problems.length > 0 && {
      ...ACTIONS.problems,
      run: () => push(<ProblemsScreen title={t('Games that cannot be read')} paragraphs={messages} />),
    },
  ];
  useKeys(isTyping ? typingKeys : listKeys, isTyping ? { rank: 'typing', ...typing } : { rank: 'body' });

  const width = Math.min(room.columns, 116);
  const rows = inView(saves, selected, room.rows - 1);
  const columns = columnsFor(
    rows.map(([each]) => each),
    width,
  );
  const nothingHere = filter?.name
    ? t('None. Press Tab for the next filter.')
    : t('No games yet. Each one is saved here as you play.');
  const unreadable = t(
    '{count, plural, one {# game} other {# games}} cannot be read, and will be left alone. Press {key} to see why.',
    { count: problems.length, key: keyOf('problems') },
  );
  return (
    <Frame
      title={t('History')}
      subtitle={[
        filter?.name && t(filter.name),
        save && t('{place} of {count}', { place: selected + 1, count: saves.length }),
      ]
        .filter(Boolean)
        .join(': ')}
      help={HELP.map((paragraph) => t(paragraph))}
      prompt={
        (isTyping || search !== '') && (
          <Text>
            {t('Search: {search}', { search })}
            {isTyping && <Caret />}
          </Text>
        )
      }
      news={[
        ...(save ? [detailsOf(save)] : []),
        ...(problems.length > 0 ? [unreadable] : []),
        ...describeAbsent(listing?.absent),
      ]}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
    >
      {listing && !save && (
        <Text {...text.muted}>{search === '' ? nothingHere : t('No game has all of those words.')}</Text>
      )}
      {save && (
        <Box flexDirection="column" flexGrow={1} width={width} paddingTop={1}>
          {rows.map(([each, index]) => (
            <Row
              key={each.id}
              selected={each === save}
              onClick={() => (each === save ? open(each) : select(index))}
            >
              <SaveLine save={each} columns={columns} />
            </Row>
          ))}
        </Box>
      )}
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </Frame>
  );
}
