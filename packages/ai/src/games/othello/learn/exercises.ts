// The three things that a learner is asked to do: win an ending, find a lesson's move, and mend a mistake.
import { t } from '@parlour/engine';
import { allOf } from '@parlour/engine/internal';
import {
  countEmpties,
  countDiscs,
  isFinished,
  opponent,
  playMove,
  squareName,
} from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import type { Position, Square } from '@parlour/engine/othello';
import type { Computer } from '../../../worker/computer.ts';
import { retryQuestion, type Question } from '../review/attempt.ts';
import { reasonFor } from '../review/reasons.ts';
import type { Judgement, Reason } from '../review/types.ts';
import { drawbackOf } from './wording.ts';

export type Thinker = Pick<Computer, 'run'>;

/** What follows a move that has been ruled on. */
export interface Sequel<Then = never> {
  /** The moves that answer it on the board, with passes left out. */
  readonly replies?: readonly Square[];
  /** Takes the place of the ruling's words. */
  readonly text?: string;
  /** Takes the place of `text` if the answer was shown for any move, so that nobody is praised for it. */
  readonly textIfShown?: string;
  readonly marked?: readonly Square[];
  /** The next move to find, in an ending that is played out. */
  readonly next?: Exercise;
  /** The card that comes at once after the replies, and has a result of its own. */
  readonly card?: Then | undefined;
}

/** A question, and how the board answers each try. */
export interface Exercise<Then = never> {
  readonly question: Question;
  follow(move: Square, right: boolean, signal: AbortSignal): Sequel<Then> | Promise<Sequel<Then>>;
}

/** Plays a move of a line in which passes are left out. */
export function advance(position: Position, move: Square): Position {
  return playMove(playMove(position, 'pass') ?? position, move) ?? position;
}

/** A wrong line this short is shown to its end, so that its count can be seen. */
const SHORT_LINE = 4;

/** The other side's moves at the start of a line: one, none if it must pass, or more if the learner must. */
function defenceIn(position: Position, [move, ...rest]: readonly Square[]): Square[] {
  const replies: Square[] = [];
  let board = move === undefined ? position : advance(position, move);
  for (const reply of rest) {
    if ((playMove(board, 'pass') ?? board).turn === position.turn) break;
    replies.push(reply);
    board = advance(board, reply);
  }
  return replies;
}

function tellDefence(mover: Position, replies: readonly Square[]): string {
  const rival = t(colourName(opponent(mover.turn)));
  const [first, ...later] = replies.map(squareName);
  if (first === undefined) return t('{rival} must pass.', { rival });
  return later.length === 0
    ? t('{rival} answers {first}.', { rival, first })
    : t('{rival} answers {first}, then (as you must pass) {later}.', { rival, first, later: allOf(later) });
}

const notThat = (move: Square): string => t('Not {square}.', { square: squareName(move) });

/** Asks for an ending to be won against the best defence. Any move that keeps the win is right. */
export async function winningExercise(
  computer: Thinker,
  position: Position,
  signal: AbortSignal,
): Promise<Exercise> {
  const { moves } = await computer.run('othello', 'analyse', position, { signal });
  const [best] = moves;
  if (!best?.exact || best.move === 'pass' || best.score <= 0)
    throw new RangeError('This position has no proven win.');
  const scoredOf = (move: Square): typeof best => moves.find((each) => each.move === move) ?? best;

  return {
    question: {
      position,
      text: '',
      answer: {
        move: best.move,
        text: t('{square} wins by {margin}.', { square: squareName(best.move), margin: best.score }),
      },
      judge: (move) => ({ right: scoredOf(move).score > 0, text: '' }),
    },
    async follow(move, right, following) {
      const { score, variation } = scoredOf(move);
      const replies = defenceIn(position, variation);
      if (!right) {
        const result =
          score === 0
            ? t('With best play it is only a draw.')
            : t('With best play you lose by {margin, plural, one {# disc} other {# discs}}.', {
                margin: -score,
              });
        const shown = countEmpties(position) <= SHORT_LINE ? variation.slice(1) : replies;
        return {
          replies: shown,
          marked: [move],
          text: `${notThat(move)} ${tellDefence(position, replies)} ${result}`,
        };
      }
      const after = [move, ...replies].reduce(advance, position);
      if (isFinished(after)) {
        const discs = countDiscs(after);
        const score = `${discs[position.turn]}-${discs[opponent(position.turn)]}`;
        const textIfShown = t('That is how {side} wins, {score}.', {
          side: t(colourName(position.turn)),
          score,
        });
        return { replies, text: t('You win, {score}.', { score }), textIfShown };
      }
      const next = await winningExercise(computer, playMove(after, 'pass') ?? after, following);
      const text = t('{square} keeps the win. {defence} Play on.', {
        square: squareName(move),
        defence: tellDefence(position, replies),
      });
      return { replies, next, text };
    },
  };
}

/** The other side's answer to a wrong move: a corner that the move gave away, or else its best. */
async function refute(
  computer: Thinker,
  position: Position,
  move: Square,
  best: Square,
  signal: AbortSignal,
): Promise<{ replies: Square[]; reason: Reason | undefined }> {
  const reply = await computer.run('othello', 'reply', { position, move }, { signal });
  const reason = reasonFor(position, move, best, reply);
  if (reason?.kind === 'gave-corner') return { replies: [...reason.squares], reason };
  return { replies: reply === undefined ? [] : [reply], reason };
}

/** The move that a lesson asks for. */
export interface Wanted {
  readonly answers: readonly [Square, ...Square[]];
  readonly praise: string;
  /** What is wrong with another move, as a sentence. */
  readonly fault: (move: Square) => string;
  /** Set where the point is a rule, so that a wrong move needs no refutation. */
  readonly isRule: boolean;
  /** The moves that then show why the answer is right. */
  readonly sequel: readonly Square[];
}

export function findingExercise(computer: Thinker, position: Position, wanted: Wanted): Exercise {
  const { answers, fault, isRule, sequel } = wanted;
  const praise = t(wanted.praise);
  const [answer] = answers;
  return {
    question: {
      position,
      text: '',
      answer: {
        move: answer,
        text: t('The move is {square}. {praise}', { square: squareName(answer), praise }),
      },
      judge: (move) =>
        answers.includes(move)
          ? { right: true, text: t('Right. {praise}', { praise }) }
          : { right: false, text: `${notThat(move)} ${fault(move)}` },
    },
    async follow(move, right, signal) {
      if (right) return { replies: sequel };
      if (isRule) return {};
      const { replies } = await refute(computer, position, move, answer, signal);
      return {
        replies,
        marked: [move],
        text: `${notThat(move)} ${fault(move)} ${tellDefence(position, replies)}`,
      };
    },
  };
}

/** Asks for a better move than a mistake, as a review's retry does. */
export function mendingExercise(
  computer: Thinker,
  position: Position,
  mistake: Judgement,
  depth: number,
): Exercise {
  return {
    question: retryQuestion(computer, position, mistake, { depth }),
    async follow(move, right, signal) {
      if (right) return {};
      const { replies, reason } = await refute(computer, position, move, mistake.best, signal);
      const drawback = reason
        ? drawbackOf(reason, position, move)
        : t('That still loses too much against the best move.');
      const text = `${notThat(move)} ${drawback} ${tellDefence(position, replies)}`;
      return { replies, marked: [move, ...(reason?.squares ?? [])], text };
    },
  };
}
