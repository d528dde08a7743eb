import { AnalysisController, type OpenedAnalysis } from '@parlour/ai/othello/study';
import { canStartWithF5, startedWithF5 } from '@parlour/ai/othello/study/internal';
import { msg, t, unwrap, type Result } from '@parlour/engine';
import { localDate, printable } from '@parlour/engine/internal';
import { START, type Othello, type Position, type Square } from '@parlour/engine/othello';
import { recordOfMatch, type GameRecord } from '@parlour/engine/othello/records';
import type { Path } from '@parlour/engine/othello/study';
import { lineFrom, MAX_TITLE_LENGTH } from '@parlour/engine/othello/study/internal';
import { Box, Text } from 'ink';
import { useEffect, useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { FinishedGame } from '../../../play/game-screen.ts';
import widthOf from '../../../terminal/width.ts';
import { gridSize } from '../../../ui/drawing/grid.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { useIsActive, useNavigation } from '../../../ui/navigation.ts';
import { useServices } from '../../../ui/services.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { LineText } from '../../../ui/widgets/line-text.tsx';
import { Confirm, type Question } from '../../../ui/widgets/question.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';
import { boardGrid, OthelloBoard } from '../board.tsx';
import { ExportScreen } from '../export.tsx';
import { PlayOnScreen } from '../play-on.tsx';
import { badgesOf, scoresOnBoard } from './board-marks.ts';
import { EditorScreen } from './editor.tsx';
import {
  ExplorerFilesScreen,
  ExplorerTable,
  KeptFilesScreen,
  FoundGamesScreen,
  nextSource,
  useExplorer,
} from './explorer.tsx';
import { Discs, EngineLines, TreeView } from './panel.tsx';
import { PictureScreen, StudyCodeScreen } from './share.tsx';
import { openStudies } from '../storage.ts';
import { useTurning } from '../use-orientation.ts';
import { useEngine } from './use-engine.ts';
import { usePrompt, type Prompt } from './use-prompt.ts';

export interface AnalysisProps {
  /** A position to begin from, where there is no game. It is the standard start unless given. */
  readonly start?: Position;
  readonly opened?: OpenedAnalysis;
  /** The moves to show first. */
  readonly path?: Path;
  /** Whether it opens with the explorer on show, or by solving the position. */
  readonly explores?: boolean;
  readonly solves?: boolean;
  /** Opens a review on top. It is given the way back to this board, at a move of the review's choice. */
  readonly onReview?: (record: GameRecord, onAnalyse: (path: Path) => void) => void;
}

const HELP = [
  msg(
    'Play any move: type it and press Enter, click it, or choose it with Tab. Space plays the best. A move that leaves the line becomes a variation.',
  ),
  msg(
    'Each square shows the final lead that its move should bring. Scores deepen as you wait; = marks an exact one and # one from the opening book where there is room, and ~ an estimate in the lines.',
  ),
  msg(
    'Left and right step along a line, up and down change variation, and Home and End go to its ends. In the moves, * marks a comment.',
  ),
  msg(
    'The mark key marks the board: c4 is a circle, c4 e6 an arrow and c4 A a letter. It also takes !, ?, !!, ??, !? or ?! for the move. The same again removes a mark. A right click draws a circle.',
  ),
  msg(
    "In the explorer, Score is the share of the points that the side to move took. Tournaments are figures from the French Othello Federation's WTHOR archive.",
  ),
];
/** A doubled key must not delete the move before as well. */
const REST_MS = 350;
const GAP = 2;
const NARROWEST_PANEL = 30;
const WIDEST_PANEL = 64;
/** Far more than a comment holds, so that one which is too long is refused and not cut. */
const LONGEST_TYPED = 100_000;

/** The analysis board: a tree of moves, with the engine's scores and the opening explorer. */
export function AnalysisScreen(props: AnalysisProps): ReactElement {
  const { start = START, opened, path, explores = false, solves = false, onReview } = props;
  const { push, back } = useNavigation();
  const { quit, controls } = useServices();
  const room = useRoom();
  const theme = useTheme();
  const [board] = useState(
    () =>
      new AnalysisController(opened ?? { record: unwrap(lineFrom(start, [])) }, {
        path,
        studies: openStudies(),
      }),
  );
  const state = useSyncExternalStore(board.subscribe, board.snapshot);
  const { position, legal, conflict } = state;
  const isActive = useIsActive();
  useEffect(() => void (isActive && board.sync()), [board, isActive]);
  const [isOn, setOn] = useState(true);
  const [solved] = useState(solves ? position : undefined);
  const [engine, scores] = useEngine(position, isOn, solved);
  const [isExploring, setExploring] = useState(explores);
  const [explorer, games] = useExplorer(isExploring);
  const found = useMemo(
    () => (isExploring ? games.explore(position) : undefined),
    [isExploring, games, position],
  );
  const orientation = useTurning();
  const [prompt, ask] = usePrompt();
  const [question, setQuestion] = useState<Question>();
  // A notice and a chosen move each last only as long as the position that they were for.
  const [said, setSaid] = useState<Notice & { readonly at: Position }>();
  const [chosen, choose] = useState<{ readonly move: Square; readonly at: Position }>();
  const cursor = chosen?.at === position ? chosen.move : undefined;

  const report = (result: Result<unknown>, success = ''): void => {
    const notice: Notice = result.ok ? { text: success, tone: 'good' } : refusal(result.error.message);
    setSaid(notice.text === '' ? undefined : { ...notice, at: board.snapshot().position });
  };
  const begin = (next: Prompt): void => {
    setSaid(undefined);
    ask(next);
  };
  const play = (move: Square): void => report(board.play(move));
  const typeMoves = (text: string): void =>
    begin({
      label: t('Move:'),
      text,
      limit: 200,
      action: t('play', undefined, 'on the board'),
      submit: (typed) => report(board.enter(typed)),
    });
  // A line cannot hold a line break, so one is typed as \n.
  const note = (text: string): void => {
    const submit = (typed: string): void => {
      const kept = board.comment(typed.replaceAll('\\n', '\n'));
      if (!kept.ok) note(typed);
      report(kept);
    };
    begin({ label: t('Comment:'), text, limit: LONGEST_TYPED, action: msg('keep'), submit });
  };
  const mark = (): void =>
    begin({
      label: t('Mark:'),
      text: '',
      limit: 20,
      action: msg('mark'),
      submit: (typed) => report(board.enterMark(typed)),
    });
  const save = (): void => {
    const submit = (title: string): void =>
      void board.save(title).then((result) => report(result, t('Saved. Every change is now saved too.')));
    begin({ label: t('Title:'), text: state.title, limit: MAX_TITLE_LENGTH, action: msg('save'), submit });
  };
  const next = (key: string): void => {
    const ranked = [...(found?.moves ?? []), ...scores.lines].map(({ move }) => move);
    const order = [...new Set([...ranked, ...legal])];
    const index =
      cursor === undefined ? (key === 'tab' ? 0 : -1) : order.indexOf(cursor) + (key === 'tab' ? 1 : -1);
    choose({ move: order.at(index % order.length) ?? 0, at: position });
  };
  const remove = (): void => {
    controls.fence(REST_MS);
    board.remove();
  };
  const leave = (go: () => void) => (): void => {
    const answers = [
      { ...ACTIONS.yes, label: msg('leave'), run: go },
      { ...ACTIONS.save, run: save },
    ];
    const decide = (): void => {
      if (board.snapshot().isUnsaved)
        setQuestion({ text: t('Leave without saving this analysis?'), answers });
      else go();
    };
    // A write may still be under way, and may yet fail.
    if (state.isUnsaved && state.savedAs !== undefined) void board.sync().then(decide);
    else decide();
  };
  const analyse = (more: AnalysisProps): void => push(<AnalysisScreen {...more} onReview={onReview} />);
  const startWithF5 = (): void => {
    const turned = startedWithF5(board.record(), state.path);
    if (turned.ok) analyse({ opened: turned.value, path: turned.value.path });
    report(turned);
  };
  const listGames = (): void =>
    push(
      <FoundGamesScreen
        position={position}
        onOpen={({ record, reachedAfter }) =>
          analyse({ opened: { record }, path: record.moves.slice(0, reachedAfter) })
        }
      />,
    );
  const steps: Readonly<Record<string, number>> = {
    left: -1,
    'wheel-up': -1,
    'page-up': -10,
    home: -Infinity,
    right: 1,
    'wheel-down': 1,
    'page-down': 10,
    end: Infinity,
  };
  const [best] = scores.lines;
  const hasFiles = games.source === 'files' && games.status === 'ready';

  // No command is a letter from a to h, which begin typed moves.
  useKeys(
    [
      {
        keys: Object.keys(steps),
        caption: '← →',
        label: t('step', undefined, 'through moves'),
        run: (key) => board.step(steps[key] ?? 0),
      },
      {
        keys: ['down', 'up'],
        caption: '↑ ↓',
        label: state.rows.length > 1 ? msg('branch') : undefined,
        run: (key) => board.switchBranch(key === 'up' ? -1 : 1),
      },
      cursor !== undefined && {
        keys: ['enter'],
        label: t('play', undefined, 'on the board'),
        run: () => play(cursor),
      },
      conflict && {
        ...ACTIONS.problems,
        label: conflict.isOnShow ? msg('keep as shown') : msg('to conflict'),
        run: () => (conflict.isOnShow ? board.settle() : board.goTo(conflict.path)),
      },
      !state.isOnMainLine && { ...ACTIONS.mainLine, run: () => board.backToGame() },
      {
        ...ACTIONS.explorer,
        label: isExploring ? msg('moves') : msg('openings'),
        run: () => setExploring(!isExploring),
      },
      isExploring && {
        ...ACTIONS.source,
        run: () => void explorer.choose(nextSource(games.source)),
      },
      found?.game(0) && { ...ACTIONS.search, label: msg('list games'), run: listGames },
      isExploring && { ...ACTIONS.open, label: msg('load files'), run: () => push(<ExplorerFilesScreen />) },
      { ...ACTIONS.comment, run: () => note(state.comment.replaceAll('\n', '\\n')) },
      { ...ACTIONS.save, label: state.savedAs === undefined ? msg('save') : msg('rename'), run: save },
      !state.isOnMainLine && { ...ACTIONS.promote, run: () => board.promote() },
      state.path.length > 0 && { ...ACTIONS.deleteMove, run: remove },
      state.canUndo && { ...ACTIONS.undo, run: () => board.undo() },
      state.canRedo && { ...ACTIONS.redo, run: () => board.redo() },
      { ...ACTIONS.mark, run: mark },
      { ...ACTIONS.overlay, label: isOn ? msg('engine off') : msg('engine on'), run: () => setOn(!isOn) },
      scores.canSolve && { ...ACTIONS.solve, run: () => engine.solve() },
      scores.status === 'failed' && { ...ACTIONS.retry, run: () => engine.follow(position) },
      legal.length > 0 && { keys: ['tab', 'shift+tab'], label: msg('next move'), run: next },
      best && { keys: [' '], caption: 'space', label: msg('best move'), run: () => play(best.move) },
      legal.length > 0 && {
        ...ACTIONS.playOn,
        run: () => push(<PlayOnScreen line={board.shownLine()} />),
      },
      onReview &&
        state.rows.length > 0 && {
          ...ACTIONS.review,
          run: () => onReview(board.record(), (to) => board.goTo(to)),
        },
      {
        ...ACTIONS.setUp,
        run: () =>
          push(
            <EditorScreen
              start={position}
              onAnalyse={(at, toEnd) => analyse({ start: at, solves: toEnd })}
            />,
          ),
      },
      {
        ...ACTIONS.export,
        run: () => push(<ExportScreen records={[board.record()]} format="sgf" />),
      },
      {
        ...ACTIONS.share,
        run: () => push(<StudyCodeScreen code={board.code()} />),
      },
      {
        ...ACTIONS.picture,
        run: () => push(<PictureScreen position={position} last={state.path.at(-1)} marks={state.marks} />),
      },
      canStartWithF5(board.record()) && { ...ACTIONS.turnGame, label: t('start with f5'), run: startWithF5 },
      isExploring && hasFiles && { ...ACTIONS.files, run: () => push(<KeptFilesScreen />) },
      { keys: ['escape'], label: msg('back'), run: leave(back) },
      { ...ACTIONS.quit, run: leave(quit) },
    ],
    {
      rank: 'screen',
      onCharacter: (character) => /[a-h]/i.test(character) && typeMoves(character),
      onPaste: (pasted) => report(board.enter(printable(pasted))),
    },
  );

  const grid = boardGrid({ columns: room.columns - GAP - NARROWEST_PANEL, rows: room.rows }, theme);
  const { columns, rows } = gridSize(grid);
  const width = Math.min(WIDEST_PANEL, room.columns - columns - GAP);
  const height = Math.max(rows, Math.min(room.rows, 17));
  const gap = room.compact ? 0 : 1;
  const engineRows = isOn ? (height > 24 ? 6 : room.compact ? 3 : 4) : 1;
  const size = { columns: width, rows: height - 1 - engineRows - 2 * gap };
  const failure = state.problem ?? (scores.status === 'failed' ? scores.statusText : undefined);
  const warning = state.notice ?? conflict?.text;
  const standing: Notice | undefined = failure
    ? refusal(failure)
    : warning === undefined
      ? undefined
      : { text: warning, tone: 'warm' };
  const notice = said?.at === position ? said : standing;
  return (
    <Frame
      title={t('Othello: analysis')}
      subtitle={[...new Set([state.heading, state.opening])].filter(Boolean).join(' · ')}
      help={HELP.map((line) => t(line))}
      news={isExploring && games.status === 'ready' ? [games.statusText] : []}
      notice={question ? { text: question.text, tone: 'warm' } : notice}
      prompt={
        prompt ? (
          <>
            <Text bold>{prompt.label}</Text>{' '}
            <LineText line={prompt.line} columns={room.columns - 2 - widthOf(prompt.label)} />
          </>
        ) : (
          <Text bold>{state.caption}</Text>
        )
      }
    >
      <Box gap={GAP}>
        <OthelloBoard
          grid={grid}
          position={position}
          cursor={cursor}
          onSquare={play}
          orientation={orientation}
          badges={badgesOf(state.marks, orientation)}
          onRightClick={(square) => board.mark('circle', square)}
          {...scoresOnBoard(state, scores, grid.tile.columns, theme.painted)}
        />
        <Box flexDirection="column" width={width} height={height} gap={gap} overflowY="hidden">
          <Discs state={state} />
          <EngineLines engine={scores} size={{ columns: width, rows: engineRows }} onPlay={play} />
          {found ? (
            <ExplorerTable
              state={games}
              found={found}
              position={position}
              lines={scores.lines}
              cursor={cursor}
              size={size}
              onPlay={play}
            />
          ) : (
            <TreeView state={state} size={size} onChoose={(to) => board.goTo(to)} />
          )}
        </Box>
      </Box>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Frame>
  );
}

/** Analyses a game that was played here. */
export function FinishedAnalysisScreen({ match, save }: FinishedGame<Othello>): ReactElement {
  return <AnalysisScreen opened={{ record: recordOfMatch(match, save.seats, localDate(save.startedAt)) }} />;
}
