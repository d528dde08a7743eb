import { join } from 'node:path';
import { canStartWithF5, startedWithF5 } from '@parlour/ai/othello/study/internal';
import { msg, t, unwrap } from '@parlour/engine';
import { localDate } from '@parlour/engine/internal';
import { ReviewCache, ReviewController } from '@parlour/ai/othello/review';
import { isError, reviewOptionsOf } from '@parlour/ai/othello/review/internal';
import type { Attempt, ReviewOptions, ReviewSnapshot } from '@parlour/ai/othello/review';
import { discAt, isFinished, type Othello, type Square } from '@parlour/engine/othello';
import { describeRecord, recordOfMatch, type GameRecord } from '@parlour/engine/othello/records';
import type { Path } from '@parlour/engine/othello/study';
import { Box, Text } from 'ink';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import type { FinishedGame } from '../../../play/game-screen.ts';
import { FileStore } from '../../../storage/file-store.ts';
import { homeFolder } from '../../../storage/home.ts';
import { gridSize } from '../../../ui/drawing/grid.ts';
import { ACTIONS, keyOf } from '../../../ui/input/actions.ts';
import type { Binding } from '../../../ui/input/controls.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { useServices } from '../../../ui/services.ts';
import { useTheme, type Tone } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { verticalKeys } from '../../../ui/widgets/list.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';
import { boardGrid, LEGAL, OthelloBoard, type BoardProps } from '../board.tsx';
import type { Ground } from '../square.ts';
import { AnalysisScreen } from '../study/analysis.tsx';
import { ExportScreen } from '../export.tsx';
import { TypedMove } from '../typed-move.tsx';
import { GRADE_TONES, MOVES_COLUMNS, ReviewPanel } from './panel.tsx';
import { PlayOnScreen } from '../play-on.tsx';
import { useTurning } from '../use-orientation.ts';
import { useAttempt, type AttemptInput } from './use-attempt.ts';

const PAGE = 10;

/** The keys of a review. None is a letter from a to h, which begin the squares typed in an attempt. */
function useReviewKeys(
  review: ReviewController,
  state: ReviewSnapshot,
  onAnalyse?: (path: Path) => void,
): void {
  const { push, back } = useNavigation();
  const { attempt, cursor, rows, turningPoints, nextTry, status, board } = state;
  const jump = (to: 'turning-point' | 'error') => (key: string) =>
    review.jump(to, [keyOf('turningPoint'), keyOf('mistake')].includes(key) ? 1 : -1);
  const retry = status === 'failed' && { ...ACTIONS.retry, run: () => review.start() };
  const tryAgain = nextTry !== undefined && {
    ...ACTIONS.tryAgain,
    label: attempt ? msg('next mistake') : msg('try again'),
    run: () => review.tryAgain(),
  };
  const playOn = !isFinished(board.position) && {
    ...ACTIONS.playOn,
    run: () => push(<PlayOnScreen line={review.shownLine()} />),
  };
  const analyse = {
    ...ACTIONS.analyse,
    run() {
      const path = review.record.moves.slice(0, cursor);
      if (onAnalyse) {
        back();
        onAnalyse(path);
      } else push(<AnalysisScreen opened={{ record: review.record }} path={path} />);
    },
  };

  const browsing: (Binding | false)[] = [
    retry,
    {
      keys: ['right', 'left', ' '],
      caption: '← →',
      label: t('step', undefined, 'through moves'),
      run: (key) => review.step(key === 'left' ? -1 : 1),
    },
    tryAgain,
    turningPoints.length > 0 && { ...ACTIONS.turningPoint, run: jump('turning-point') },
    rows.some((row) => row.review && isError(row.review)) && {
      ...ACTIONS.mistake,
      run: jump('error'),
    },
    analyse,
    playOn,
    { ...ACTIONS.export, run: () => push(<ExportScreen records={[review.record]} />) },
    canStartWithF5(review.record) && {
      ...ACTIONS.turnGame,
      label: t('start with f5'),
      run: () => push(<ReviewScreen record={unwrap(startedWithF5(review.record, [])).record} />),
    },
    ...verticalKeys('', cursor, rows.length, PAGE, (move) => review.goTo(move)).map(({ keys, run }) => ({
      keys,
      run,
    })),
  ];
  const leave = { keys: ['escape'], label: msg('back to review'), run: () => review.leaveAttempt() };
  useKeys(attempt ? [tryAgain, playOn, leave] : browsing, { rank: 'screen' });
}

const HELP = [
  msg(
    "The graph shows the final lead that best play would bring, with Black's upwards. Click it, or a move, to go there. Under it, a solid line marks the exact values and ! a turning point.",
  ),
  msg(
    'A number with ~ is an estimate. In the list, "pass" means that the other side then had no move. On the board, * is the move that was best, and ! a square that the verdict names.',
  ),
  msg(
    'Try again hides the answer, and accepts any move close to the best. Choose a square with the arrows or the mouse, or type it.',
  ),
  msg('{point} and {mistake} go backwards. Home, End, Page Up, Page Down and the wheel also step.'),
];
const ATTEMPT_TONES: Readonly<Record<Attempt['phase'], Tone>> = {
  asking: 'warm',
  judging: 'muted',
  wrong: 'bad',
  failed: 'bad',
  right: 'good',
  revealed: 'accent',
};
const GAP = 2;
const WIDEST_PANEL = 94;

function marksOf({ board, attempt, rows, cursor }: ReviewSnapshot): Pick<BoardProps, 'grounds' | 'labels'> {
  const { position, placed, best, marked, legal } = board;
  const labels = new Map<Square, string>(legal.map((square) => [square, LEGAL]));
  const grounds = new Map<Square, Ground>();
  for (const square of marked.filter((each) => !discAt(position, each))) {
    labels.set(square, attempt ? '×' : '!');
    if (attempt) grounds.set(square, 'bad');
  }
  if (best !== undefined) {
    labels.set(best, '*');
    grounds.set(best, 'good');
  }
  const verdict = attempt ? undefined : rows[cursor - 1]?.review;
  if (placed !== undefined) grounds.set(placed, verdict && isError(verdict) ? 'bad' : 'last');
  return { grounds, labels };
}

function noticeOf(state: ReviewSnapshot, { mistyped }: AttemptInput): Notice {
  const { attempt, caption, status, statusText, rows, cursor } = state;
  if (mistyped !== undefined) return refusal(mistyped);
  if (attempt) return { text: caption, tone: ATTEMPT_TONES[attempt.phase] };
  if (status === 'failed') return refusal(statusText);
  return { text: caption, tone: GRADE_TONES[rows[cursor - 1]?.review?.grade ?? 'good'] };
}

function promptOf({ attempt, board, valueText, status, statusText }: ReviewSnapshot): string {
  if (attempt)
    return t(
      board.legal.length > 0 ? 'Move {number} again: choose a square, or type one.' : 'Move {number} again',
      { number: attempt.number },
    );
  return status === 'failed'
    ? t('Press {key} to retry.', { key: keyOf('retry') })
    : valueText || `${statusText}…`;
}

/** Reviews one game: its board, graph, moves and turning points, and the attempts at its mistakes. */
export function ReviewScreen({
  record,
  options,
  onAnalyse,
}: {
  readonly record: GameRecord;
  readonly options?: ReviewOptions;
  /** Given if an analysis board lies beneath, which Analyse then returns to. */
  readonly onAnalyse?: (path: Path) => void;
}): ReactElement {
  const { computer } = useServices();
  const room = useRoom();
  const [review] = useState(() => {
    const cache = new ReviewCache(new FileStore(join(homeFolder(), 'reviews')));
    return new ReviewController(computer, record, { ...options, cache });
  });
  const state = useSyncExternalStore(review.subscribe, review.snapshot);
  useEffect(() => {
    review.start();
    return () => review.stop();
  }, [review]);
  const orientation = useTurning();
  const input = useAttempt(review, state);
  useReviewKeys(review, state, onAnalyse);

  const grid = boardGrid({ columns: room.columns - GAP - MOVES_COLUMNS, rows: room.rows }, useTheme());
  const board = gridSize(grid);
  const size = {
    columns: Math.min(WIDEST_PANEL, room.columns - board.columns - GAP),
    rows: Math.max(board.rows, Math.min(room.rows, 17)),
  };
  const game = describeRecord(review.record);
  const about = [state.opening, game.result, game.occasion, ...game.notes].filter(Boolean).join(' · ');
  const notice = noticeOf(state, input);
  return (
    <Frame
      title={t('Othello: review')}
      subtitle={state.status === 'working' ? state.statusText : about}
      help={HELP.map((line) =>
        t(line, { point: ACTIONS.turningPoint.keys[1], mistake: ACTIONS.mistake.keys[1] }),
      )}
      notice={room.compact ? undefined : notice}
      prompt={
        <>
          <Text bold>{promptOf(state)}</Text>
          {input.entry !== '' && (
            <>
              {' '}
              <TypedMove entry={input.entry} />
            </>
          )}
        </>
      }
    >
      <Box gap={GAP}>
        <OthelloBoard
          grid={grid}
          position={state.board.position}
          orientation={orientation}
          cursor={input.cursor}
          onSquare={input.place}
          {...marksOf(state)}
        />
        <ReviewPanel
          state={state}
          size={size}
          game={game}
          caption={notice.text}
          onChoose={(move) => review.goTo(move)}
        />
      </Box>
    </Frame>
  );
}

/** Reviews a game that was played here. */
export function FinishedReviewScreen({ match, save }: FinishedGame<Othello>): ReactElement {
  return (
    <ReviewScreen
      record={recordOfMatch(match, save.seats, localDate(save.startedAt))}
      options={reviewOptionsOf(save)}
    />
  );
}
