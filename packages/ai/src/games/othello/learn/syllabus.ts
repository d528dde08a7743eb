// What there is to learn, and how far the person has come.
import { ok, refuse, t, type Result } from '@parlour/engine';
import { currentLocale, quote } from '@parlour/engine/internal';
import { LESSONS } from './lessons.ts';
import { dueAt, openMistakes, suitedGrade, type ProgressEntry } from './progress.ts';
import { dayOf, HARDEST_GRADE, parsePuzzleCode } from './puzzle.ts';
import { parseDrillTopic } from './repertoire.ts';

/** Something that a `Practice` can open. */
export interface Topic {
  readonly id: string;
  readonly title: string;
  /** What it is, or how it stands, in one line. */
  readonly summary: string;
  readonly isDone: boolean;
}

/** The lines of a menu. */
export interface Syllabus {
  readonly lessons: readonly Topic[];
  readonly puzzles: readonly Topic[];
  /** The first lesson that is not done. */
  readonly nextLesson: Topic | undefined;
}

/** "in 10 minutes", "in 5 hours" or "in 4 days". */
export function describeWait(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const hours = Math.round(minutes / 60);
  const wait = new Intl.RelativeTimeFormat(currentLocale());
  if (minutes < 60) return wait.format(minutes, 'minute');
  return hours < 24 ? wait.format(hours, 'hour') : wait.format(Math.round(hours / 24), 'day');
}

function describeMistakes(entries: readonly ProgressEntry[], now: number): string {
  const times = openMistakes(entries).map(dueAt);
  const due = times.filter((time) => time <= now).length;
  if (due > 0) return t('{due} due now.', { due });
  const [soonest] = times;
  const about = t('Positions from your own games.');
  return soonest === undefined
    ? about
    : `${about} ${t('One returns {when}.', { when: describeWait(soonest - now) })}`;
}

function describePuzzles(entries: readonly ProgressEntry[]): string {
  const results = entries.filter((entry) => entry.kind === 'puzzle');
  if (results.length === 0) return t('Endings to win, at a difficulty that follows you.');
  const solved = results.filter(({ right }) => right).length;
  return t('{solved} of {count} solved. Your difficulty is about {grade} of {hardest}.', {
    solved,
    count: results.length,
    grade: Math.round(suitedGrade(entries)),
    hardest: HARDEST_GRADE,
  });
}

/** Every lesson and kind of puzzle, as they stand for someone with this progress. */
export function syllabusOf(entries: readonly ProgressEntry[], now: number = Date.now()): Syllabus {
  const has = (id: string): boolean => entries.some((entry) => entry.id === id);
  const lessons = LESSONS.map(({ id, title, summary }) => ({
    id,
    title: t(title),
    summary: t(summary),
    isDone: has(`lesson-${id}`),
  }));
  const puzzles = [
    {
      id: 'daily',
      title: t('Puzzle of the day'),
      summary: t('The same for everyone, and new at midnight UTC.'),
      isDone: has(`daily-${dayOf(now)}`),
    },
    { id: 'puzzles', title: t('Puzzles'), summary: describePuzzles(entries), isDone: false },
    { id: 'mistakes', title: t('Your mistakes'), summary: describeMistakes(entries, now), isDone: false },
  ];
  return { lessons, puzzles, nextLesson: lessons.find(({ isDone }) => !isDone) };
}

/** Reads a topic's id, a lesson's number, a drill such as `white:tiger`, or a puzzle's code or link. */
export function parseTopic(text: string): Result<string, 'unknown-topic' | 'bad-puzzle'> {
  const word = text
    .replace(/\s+/g, '')
    .replace(/^.*\/othello\/learn\//, '')
    .toLowerCase();
  const { lessons, puzzles } = syllabusOf([]);
  const topic =
    [...lessons, ...puzzles].find(({ id }) => id === word) ??
    lessons.find((_, index) => String(index + 1) === word);
  if (topic) return ok(topic.id);
  if (parseDrillTopic(word)) return ok(word);
  if (!/^[0-9a-f]{8,}$/.test(word))
    return refuse('unknown-topic', 'There is no lesson or puzzle called {name}.', { name: quote(word) });
  const position = parsePuzzleCode(word);
  return position.ok ? ok(word) : position;
}
