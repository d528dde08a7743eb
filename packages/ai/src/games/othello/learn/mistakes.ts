// The person's own mistakes, gathered from their games and asked again when they fall due.
import { ok, t, unwrap, type Result } from '@parlour/engine';
import { soleSeat } from '@parlour/engine/internal';
import { formatPosition, parsePosition } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import { recordOfSave, turnsOf } from '@parlour/engine/othello/records';
import type { Save } from '@parlour/engine/saves';
import { isError, weightOf } from '../review/grades.ts';
import type { Card, Course, Learner } from './card.ts';
import { mendingExercise } from './exercises.ts';
import { dayName, recentGames } from './own-games.ts';
import { dueAt, openMistakes, type Mistake } from './progress.ts';
import { puzzleCode } from './puzzle.ts';
import { describeWait } from './syllabus.ts';

/** Enough to find a real mistake, at a fraction of the cost of a full review. */
const MISTAKE_DEPTH = 10;
const MISTAKES_A_GAME = 3;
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
    report(t('Reviewing your game of {day}...', { day: dayName(at) }));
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
  // One that is opened again before it is due has had its go, and another must not count.
  const isDue = dueAt(mistake) <= now();
  const onResult = async (right: boolean): Promise<Result<unknown>> =>
    isDue ? progress.take({ ...mistake, tries: [{ at: now(), right }] }) : ok(undefined);
  if (!isError(judgement)) {
    unwrap(await onResult(true));
    return undefined;
  }
  const exercise = mendingExercise(computer, position, judgement, MISTAKE_DEPTH);
  return {
    title: t('Your mistakes'),
    detail: due > 0 ? t('{due} due', { due }) : '',
    text: t('From your game of {day}. {question}', {
      day: dayName(mistake.at),
      question: exercise.question.text,
    }),
    position,
    place: mistake.id,
    wasMissed: !isDue && mistake.tries.at(-1)?.right === false,
    marked: [mistake.move],
    exercise,
    onward: { label: t('Next') },
    onResult,
  };
}

function lastWord(waiting: readonly Mistake[], hasGames: boolean, now: number): Card {
  const [soonest] = waiting;
  const none = hasGames
    ? t('There is no mistake left to practise. New games will bring more.')
    : t('Finish a game of Othello, and your mistakes in it will come back here as puzzles.');
  const text = soonest
    ? t(
        'That is all for now. {count, plural, one {# mistake} other {# mistakes}} will come back, starting {when}.',
        { count: waiting.length, when: describeWait(dueAt(soonest) - now) },
      )
    : none;
  return { title: t('Your mistakes'), text, onward: { label: t('Try the puzzles'), topic: 'puzzles' } };
}

export function mistakesCourse(learner: Learner, from?: string): Course {
  /** Mistakes that were offered since the topic was opened. One whose try could not be stored must not come straight back. */
  const offered = new Set<string>();
  return async (index, signal, report) => {
    for (;;) {
      const { items } = await learner.progress.list();
      const waiting = openMistakes(items);
      const keyOf = (mistake: Mistake): string => `${mistake.id} ${dueAt(mistake)}`;
      const due = waiting.filter(
        (mistake) => dueAt(mistake) <= learner.now() && !offered.has(keyOf(mistake)),
      );
      const resumed =
        index === 0
          ? waiting.find((mistake) => mistake.id === from && !offered.has(keyOf(mistake)))
          : undefined;
      const first = resumed ?? due[0];
      if (first) {
        const card = await mistakeCard(first, due.length, learner, signal);
        offered.add(keyOf(first));
        if (card) return card;
        continue;
      }
      const recent = recentGames(await learner.saves());
      const unread = recent.findLast((save) => !items.some(({ id }) => id === `game-${save.id}`));
      if (!unread) return lastWord(waiting, recent.length > 0, learner.now());
      await gatherMistakes(unread, learner, signal, report);
    }
  };
}
