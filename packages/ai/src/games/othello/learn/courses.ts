// What each topic puts before a learner, one card after another.
import { ok, t, unwrap } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import type { Position } from '@parlour/engine/othello';
import type { Card, Course, Learner, Onward } from './card.ts';
import { drillCourse } from './drill.ts';
import { findingExercise, winningExercise } from './exercises.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS } from './lessons.ts';
import { mistakesCourse } from './mistakes.ts';
import { suitedGrade } from './progress.ts';
import { dailyRequest, dayOf, HARDEST_GRADE, parsePuzzleCode, puzzleCode, type Puzzle } from './puzzle.ts';
import { parseDrillTopic } from './repertoire.ts';

const morePuzzles = (): Onward => ({ label: t('More puzzles'), topic: 'puzzles' });

function lessonCourse(lesson: Lesson, { computer, progress, now }: Learner, from = ''): Course {
  const { id, title, pages } = lesson;
  const first = Math.max(
    0,
    pages.findIndex((_, index) => String(index + 1) === from),
  );
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const exit = following
    ? { label: t('Next lesson'), topic: following.id }
    : { label: t('Try the puzzles'), topic: 'puzzles' };
  return async (turned, signal) => {
    const index = first + turned;
    const page = pages[index] ?? pages[0];
    const { position, wanted, isToWin } = page;
    const isLast = index === pages.length - 1;
    const exercise = isToWin
      ? await winningExercise(computer, position, signal)
      : wanted && findingExercise(computer, position, wanted);
    return {
      ...page,
      title: t(title),
      text: t(page.text),
      moral: page.moral && t(page.moral),
      detail: t('Page {number} of {count}', { number: index + 1, count: pages.length }),
      place: String(index + 1),
      exercise,
      canGoBack: index > 0,
      onward: isLast ? exit : { label: t('Next') },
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
  const id = `puzzle-${code}`;
  const { items } = await progress.list();
  return {
    title: t('Puzzle'),
    detail: t('Difficulty {grade} of {hardest}', { grade, hardest: HARDEST_GRADE }),
    text: t('Black to play and win. Only one first move does.'),
    position,
    code,
    exercise: await winningExercise(computer, position, signal),
    onward: { label: t('Next puzzle') },
    wasMissed: items.some((entry) => entry.id === id && entry.kind === 'puzzle' && !entry.right),
    onResult: (right) => progress.take({ kind: 'puzzle', id, at: now(), right, grade }),
  };
}

async function puzzleAt(code: string, { computer }: Learner): Promise<Puzzle | undefined> {
  const position = parsePuzzleCode(code);
  const puzzle = position.ok ? await computer.run('othello', 'checkPuzzle', position.value) : position;
  return puzzle.ok ? puzzle.value : undefined;
}

function puzzlesCourse(learner: Learner, from = ''): Course {
  const make = async (): Promise<Puzzle> => {
    const grade = suitedGrade((await learner.progress.list()).items);
    return learner.computer.run('othello', 'puzzle', { seed: freshSeed(), grade });
  };
  let next: Promise<Puzzle | undefined> | undefined;
  return async (index, signal) => {
    const made = index === 0 ? puzzleAt(from, learner) : next;
    next = undefined;
    const card = await puzzleCard((await made) ?? (await make()), learner, signal);
    return {
      ...card,
      place: card.code,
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
      title: t('Puzzle of the day'),
      onward: morePuzzles(),
      onFinish: () => progress.take({ kind: 'daily', id: `daily-${day}`, at: now() }),
    };
  };
}

function sharedCourse(position: Position, learner: Learner): Course {
  return async (_index, signal) => {
    const puzzle = await learner.computer.run('othello', 'checkPuzzle', position, { signal });
    const card = puzzle.ok ? await puzzleCard(puzzle.value, learner, signal) : { text: puzzle.error.message };
    return { ...card, title: t('Shared puzzle'), onward: morePuzzles() };
  };
}

/** The course of a topic that `parseTopic` has accepted. */
export function courseOf(topic: string, learner: Learner, from?: string): Course {
  const lesson = LESSONS.find(({ id }) => id === topic);
  if (lesson) return lessonCourse(lesson, learner, from);
  if (topic === 'puzzles') return puzzlesCourse(learner, from);
  if (topic === 'daily') return dailyCourse(learner);
  if (topic === 'mistakes') return mistakesCourse(learner, from);
  const drill = parseDrillTopic(topic);
  if (drill) return drillCourse(drill.side, drill.name, learner, from);
  return sharedCourse(unwrap(parsePuzzleCode(topic)), learner);
}
