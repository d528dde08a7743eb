import { Practice, type PracticeSnapshot } from '@parlour/ai/othello/learn';
import { pacedMs } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { countDiscs, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { Save } from '@parlour/engine/saves';
import { Box, Text } from 'ink';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { gridSize } from '../../../ui/drawing/grid.ts';
import { useCopy } from '../../../ui/hooks/use-copy.ts';
import { useCursor } from '../../../ui/hooks/use-cursor.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { editing } from '../../../ui/input/editing.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { clamp, useRoom } from '../../../ui/layout.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { useServices, useSettings } from '../../../ui/services.ts';
import { wrap } from '../../../ui/text.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { Reader } from '../../../ui/widgets/reader.tsx';
import { refusal, Spinner } from '../../../ui/widgets/status.tsx';
import { boardGrid, LEGAL, OthelloBoard } from '../board.tsx';
import { DiscChip } from '../scene.tsx';
import type { Ground } from '../square.ts';
import { AnalysisScreen } from '../study/analysis.tsx';
import { openProgress, openStudies } from '../storage.ts';
import { TypedMove } from '../typed-move.tsx';

const HELP = [
  msg(
    'Move with the arrows and press Enter, click a square, or type one such as f5 and press Enter. Dots mark your moves, and coloured squares are those that the words speak of.',
  ),
  msg(
    'A wrong move is answered on the board. Enter takes it back. A puzzle counts as solved only if you find every move at the first try, without the answer or the analysis board.',
  ),
];
const PAUSE_MS = 900;
const TONES = { good: 'good', bad: 'bad', plain: 'warm' } as const;
/** A doubled Enter must not turn two pages, or take a wrong move back before its answer is read. */
const REST_MS = 350;
const GAP = 2;
const NARROWEST_PANEL = 30;
const LONGEST_ENTRY = 6;
// The cursor starts on d4, which is never free, so that it suggests nothing.
const D4 = 27;

interface SceneProps {
  readonly state: PracticeSnapshot;
  readonly cursor: Square | undefined;
  readonly onSquare: (square: Square) => void;
}

/** The board, with the words beside it. Where both do not fit, the answer to a move takes the question's place. */
function PracticeScene({
  state: { board, text, notes, feedback, phase },
  cursor,
  onSquare,
}: SceneProps): ReactElement {
  const room = useRoom();
  const theme = useTheme();
  if (!board) return <Reader paragraphs={[text, ...notes]} />;
  const grid = boardGrid({ columns: room.columns - GAP - NARROWEST_PANEL, rows: room.rows }, theme);
  const width = clamp(room.columns - gridSize(grid).columns - GAP, NARROWEST_PANEL, 44);
  const [asked, answered] = [wrap(text, width), feedback ? wrap(feedback.text, width) : []];
  const showsBoth = asked.length + answered.length + 4 <= room.rows;
  const discs = countDiscs(board.position);
  const grounds = new Map<Square, Ground>(board.placed === undefined ? [] : [[board.placed, 'last']]);
  for (const square of board.marked) grounds.set(square, phase === 'wrong' ? 'bad' : 'good');
  return (
    <Box gap={GAP}>
      <OthelloBoard
        grid={grid}
        position={board.position}
        cursor={cursor}
        grounds={grounds}
        labels={new Map(board.legal.map((square) => [square, LEGAL]))}
        onSquare={onSquare}
      />
      <Box width={width} paddingTop={1} flexDirection="column" gap={1}>
        <Box gap={1}>
          <DiscChip side="black" />
          <Text bold>{String(discs.black).padEnd(3)}</Text>
          <DiscChip side="white" />
          <Text bold>{discs.white}</Text>
        </Box>
        {(showsBoth || !feedback) && <Text>{asked.join('\n')}</Text>}
        {feedback && <Text {...theme.text[TONES[feedback.tone]]}>{answered.join('\n')}</Text>}
      </Box>
    </Box>
  );
}

function Sitting({
  topic,
  onTopic,
}: {
  readonly topic: string;
  readonly onTopic: (topic: string) => void;
}): ReactElement {
  const { computer, library, openGames, controls } = useServices();
  const { push } = useNavigation();
  const settings = useSettings();
  const [practice] = useState(() => {
    const saves = (): Promise<readonly Save[]> =>
      openGames.flush().then(async () => (await library.list()).saves);
    return new Practice(topic, {
      computer,
      progress: openProgress(),
      saves,
      studies: openStudies(),
      pauseMs: pacedMs(settings, PAUSE_MS),
    });
  });
  const state = useSyncExternalStore(practice.subscribe, practice.snapshot);
  useEffect(() => {
    practice.start();
    return () => practice.stop();
  }, [practice]);

  const { phase, onward, code, start } = state;
  const legal = state.board?.legal ?? [];
  const takesMove = phase === 'asking' || phase === 'wrong';
  const cursor = useCursor(SIZE, D4);
  const [entry, setEntry] = useState('');
  const [share, shared] = useCopy(
    code ?? '',
    t("The puzzle's code, {code}, opens under Learn Othello, here or on the web.", { code: code ?? '' }),
  );

  const proceed = (): void => {
    controls.fence(REST_MS);
    if (onward?.topic === undefined) practice.proceed();
    else onTopic(onward.topic);
  };
  const place = (square: Square): void => {
    controls.fence(REST_MS);
    cursor.moveTo(square);
    practice.play(square);
  };
  const submit = (): void => {
    controls.fence(REST_MS);
    setEntry('');
    practice.enter(entry);
  };

  const { erasers, onCharacter, onPaste } = editing(entry, setEntry, LONGEST_ENTRY);
  const typingKeys = [
    { keys: ['enter'], label: msg('play it'), run: submit },
    { keys: ['escape'], label: msg('clear'), run: () => setEntry('') },
    ...erasers,
  ];
  const boardKeys = [
    cursor.arrows,
    cursor.tabs(legal),
    { keys: ['enter', ' '], label: msg('place'), run: () => place(cursor.square) },
  ];
  const otherKeys = [
    onward && { keys: ['enter', ' '], label: onward.label.toLowerCase(), run: proceed },
    takesMove && { ...ACTIONS.solve, label: msg('show answer'), run: () => practice.reveal() },
    state.canGoBack && { ...ACTIONS.previous, run: () => practice.back() },
    start && {
      ...ACTIONS.analyse,
      run: () => push(<AnalysisScreen start={practice.analyse() ?? start} />),
    },
    code !== undefined && { ...ACTIONS.share, run: share },
  ];
  const typing = {
    onPaste,
    onCharacter(key: string): void {
      if (entry !== '' || /[a-h]/i.test(key)) onCharacter(key);
    },
  };
  useKeys(entry === '' ? [...(phase === 'asking' ? boardKeys : []), ...otherKeys] : typingKeys, {
    rank: entry === '' ? 'body' : 'typing',
    ...((takesMove || entry !== '') && typing),
  });

  const prompt = (
    <>
      <Text bold>
        {onward
          ? t('Enter: {action}.', { action: onward.label.toLowerCase() })
          : phase === 'asking'
            ? t('Your move.')
            : ''}{' '}
      </Text>
      {(phase === 'loading' || phase === 'busy') && <Spinner />}
      {entry !== '' && <TypedMove entry={entry} />}
    </>
  );
  const failure = phase === 'failed' && !state.board ? refusal(state.feedback?.text ?? '') : undefined;
  return (
    <Frame
      title={state.title}
      subtitle={state.detail}
      warning={state.warning}
      help={HELP.map((line) => t(line))}
      notice={failure ?? shared}
      prompt={prompt}
    >
      <PracticeScene
        state={state}
        cursor={phase === 'asking' ? cursor.square : undefined}
        onSquare={phase === 'wrong' ? proceed : place}
      />
    </Frame>
  );
}

/** A lesson, a run of puzzles, the person's own mistakes or a drill, and then whatever that leads to. */
export function PracticeScreen({ topic: first }: { readonly topic: string }): ReactElement {
  const [topic, setTopic] = useState(first);
  return <Sitting key={topic} topic={topic} onTopic={setTopic} />;
}
