import { countOf, soleSeat, type Verdict } from '@parlour/engine';
import { countedGames, type Save } from '@parlour/engine/saves';
import { findStep } from '../core/levels.ts';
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
  /** The step nearest to it, which `auto` plays next. */
  readonly step: Step;
  /** The rating after each rated game, oldest first. */
  readonly history: readonly number[];
}

/** What every screen that shows a rating says of it. */
export const RATING_NOTE =
  "The scale is Parlour's own, and matches no federation's. Only unassisted games against the computer count.";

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
}

function ratedGame(game: GamePlugin, { seats, outcome, assisted, options }: Save): RatedGame[] {
  const seat = soleSeat(seats) ?? -1;
  const opponent = findStep(game, seats.find((player) => player.kind === 'computer')?.level ?? '');
  const verdict = outcome?.verdicts[seat];
  if (!opponent || !verdict || assisted.hint || assisted.undo || isSetUp(game, options)) return [];
  const { scores = [], resigned, timedOut } = outcome;
  const lead = (scores[seat] ?? 0) - (scores[1 - seat] ?? 0);
  const margin = (resigned ?? timedOut) === undefined ? Math.max(-64, Math.min(64, lead)) : 0;
  return [{ opponent, score: SCORES[verdict], margin }];
}

/** The person's rating, worked out from saved games alone. A game without a ladder has none. */
export function ratePlayer(game: GamePlugin, saves: readonly Save[]): Rating | undefined {
  const { steps = [] } = game;
  const start = steps[STARTING_STEP - 1] ?? steps[0];
  if (!start) return undefined;
  const lowest = (steps[0] ?? start).rating - OVERHANG;
  const highest = (steps.at(-1) ?? start).rating + OVERHANG;

  let strength: Strength = { ...NEWCOMER, rating: start.rating };
  const history: number[] = [];
  const counted = countedGames(saves.filter((save) => save.game === game.id));
  for (const { opponent, score, margin } of counted.flatMap((save) => ratedGame(game, save))) {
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

  const distance = (step: Step): number => Math.abs(step.rating - strength.rating);
  return {
    rating: Math.round(strength.rating),
    deviation: Math.round(strength.deviation),
    isProvisional: history.length < PLACEMENT_GAMES,
    step: steps.reduce((nearest, step) => (distance(step) < distance(nearest) ? step : nearest)),
    history,
  };
}

/** "From 12 games. Auto plays step 7 next." */
export function describeRating({ isProvisional, step, history }: Rating): string {
  const basis = `${isProvisional ? 'Provisional, from' : 'From'} ${countOf(history.length, 'game')}`;
  return `${basis}. Auto plays step ${step.number} next.`;
}
