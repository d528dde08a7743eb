import { Explorer } from '@parlour/ai/othello/explorer';
import { describeNoGames, EXPLORER_SOURCES, scoreShare } from '@parlour/ai/othello/explorer/internal';
import type {
  Exploration,
  ExplorerSnapshot,
  ExplorerSource,
  ExplorerStorage,
  FoundGame,
} from '@parlour/ai/othello/explorer';
import type { EngineLine } from '@parlour/ai/othello/study';
import { msg, ok, t, type Result } from '@parlour/engine';
import { percentOf } from '@parlour/engine/internal';
import { squareName, type Position, type Square } from '@parlour/engine/othello';
import { describeRecord } from '@parlour/engine/othello/records';
import { Box, Text } from 'ink';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { resolveTypedPath } from '../../../storage/read.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { editing } from '../../../ui/input/editing.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { clamp, useRoom, type Size } from '../../../ui/layout.ts';
import { useServices, type Services } from '../../../ui/services.ts';
import { fit, fitRight, shorten, tail, wrap } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { AskScreen } from '../../../ui/widgets/ask.tsx';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { Caret } from '../../../ui/widgets/line-text.tsx';
import { inView, Row, verticalKeys } from '../../../ui/widgets/list.tsx';
import { Confirm, type Question } from '../../../ui/widgets/question.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';
import { markedScore } from '../plain-board.ts';
import { countGames, describeResults, explorerHeadings } from '../words.ts';
import { readGameFiles } from './game-files.ts';
import { indexFile } from '../storage.ts';

const explorers = new WeakMap<Services, Explorer>();

/** The app's one explorer, so that its games are read only once. It loads nothing until it is `wanted`. */
export function useExplorer(wanted: boolean): [Explorer, ExplorerSnapshot] {
  const services = useServices();
  const [explorer] = useState(() => {
    const saves = async (): ReturnType<ExplorerStorage['saves']> => (await services.library.list()).saves;
    const own = explorers.get(services) ?? new Explorer({ ...indexFile('games.bin'), saves });
    explorers.set(services, own);
    return own;
  });
  useEffect(() => {
    if (wanted) void explorer.choose();
  }, [explorer, wanted]);
  return [explorer, useSyncExternalStore(explorer.subscribe, explorer.snapshot)];
}

export function nextSource(source: ExplorerSource): ExplorerSource {
  const sources = Object.keys(EXPLORER_SOURCES) as ExplorerSource[];
  return sources[sources.indexOf(source) + 1] ?? 'built-in';
}

interface TableProps {
  readonly state: ExplorerSnapshot;
  readonly found: Exploration;
  readonly position: Position;
  readonly lines: readonly EngineLine[];
  readonly cursor: Square | undefined;
  readonly size: Size;
  readonly onPlay: (move: Square) => void;
}

/** What is played here, how often, how it scores for the side to move, and the engine's value. */
export function ExplorerTable({
  state,
  found,
  position,
  lines,
  cursor,
  size,
  onPlay,
}: TableProps): ReactElement {
  const { text } = useTheme();
  const name = t(EXPLORER_SOURCES[state.source]);
  const isFiltered = state.source !== 'built-in' && [state.filter.words, state.filter.player].some(Boolean);
  const [explorer] = useExplorer(false);
  useKeys([
    isFiltered && {
      keys: ['ctrl+u'],
      label: msg('clear filter'),
      run: () => explorer.setFilter({ words: '', player: '' }),
    },
  ]);
  if (found.games === 0) {
    const why =
      state.status === 'ready'
        ? describeNoGames(state.source, state.explore(position, {}))
        : state.statusText;
    return (
      <Text {...text.muted}>
        {wrap(`${t('{source}:', { source: name })} ${why}`, size.columns)
          .slice(0, size.rows)
          .join('\n')}
      </Text>
    );
  }
  // A narrow panel does without the share.
  const widths = [2, 7, size.columns > 30 ? 6 : 0, 6, 7];
  const cells = (...all: readonly string[]): string =>
    widths.map((width, index) => (width > 0 ? fitRight(all[index] ?? '', width) : '')).join('');
  const selected = found.moves.findIndex(({ move }) => move === cursor);
  return (
    <Box flexDirection="column">
      <Text wrap="truncate">
        <Text bold>{t('{source}:', { source: name })}</Text> {countGames(found.games)}
        {isFiltered && <Text {...text.warm}> {t('(filtered)')}</Text>}
      </Text>
      <Text {...text.muted}>{`  ${cells('', ...explorerHeadings())}`}</Text>
      {inView(found.moves, selected, size.rows - 2).map(([figures, index]) => {
        const points = scoreShare(figures, position.turn);
        const line = lines.find(({ move }) => move === figures.move);
        return (
          <Row key={figures.move} selected={index === selected} onClick={() => onPlay(figures.move)}>
            {cells(
              squareName(figures.move),
              String(figures.games),
              percentOf(Math.round((100 * figures.games) / found.games)),
              points === undefined ? '' : percentOf(points),
              line ? markedScore(line) : '',
            )}
          </Row>
        );
      })}
    </Box>
  );
}

const REQUEST = msg(
  'Give the path of a file of games, or of a folder of them, such as the WTHOR archive. They are added to any that you gave before, and are kept for next time.',
);

/** Asks for the files to explore. */
export function ExplorerFilesScreen(): ReactElement {
  const [explorer, { status, statusText }] = useExplorer(false);
  async function open(answer: string): Promise<Result<string>> {
    const files = await readGameFiles([resolveTypedPath(answer)]);
    const opened = files.ok ? await explorer.openFiles(files.value) : files;
    return opened.ok ? ok(`${explorer.snapshot().statusText} ${t('Press Esc to explore them.')}`) : opened;
  }
  return (
    <AskScreen
      title={t('Explore your files')}
      request={status === 'loading' ? statusText : t(REQUEST)}
      action={msg('read')}
      onSubmit={open}
    />
  );
}

/** The files that the explorer was given, each of which can be removed. */
export function KeptFilesScreen(): ReactElement {
  const room = useRoom();
  const [explorer, { files, statusText }] = useExplorer(false);
  const [wanted, select] = useState(0);
  const [question, setQuestion] = useState<Question>();
  const [notice, setNotice] = useState<Notice>();
  const selected = clamp(wanted, 0, files.length - 1);
  const file = files[selected];
  const ask = (text: string, id?: string): void =>
    setQuestion({
      text,
      onYes: () =>
        void explorer
          .forgetFiles(id)
          .then((done) => setNotice(done.ok ? undefined : refusal(done.error.message))),
    });
  useKeys([
    ...verticalKeys(msg('select'), selected, files.length - 1, room.rows - 1, select),
    file && {
      ...ACTIONS.delete,
      label: msg('remove'),
      run: () => ask(t('Remove {file}? It stays on your disk. (y/n)', { file: file.name }), file.id),
    },
    file && {
      ...ACTIONS.deleteAll,
      run: () => ask(t('Remove all of these files? They stay on your disk. (y/n)')),
    },
  ]);
  const width = Math.min(room.columns, 70);
  return (
    <Frame
      title={t('My files')}
      subtitle={statusText}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
    >
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
      <Box flexDirection="column" flexGrow={1} width={width}>
        {inView(files, selected, room.rows).map(([{ id, name, games }, index]) => (
          <Row key={id} selected={index === selected} onClick={() => select(index)}>
            {`${fit(name, width - 17)} ${fitRight(countGames(games), 14)}`}
          </Row>
        ))}
      </Box>
    </Frame>
  );
}

interface FoundProps {
  readonly position: Position;
  readonly onOpen: (game: FoundGame) => void;
}

const FOUND_HELP = [
  msg('These games reach the position, in any order and however the board is turned. The newest come first.'),
  msg(
    'Search takes parts of the names or the event, a year, years such as 1990-1999, or opening:tiger. Player takes whole words of one name.',
  ),
  msg('The board counts only the games that are listed here, until you clear the filter with Ctrl+U.'),
];
const FIELDS = { words: msg('Search:'), player: msg('Player:') } as const;
const SIDES = [undefined, 'black', 'white'] as const;

/** The games that reach a position. Typing filters them. */
export function FoundGamesScreen({ position, onOpen }: FoundProps): ReactElement {
  const { text } = useTheme();
  const room = useRoom();
  const [explorer, state] = useExplorer(false);
  const { filter } = state;
  const [field, setField] = useState<keyof typeof FIELDS>('words');
  const [wanted, select] = useState(0);
  const found = useMemo(() => state.explore(position), [state, position]);
  const selected = clamp(wanted, 0, found.games - 1);
  const rows = Math.min(room.rows - 3, found.games);
  const first = clamp(selected - Math.floor(rows / 2), 0, found.games - rows);
  const open = (index: number): void => {
    const game = found.game(index);
    if (game) onOpen(game);
  };
  const change = (typed: string): void => {
    explorer.setFilter({ [field]: typed });
    select(0);
  };
  const { erasers, ...typing } = editing(filter[field] ?? '', change, 200);
  useKeys(
    [
      {
        keys: ['tab', 'shift+tab'],
        label: field === 'words' ? msg('player') : msg('search'),
        run: () => setField(field === 'words' ? 'player' : 'words'),
      },
      ...verticalKeys(msg('select'), selected, found.games - 1, rows - 1, select),
      found.games > 0 && { keys: ['enter'], label: msg('open'), run: () => open(selected) },
      Boolean(filter.player) && {
        keys: ['right', 'left'],
        caption: '← →',
        label: msg('colour'),
        run: (key) =>
          explorer.setFilter({
            side: SIDES.at((SIDES.indexOf(filter.side) + (key === 'left' ? -1 : 1)) % SIDES.length),
          }),
      },
      Boolean(filter[field]) && { keys: ['ctrl+u'], label: msg('clear'), run: () => change('') },
      ...erasers,
    ],
    { rank: 'typing', ...typing },
  );

  const width = Math.min(room.columns, 120);
  const name = Math.floor((width - 16) * 0.32);
  const colour = filter.side ? t(filter.side === 'black' ? 'as Black' : 'as White') : t('either colour');
  return (
    <Frame
      title={t('Games from here')}
      subtitle={state.statusText}
      help={FOUND_HELP.map((line) => t(line))}
      news={[
        found.games > 0 ? describeResults(found) : describeNoGames(state.source, state.explore(position, {})),
      ]}
    >
      <Box flexDirection="column" flexGrow={1} width={width}>
        {(['words', 'player'] as const).map((each) => (
          <Box
            key={each}
            justifyContent="space-between"
            paddingLeft={2}
            marginBottom={each === 'player' ? 1 : 0}
          >
            <Text>
              <Text {...text.muted}>{t(FIELDS[each])} </Text>
              {tail(filter[each] ?? '', width - 34)}
              {each === field && <Caret />}
            </Text>
            <Text {...text.muted}>
              {each === 'words' ? countGames(found.games) : filter.player && colour}
            </Text>
          </Box>
        ))}
        {Array.from({ length: rows }, (_, row) => first + row).map((index) => {
          const record = found.game(index)?.record;
          if (!record) return undefined;
          const { black, white, result } = describeRecord(record);
          return (
            <Row
              key={index}
              selected={index === selected}
              onClick={() => (index === selected ? open(index) : select(index))}
            >
              {`${fit(black, name)} ${fit(white, name)} ${fit(result, 9)}`}
              <Text {...text.muted}>
                {shorten([record.date, record.event].filter(Boolean).join(' '), width - 2 * name - 13)}
              </Text>
            </Row>
          );
        })}
      </Box>
    </Frame>
  );
}
