import { countMoves, forfeiter } from '../core/game.ts';
import type { Game, Outcome, Seat, Shape, Verdict, Viewer, Voice } from '../core/game.ts';
import { t } from '../core/message.ts';
import { allOf } from '../core/text.ts';
import type { Match } from '../match/match.ts';
import { createVoice, playerNames, soleSeat, type Player } from './players.ts';

/** One move, as one viewer saw it. */
export interface Report<T extends Shape = Shape> {
  /** The move's place among all moves, from 1. */
  readonly ply: number;
  /** The number by which people know the move. A pass or a placement has none. */
  readonly number?: number;
  readonly seat: Seat;
  readonly events: readonly T['event'][];
  /** One sentence for each event that has one. */
  readonly sentences: readonly string[];
}

/** The end of a game, in words. */
export interface Summary {
  /** "You win", "You lose", "Ann wins", "Draw", or "No winner" if one of several left. */
  readonly headline: string;
  /** The same for the middle of a sentence: "you win", "you lose", "Ann wins" or "draw". */
  readonly phrase: string;
  /** The score, who resigned or ran out of time, or that a draw was agreed. It may be empty. */
  readonly detail: string;
  /** How it went for the only person at the table, if there is just one. */
  readonly verdict: Verdict | undefined;
}

/** Tells the last move of a match, given how many numbered moves came before it. */
export function reportLastMove<T extends Shape>(
  match: Match<T>,
  viewer: Viewer,
  voice: Voice,
  numbered: number,
): Report<T> {
  const { game, previous, lastMove } = match;
  if (!previous || previous.status.over) throw new Error('No move has been made.');
  const events = match.events(viewer);
  return {
    ply: match.ply,
    ...(countMoves(game, [game.format(lastMove)]) > 0 && { number: numbered + 1 }),
    seat: previous.status.turn,
    events,
    sentences: events.map((event) => game.describe(event, voice)).filter(Boolean),
  };
}

/** Tells every move of a match, for a move list or a replay. */
export function narrate<T extends Shape>(
  match: Match<T>,
  players: readonly Player[],
  viewer: Viewer = 'public',
  held?: readonly Seat[],
): Report<T>[] {
  const voice = createVoice(match.game, players, held);
  let numbered = 0;
  return match.history.slice(1).map((moment) => {
    const report = reportLastMove(moment, viewer, voice, numbered);
    numbered = report.number ?? numbered;
    return report;
  });
}

/** The number of the last numbered move in a log, or 0. */
export function lastNumber(log: readonly Pick<Report, 'number'>[]): number {
  return log.findLast(({ number }) => number !== undefined)?.number ?? 0;
}

function describeEnding(
  { scores = [], resigned, timedOut, agreed }: Outcome,
  voice: Voice,
  you: Seat | undefined,
): string {
  if (agreed) return t('Agreed by the players');
  if (resigned !== undefined) return voice.say(resigned, 'You resigned', '{Name} resigned');
  if (timedOut !== undefined) return voice.say(timedOut, 'You ran out of time', '{Name} ran out of time');
  const yours = scores.filter((_, seat) => seat === you);
  return [...yours, ...scores.filter((_, seat) => seat !== you)].join('-');
}

function headlineOf(
  outcome: Outcome,
  names: readonly string[],
  you: Seat | undefined,
): Pick<Summary, 'headline' | 'phrase'> {
  const { verdicts } = outcome;
  const verdict = you === undefined ? undefined : verdicts[you];
  const winners = names.filter((_, seat) => verdicts[seat] === 'win');
  if (verdict === 'win') return { headline: t('You win'), phrase: t('you win') };
  // Among three or more, "You lose" would not say who won.
  if (winners.length > 0 && (verdict === undefined || verdicts.length > 2)) {
    const values = { names: allOf(winners), count: winners.length };
    const headline = t('{count, plural, one {{names} wins} other {{names} win}}', values);
    return { headline, phrase: headline };
  }
  if (verdict === 'loss' || (verdicts.length > 0 && !verdicts.includes('draw')))
    return { headline: t('You lose'), phrase: t('you lose') };
  return forfeiter(outcome) === undefined
    ? { headline: t('Draw'), phrase: t('draw') }
    : { headline: t('No winner'), phrase: t('no winner') };
}

/**
 * Puts an outcome into words. Given the last view, it uses the game's own account of the score. Without one it
 * needs no replay, which suits a list of saved games.
 */
export function summariseOutcome(
  game: Game,
  players: readonly Player[],
  outcome: Outcome,
  held?: readonly Seat[],
  view?: unknown,
): Summary {
  const { verdicts } = outcome;
  const you = soleSeat(players, held);
  const verdict = you === undefined ? undefined : verdicts[you];
  const wording = headlineOf(outcome, playerNames(game, players, held), you);
  const isPlayedOut = forfeiter(outcome) === undefined && !outcome.agreed;
  const score = view !== undefined && isPlayedOut ? game.describeScore?.(view, you) : undefined;
  const detail = score ?? describeEnding(outcome, createVoice(game, players, held), you);
  return { ...wording, detail, verdict };
}

/** Puts the end of a match into words, with the game's own account of the score. */
export function summarise(
  match: Match,
  players: readonly Player[],
  held?: readonly Seat[],
): Summary | undefined {
  const { game, status } = match;
  return status.over ? summariseOutcome(game, players, status, held, match.view()) : undefined;
}

/** A summary as one or two sentences. */
export function sentenceOf({ headline, detail }: Summary): string {
  return t(detail ? '{headline}. {detail}.' : '{headline}.', { headline, detail });
}
