import { msg, t, type Verdict } from '@parlour/engine';
import { soleSeat } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import { countedGames } from '@parlour/engine/saves/internal';
import { findStep, isAuto } from '../core/levels.ts';
import type { GamePlugin, Step } from '../core/plugin.ts';
import { glicko2, type Strength } from './glicko.ts';
import { isSetUp } from './setup.ts';

/** A person's strength in one game, on Parlour's own scale. */
export interface Rating {
  readonly rating: number;
  /** How far out it may well be: one standard deviation. */
  readonly deviation: number;
  /** Whether too few games have been played to trust it. */
  readonly isProvisional: boolean;
  /** The step that `auto` plays next. It follows the games that had help as well. */
  readonly step: Step;
  /** The rating after each rated game, oldest first. */
  readonly history: readonly number[];
}

/** What every screen that shows a rating says of it. */
export const RATING_NOTE: string = msg(
  "The scale is Parlour's own, and matches no federation's. Only unassisted games against the computer count.",
);

/** Low, so that a child's first game is fair. A strong player leaves it in a game or two. */
const STARTING_STEP = 4;
const PLACEMENT_GAMES = 5;
/** In a placement game, each disc of the margin counts as this much more of an opponent beaten, or less of one lost to. */
const POINTS_A_DISC = 14;
/** The volatility is five times the usual one, because a period is a single game and learners improve fast. */
const NEWCOMER = { deviation: 350, volatility: 0.3 };
const STEP_DEVIATION = 50;
/** The rating stays this close to the ladder, so that a long run at either end is soon made up. */
const OVERHANG = 300;
const SCORES: Readonly<Record<Verdict, number>> = { win: 1, draw: 0.5, loss: 0 };

interface RatedGame {
  readonly opponent: Step;
  readonly score: number;
  /** The person's lead at the end. It is 0 in a game that was not played out. */
  readonly margin: number;
  readonly isAssisted: boolean;
}

function ratedGame(game: GamePlugin, { seats, outcome, assisted, options }: Save): RatedGame[] {
  const seat = soleSeat(seats) ?? -1;
  const opponent = findStep(game, seats.find((player) => player.kind === 'computer')?.level ?? '');
  const verdict = outcome?.verdicts[seat];
  if (!opponent || !verdict || isSetUp(game, options)) return [];
  const { scores = [], resigned, timedOut } = outcome;
  const lead = (scores[seat] ?? 0) - (scores[1 - seat] ?? 0);
  const margin = (resigned ?? timedOut) === undefined ? Math.max(-64, Math.min(64, lead)) : 0;
  return [{ opponent, score: SCORES[verdict], margin, isAssisted: assisted.hint || assisted.undo }];
}

/** The strength that some games show, and the rating after each of them. */
function follow(
  steps: readonly Step[],
  start: Step,
  played: readonly RatedGame[],
): { strength: Strength; history: number[] } {
  const lowest = (steps[0] ?? start).rating - OVERHANG;
  const highest = (steps.at(-1) ?? start).rating + OVERHANG;

  let strength: Strength = { ...NEWCOMER, rating: start.rating };
  const history: number[] = [];
  for (const { opponent, score, margin } of played) {
    // Wins and losses alone would take a dozen games to cross the ladder.
    const bonus = history.length < PLACEMENT_GAMES ? POINTS_A_DISC * margin : 0;
    const next = glicko2(strength, [{ rating: opponent.rating + bonus, deviation: STEP_DEVIATION, score }]);
    strength = {
      rating: Math.max(lowest, Math.min(highest, next.rating)),
      deviation: Math.min(NEWCOMER.deviation, next.deviation),
      volatility: Math.min(2 * NEWCOMER.volatility, next.volatility),
    };
    history.push(Math.round(strength.rating));
  }
  return { strength, history };
}

/** The person's rating, worked out from saved games alone. A game without a ladder has none. */
export function ratePlayer(game: GamePlugin, saves: readonly Save[]): Rating | undefined {
  const { steps = [] } = game;
  const start = steps[STARTING_STEP - 1] ?? steps[0];
  if (!start) return undefined;
  const played = countedGames(saves.filter((save) => save.game === game.id)).flatMap((save) =>
    ratedGame(game, save),
  );
  const { strength, history } = follow(
    steps,
    start,
    played.filter(({ isAssisted }) => !isAssisted),
  );
  // An even game is one against the person as they really play, with whatever help they take.
  const asPlayed = follow(steps, start, played).strength;

  const distance = (step: Step): number => Math.abs(step.rating - asPlayed.rating);
  return {
    rating: Math.round(strength.rating),
    deviation: Math.round(strength.deviation),
    isProvisional: history.length < PLACEMENT_GAMES,
    step: steps.reduce((nearest, step) => (distance(step) < distance(nearest) ? step : nearest)),
    history,
  };
}

const describeNext = ({ number }: Step): string => t('Auto plays step {number} next.', { number });

/** "From 12 games. Auto plays step 7 next." */
export function describeRating({ isProvisional, step, history }: Rating): string {
  const basis = t(
    isProvisional
      ? 'Provisional, from {count, plural, one {# game} other {# games}}.'
      : 'From {count, plural, one {# game} other {# games}}.',
    { count: history.length },
  );
  return `${basis} ${describeNext(step)}`;
}

/** What one finished game did to the rating, or why it did nothing. `counted` are the games that count, oldest first. */
function describeChange(game: GamePlugin, save: Save, counted: readonly Save[]): string {
  const index = counted.findIndex(({ id }) => id === save.id);
  if (save.origin !== 'played') return t('Not rated: this is a practice or imported game.');
  if (index < 0) return t('Not rated: another line of this game finished first.');
  if (isSetUp(game, save.options)) return t('Not rated: it began from a set-up position.');
  if (save.assisted.hint) return t('Not rated: you had a hint, scores or a warning.');
  if (save.assisted.undo) return t('Not rated: you took a move back.');
  const [now = 0, before] = ratePlayer(game, counted.slice(0, index + 1))?.history.toReversed() ?? [];
  if (before === undefined) return t('Your first rating is {now}.', { now });
  return before === now
    ? t('Your rating stays at {now}.', { now })
    : t('Your rating went from {before} to {now}.', { before, now });
}

/** What to say of the rating after a game. There is nothing unless one person finished it against a step of a ladder. */
export function describeRatingAfter(
  game: GamePlugin,
  save: Save,
  saves: readonly Save[],
): string | undefined {
  const level = save.seats.find((player) => player.kind === 'computer')?.level ?? '';
  if (!save.outcome || soleSeat(save.seats) === undefined || !findStep(game, level)) return undefined;
  const isStored = saves.some(({ id, outcome }) => id === save.id && outcome);
  const counted = countedGames(isStored ? saves : [...saves, save]);
  const change = describeChange(game, save, counted);
  const next = isAuto(level) ? ratePlayer(game, counted)?.step : undefined;
  return next ? `${change} ${describeNext(next)}` : change;
}
