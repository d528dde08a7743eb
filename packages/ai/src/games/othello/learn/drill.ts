// Drills a repertoire: a report on it, then line after line until no position is due, then the report again.
import { createRandom, ok, oneOf, t, unwrap, type Random } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import { squareName, type Colour, type Position, type Square } from '@parlour/engine/othello';
import type { Path, Study } from '@parlour/engine/othello/study';
import { squaresIn } from '@parlour/engine/othello/study/internal';
import type { ScoredMove } from '../analyse.ts';
import { loadArchiveFigures } from '../explorer/archive.ts';
import type { Figures } from '../explorer/figures.ts';
import { openingName } from '../openings/names.ts';
import { START_SYMMETRIES, turnPosition, type Symmetry } from '../openings/symmetry.ts';
import type { Card, Course, Learner } from './card.ts';
import type { Sequel } from './exercises.ts';
import { dueAt, type ProgressEntry } from './progress.ts';
import { describeDepartures, describeGaps, lineText } from './repertoire-report.ts';
import { drillTopic, following, openRepertoire, repertoireTitle } from './repertoire.ts';
import type { Prepared, Repertoire } from './repertoire.ts';
import { describeWait, type Topic } from './syllabus.ts';

/** Some moves from a repertoire's start, which is turned one of four ways. */
interface Line {
  readonly symmetry: Symmetry;
  readonly moves: Path;
}

/** When each position that is asked falls due. */
function scheduleOf({ positions }: Repertoire, entries: readonly ProgressEntry[]): Map<Prepared, number> {
  const times = new Map(
    entries.flatMap((entry) => (entry.kind === 'drill' ? [[entry.id, dueAt(entry)]] : [])),
  );
  return new Map(positions.flatMap((each) => (each.id ? [[each, times.get(each.id) ?? 0]] : [])));
}

function describeSchedule(schedule: ReadonlyMap<Prepared, number>, now: number): string {
  const times = [...schedule.values()];
  const count = times.length;
  const due = times.filter((time) => time <= now).length;
  const soonest = Math.min(...times);
  if (count === 0) return t('It has no move for you to find with this colour.');
  if (due > 0)
    return t('{due} of {count, plural, one {# position} other {# positions}} due now.', { due, count });
  if (soonest === Infinity)
    return t('{count, plural, one {Its one position is} other {All # positions are}} learnt.', { count });
  return t('Nothing is due. The next position comes back {when}.', { when: describeWait(soonest - now) });
}

/** The repertoires that the person has begun to drill, and how each stands. */
export function drillsOf(
  entries: readonly ProgressEntry[],
  studies: readonly Study[],
  now: number = Date.now(),
): Topic[] {
  return entries.flatMap(({ id }) => {
    const [, side, name = ''] = /^repertoire-(black|white)-(.+)$/.exec(id) ?? [];
    if (side !== 'black' && side !== 'white') return [];
    const opened = openRepertoire(side, name, studies);
    if (!opened.ok) return [];
    const schedule = scheduleOf(opened.value.repertoire, entries);
    return {
      id: drillTopic(side, name),
      title: repertoireTitle(opened.value.repertoire),
      summary: describeSchedule(schedule, now),
      isDone: schedule.size > 0 && [...schedule.values()].every((time) => time === Infinity),
    };
  });
}

/** What a move loses against the best of the line's own. */
function describeCost(played: ScoredMove, kept: ScoredMove): string {
  const loss = Math.round(kept.score - played.score);
  const isBook = 'book' in played && 'book' in kept;
  const source = played.exact && kept.exact ? 'exact' : isBook ? 'book' : 'search';
  const values = { discs: Math.abs(loss), source };
  if (loss > 0)
    return t(
      'It costs {discs, plural, one {# disc} other {# discs}} ({source, select, exact {exact} book {book value} other {by search}}).',
      values,
    );
  if (loss < 0)
    return t(
      'It costs nothing, and gains {discs, plural, one {# disc} other {# discs}} ({source, select, exact {exact} book {book value} other {by search}}).',
      values,
    );
  return t('It costs nothing ({source, select, exact {exact} book {book value} other {by search}}).', values);
}

/** One sitting with a repertoire. */
class Drill {
  readonly #repertoire: Repertoire;
  readonly #figures: Figures;
  readonly #learner: Learner;
  readonly #random: Random;
  #schedule = new Map<Prepared, number>();
  /** The positions that this round has yet to ask. */
  #wanted = new Set<Prepared>();

  constructor(repertoire: Repertoire, figures: Figures, learner: Learner) {
    this.#repertoire = repertoire;
    this.#figures = figures;
    this.#learner = learner;
    this.#random = createRandom(learner.seed ?? freshSeed());
  }

  /** Begins a round of the positions that are due, or of all if none is, with the report. */
  async report(): Promise<Card> {
    const repertoire = this.#repertoire;
    const hasDue = await this.#beginRound();
    if (!hasDue) this.#wanted = new Set(this.#schedule.keys());
    const label = hasDue ? t('Start') : t('Drill it anyway');
    return {
      title: repertoireTitle(repertoire),
      text: describeSchedule(this.#schedule, this.#learner.now()),
      notes: [
        ...describeGaps(repertoire, this.#figures),
        ...describeDepartures(repertoire, await this.#learner.saves()),
      ],
      onward: this.#wanted.size > 0 ? { label } : { label: t('Try the puzzles'), topic: 'puzzles' },
    };
  }

  /** The card at an earlier snapshot's `place`, if the repertoire still asks that position. */
  async resume(place: string): Promise<Card | undefined> {
    const [, symmetry, transcript = ''] = /^([0-7])-(\w*)$/.exec(place) ?? [];
    const moves = squaresIn(transcript);
    if (symmetry === undefined || !moves.ok) return undefined;
    await this.#beginRound();
    return this.#cardAt({ symmetry: Number(symmetry), moves: moves.value });
  }

  /** The first wanted position of a new line. The moves before it are made for the person, so each line asks one at least. */
  nextLine(): Card | undefined {
    const line = { symmetry: this.#random.pick(START_SYMMETRIES), moves: [] };
    const found = this.#playOn(line, (prepared) => this.#wanted.has(prepared));
    return found && this.#cardAt(found);
  }

  async #beginRound(): Promise<boolean> {
    const { progress, now } = this.#learner;
    this.#schedule = scheduleOf(this.#repertoire, (await progress.list()).items);
    this.#wanted = new Set([...this.#schedule].flatMap(([each, time]) => (time <= now() ? each : [])));
    return this.#wanted.size > 0;
  }

  #endOf({ symmetry, moves }: Line): Position {
    return moves.reduce(following, turnPosition(this.#repertoire.start, symmetry));
  }

  /** Plays towards a wanted position, if there is one ahead, choosing as tournament players do, until `stopsAt` one. */
  #playOn(from: Line, stopsAt: (prepared: Prepared) => boolean): Line | undefined {
    const repertoire = this.#repertoire;
    const open = new Set(this.#wanted);
    for (const each of repertoire.positions.toReversed())
      if (each.next.some((next) => open.has(next))) open.add(each);

    for (let line = from; ;) {
      const position = this.#endOf(line);
      const prepared = repertoire.find(position);
      if (!prepared || !open.has(prepared)) return undefined;
      if (stopsAt(prepared)) return line;
      const { moves } = this.#figures.explore(position);
      const choices = prepared.next
        .filter((next) => open.has(next))
        .map((next) => repertoire.movesAt(position, next));
      // A move that nobody is known to play still gets its turn.
      const weights = choices.map((same) => 1 + (moves.find(({ move }) => same.includes(move))?.games ?? 0));
      let ticket = this.#random.below(weights.reduce((sum, weight) => sum + weight));
      const chosen = choices[weights.findIndex((weight) => (ticket -= weight) < 0)] ?? [];
      line = { ...line, moves: [...line.moves, this.#random.pick(chosen)] };
    }
  }

  #cardAt(line: Line): Card | undefined {
    const { progress, now } = this.#learner;
    const repertoire = this.#repertoire;
    const position = this.#endOf(line);
    const prepared = repertoire.find(position);
    const answers = repertoire.movesAt(position);
    const [answer] = answers;
    const id = prepared?.id;
    if (!prepared || id === undefined || answer === undefined) return undefined;
    const count = this.#wanted.size;
    return {
      title: repertoireTitle(repertoire),
      detail: count > 0 ? t('{count} to go', { count }) : '',
      text:
        line.moves.length > 0
          ? t('After {line}, what does your line play?', { line: lineText(line.moves) })
          : t('What does your line play?'),
      position,
      last: line.moves.at(-1),
      place: `${line.symmetry}-${line.moves.map(squareName).join('')}`,
      onward: { label: t('Next') },
      exercise: {
        question: {
          position,
          text: '',
          answer: {
            move: answer,
            text: t('Your line has {moves}.', { moves: oneOf(answers.map(squareName)) }),
          },
          judge: (move) => ({ right: answers.includes(move), text: '' }),
        },
        follow: (move, right, signal) => {
          this.#wanted.delete(prepared);
          return right ? this.#goOn(line, move, answers) : this.#leave(position, move, answers, signal);
        },
      },
      // A right answer counts only when it is due, but forgetting counts at any time.
      onResult: async (right) => {
        const at = now();
        const isDue = (this.#schedule.get(prepared) ?? 0) <= at;
        this.#wanted.delete(prepared);
        this.#schedule.set(prepared, Infinity);
        return isDue || !right
          ? progress.take({ kind: 'drill', id, at, tries: [{ at, right }] })
          : ok(undefined);
      },
    };
  }

  #goOn(before: Line, move: Square, answers: readonly Square[]): Sequel<Card> {
    const played = { ...before, moves: [...before.moves, move] };
    const line = this.#playOn(played, ({ id }) => id !== undefined);
    const replies = line?.moves.slice(played.moves.length) ?? [];
    const reached = this.#endOf(played);
    const prepared = this.#repertoire.find(reached);
    const name = openingName(reached);
    const end = prepared?.next.some(({ next }) => next[0])
      ? t('Nothing more is due in this line.')
      : t('That is the end of this line.');
    const after = [name && t('Opening: {name}.', { name: t(name) }), prepared?.comment, !line && end];
    const say = (verdict: string): string => [verdict, ...after].filter(Boolean).join(' ');
    return {
      replies,
      text: say(t('{move} is right.', { move: squareName(move) })),
      textIfShown: say(t('Your line has {moves}.', { moves: oneOf(answers.map(squareName)) })),
      card: line && this.#cardAt(line),
    };
  }

  async #leave(
    position: Position,
    move: Square,
    answers: readonly Square[],
    signal: AbortSignal,
  ): Promise<Sequel> {
    const { moves } = await this.#learner.computer.run('othello', 'analyse', position, { signal });
    const played = moves.find((each) => each.move === move);
    const kept = moves.find((each) => each.move !== 'pass' && answers.includes(each.move));
    const sentences = [
      t('{move} leaves your line.', { move: squareName(move) }),
      played && kept && describeCost(played, kept),
    ];
    return { marked: [move], text: sentences.filter(Boolean).join(' ') };
  }
}

export function drillCourse(side: Colour, name: string, learner: Learner, from = ''): Course {
  const { progress, studies, now } = learner;
  let drill: Drill | undefined;
  let begun: ProgressEntry | undefined;
  return async () => {
    if (drill) {
      const card = drill.nextLine();
      // It only puts the repertoire in the list of topics. If storage is failing, the first answer says so.
      if (card) await progress.take(begun);
      return card ?? drill.report();
    }
    const { id, repertoire } = unwrap(openRepertoire(side, name, (await studies?.list())?.items ?? []));
    const opened = new Drill(repertoire, await loadArchiveFigures(), learner);
    const card = (await opened.resume(from)) ?? (await opened.report());
    begun = { kind: 'repertoire', id: `repertoire-${side}-${id}`, at: now() };
    drill = opened;
    return card;
  };
}
