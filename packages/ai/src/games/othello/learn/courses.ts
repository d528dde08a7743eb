// What each topic puts before a learner, one card after another.
import { countOf, freshSeed, localDate, ok, soleSeat, unwrap, type Result } from '@parlour/engine';
import { COLOURS, formatPosition, parsePosition, type Position, type Square } from '@parlour/engine/othello';
import { recordOfSave, turnsOf } from '@parlour/engine/othello/records';
import { countedGames, type Collection, type Save } from '@parlour/engine/saves';
import { isError, weightOf } from '../review/grades.ts';
import {
  findingExercise,
  mendingExercise,
  winningExercise,
  type Exercise,
  type Thinker,
} from './exercises.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS } from './lessons.ts';
import { dueAt, openMistakes, suitedGrade, type Mistake, type ProgressEntry } from './progress.ts';
import { dailyRequest, dayOf, HARDEST_GRADE, parsePuzzleCode, puzzleCode, type Puzzle } from './puzzle.ts';
import { describeWait } from './syllabus.ts';

/** What a course knows of the person, and thinks with. */
export interface Learner {
  readonly computer: Thinker;
  readonly progress: Collection<ProgressEntry>;
  /** Reads the saved games. It is called only for the person's own mistakes. */
  readonly saves: () => Promise<readonly Save[]>;
  readonly now: () => number;
}

/** The way on from a card. */
export interface Onward {
  readonly label: string;
  /** Another topic to open, if this one is over. */
  readonly topic?: string;
}

/** One page of a lesson, one puzzle, or a last word. */
export interface Card {
  readonly title: string;
  readonly detail?: string;
  readonly text: string;
  readonly position?: Position;
  readonly marked?: readonly Square[];
  /** Moves that are played for the person to watch. */
  readonly shows?: readonly Square[];
  readonly exercise?: Exercise;
  /** Said once the exercise is over. */
  readonly moral?: string | undefined;
  readonly code?: string;
  readonly canGoBack?: boolean;
  readonly onward: Onward;
  /** Stores how the first go went. */
  readonly onResult?: (right: boolean) => Promise<Result<unknown>>;
  /** Stores that the card was seen to its end, with or without help. */
  readonly onFinish?: (() => Promise<Result<unknown>>) | undefined;
}

/** Gives each card in turn, and may `report` what it is busy with. */
export type Course = (index: number, signal: AbortSignal, report: (text: string) => void) => Promise<Card>;

const MORE_PUZZLES: Onward = { label: 'More puzzles', topic: 'puzzles' };

function lessonCourse(lesson: Lesson, { computer, progress, now }: Learner): Course {
  const { id, title, pages } = lesson;
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const exit = following
    ? { label: 'Next lesson', topic: following.id }
    : { label: 'Try the puzzles', topic: 'puzzles' };
  return async (index, signal) => {
    const page = pages[index] ?? pages[0];
    const { position, wanted, isToWin } = page;
    const isLast = index === pages.length - 1;
    const exercise = isToWin
      ? await winningExercise(computer, position, signal)
      : wanted && findingExercise(computer, position, wanted);
    return {
      ...page,
      title,
      detail: `Page ${index + 1} of ${pages.length}`,
      exercise,
      canGoBack: index > 0,
      onward: isLast ? exit : { label: 'Next' },
      onFinish: isLast ? () => progress.take({ kind: 'lesson', id: `lesson-${id}`, at: now() }) : undefined,
    };
  };
}

async function puzzleCard(
  { position, grade }: Puzzle,
  { computer, progress, now }: Learner,
  signal: AbortSignal,
): Promise<Card> {
  const code = puzzleCode(position);
  return {
    title: 'Puzzle',
    detail: `Difficulty ${grade} of ${HARDEST_GRADE}`,
    text: 'Black to play and win. Only one first move does.',
    position,
    code,
    exercise: await winningExercise(computer, position, signal),
    onward: { label: 'Next puzzle' },
    onResult: (right) => progress.take({ kind: 'puzzle', id: `puzzle-${code}`, at: now(), right, grade }),
  };
}

function puzzlesCourse(learner: Learner): Course {
  const make = async (): Promise<Puzzle> => {
    const grade = suitedGrade((await learner.progress.list()).items);
    return learner.computer.run('othello', 'puzzle', { seed: freshSeed(), grade });
  };
  let next: Promise<Puzzle | undefined> | undefined;
  return async (_index, signal) => {
    const made = next;
    next = undefined;
    const card = await puzzleCard((await made) ?? (await make()), learner, signal);
    return {
      ...card,
      // The result sets the next puzzle's grade, and that puzzle is made while this one's ending is being read.
      async onResult(right) {
        const stored = await card.onResult?.(right);
        next = make().catch(() => undefined);
        return stored ?? ok(undefined);
      },
    };
  };
}

function dailyCourse(learner: Learner): Course {
  const { computer, progress, now } = learner;
  return async (_index, signal) => {
    const day = dayOf(now());
    const puzzle = await computer.run('othello', 'puzzle', dailyRequest(day), { signal });
    return {
      ...(await puzzleCard(puzzle, learner, signal)),
      title: 'Puzzle of the day',
      onward: MORE_PUZZLES,
      onFinish: () => progress.take({ kind: 'daily', id: `daily-${day}`, at: now() }),
    };
  };
}

function sharedCourse(position: Position, learner: Learner): Course {
  return async (_index, signal) => {
    const puzzle = await learner.computer.run('othello', 'checkPuzzle', position, { signal });
    const card = puzzle.ok ? await puzzleCard(puzzle.value, learner, signal) : { text: puzzle.error.message };
    return { ...card, title: 'Shared puzzle', onward: MORE_PUZZLES };
  };
}

/** Enough to find a real mistake, at a fraction of the cost of a full review. */
const MISTAKE_DEPTH = 10;
const MISTAKES_A_GAME = 3;
/** Older games show a player who is gone. */
const RECENT_GAMES = 20;
/** A balanced opening's moves are nobody's choice. */
const OPENING_MOVES = 8;

/** Reviews one of the person's games, and stores the mistakes that mattered most. */
async function gatherMistakes(
  save: Save,
  { computer, progress, now }: Learner,
  signal: AbortSignal,
  report: (text: string) => void,
): Promise<void> {
  const record = recordOfSave(save);
  const at = Date.parse(save.updatedAt);
  if (record.ok) {
    const { start, moves } = record.value;
    report(`Reviewing your game of ${localDate(at)}...`);
    const review = await computer.run(
      'othello',
      'review',
      { start, moves, depth: MISTAKE_DEPTH },
      { signal },
    );
    const placements = turnsOf(record.value).filter(({ move }) => move !== 'pass');
    const own = COLOURS[soleSeat(save.seats, save.held) ?? -1];
    const worst = review.moves
      .filter(
        ({ side, number, grade }) =>
          side === own && number > OPENING_MOVES && (grade === 'mistake' || grade === 'blunder'),
      )
      .sort((a, b) => weightOf(b) - weightOf(a));
    for (const { number, move } of worst.slice(0, MISTAKES_A_GAME)) {
      const before = placements[number - 1]?.before ?? start;
      const id = `mistake-${puzzleCode(before)}-${before.turn}`;
      unwrap(
        await progress.take({ kind: 'mistake', id, at, position: formatPosition(before), move, tries: [] }),
      );
    }
  }
  unwrap(await progress.take({ kind: 'game', id: `game-${save.id}`, at: now() }));
}

/** There is no card if the engine no longer thinks the move an error, as may happen after an update. */
async function mistakeCard(
  mistake: Mistake,
  due: number,
  { computer, progress, now }: Learner,
  signal: AbortSignal,
): Promise<Card | undefined> {
  const position = unwrap(parsePosition(mistake.position));
  const judgement = await computer.run(
    'othello',
    'judge',
    { position, move: mistake.move, depth: MISTAKE_DEPTH },
    { signal },
  );
  const onResult = (right: boolean): Promise<Result<unknown>> =>
    progress.take({ ...mistake, tries: [{ at: now(), right }] });
  if (!isError(judgement)) {
    unwrap(await onResult(true));
    return undefined;
  }
  const exercise = mendingExercise(computer, position, judgement, MISTAKE_DEPTH);
  return {
    title: 'Your mistakes',
    detail: `${due} due`,
    text: `From your game of ${localDate(mistake.at)}. ${exercise.question.text}`,
    position,
    marked: [mistake.move],
    exercise,
    onward: { label: 'Next' },
    onResult,
  };
}

function lastWord(waiting: readonly Mistake[], hasGames: boolean, now: number): Card {
  const [soonest] = waiting;
  const none = hasGames
    ? 'There is no mistake left to practise. New games will bring more.'
    : 'Finish a game of Othello, and your mistakes in it will come back here as puzzles.';
  const text = soonest
    ? `That is all for now. ${countOf(waiting.length, 'mistake')} will come back, starting ${describeWait(dueAt(soonest) - now)}.`
    : none;
  return { title: 'Your mistakes', text, onward: { label: 'Try the puzzles', topic: 'puzzles' } };
}

function mistakesCourse(learner: Learner): Course {
  /** Mistakes that were offered since the topic was opened. One whose try could not be stored must not come straight back. */
  const offered = new Set<string>();
  return async (_index, signal, report) => {
    for (;;) {
      const { items } = await learner.progress.list();
      const waiting = openMistakes(items);
      const keyOf = (mistake: Mistake): string => `${mistake.id} ${dueAt(mistake)}`;
      const due = waiting.filter(
        (mistake) => dueAt(mistake) <= learner.now() && !offered.has(keyOf(mistake)),
      );
      const [first] = due;
      if (first) {
        const card = await mistakeCard(first, due.length, learner, signal);
        offered.add(keyOf(first));
        if (card) return card;
        continue;
      }
      const own = (await learner.saves()).filter(
        ({ game, seats, held }) => game === 'othello' && soleSeat(seats, held) !== undefined,
      );
      const recent = countedGames(own).slice(-RECENT_GAMES);
      const unread = recent.findLast((save) => !items.some(({ id }) => id === `game-${save.id}`));
      if (!unread) return lastWord(waiting, recent.length > 0, learner.now());
      await gatherMistakes(unread, learner, signal, report);
    }
  };
}

/** The course of a topic that `parseTopic` has accepted. */
export function courseOf(topic: string, learner: Learner): Course {
  const lesson = LESSONS.find(({ id }) => id === topic);
  if (lesson) return lessonCourse(lesson, learner);
  if (topic === 'puzzles') return puzzlesCourse(learner);
  if (topic === 'daily') return dailyCourse(learner);
  if (topic === 'mistakes') return mistakesCourse(learner);
  return sharedCourse(unwrap(parsePuzzleCode(topic)), learner);
}
