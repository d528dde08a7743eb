import { t } from '@parlour/engine';
import { currentLocale, percentOf } from '@parlour/engine/internal';
import type { DiceView } from '@parlour/engine/dice';
import { FACES, ROLLS } from '@parlour/engine/dice/internal';

/** The exact chance of winning: `wins` of the `outcomes` equally likely ways for the game to go on. */
export interface DiceOdds {
  readonly wins: number;
  readonly outcomes: number;
  /** From 0 to 1. */
  readonly chance: number;
  /** Such as `62.5%`. It reads `0%` or `100%` only when the result is certain. */
  readonly percent: string;
  /** The chance in one sentence. After the last roll, how the total compares with all games. */
  readonly text: string;
}

/** One bar of the chart of totals. */
export interface DiceTotal {
  readonly total: number;
  /** How many of all 7,776 games end on this total. */
  readonly ways: number;
  readonly wins: boolean;
  /** Whether the rolls so far can still lead to it. */
  readonly possible: boolean;
  /** Whether the game has ended on it. */
  readonly yours: boolean;
}

/** How many ways there are for some rolls to make each sum, indexed by the sum. */
function waysToRoll(rolls: number): number[] {
  if (rolls === 0) return [1];
  const before = waysToRoll(rolls - 1);
  return Array.from({ length: rolls * FACES + 1 }, (_, sum) =>
    add(before.slice(Math.max(0, sum - FACES), sum)),
  );
}

function add(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

function waysToReach(needed: number, rolls: number): number {
  return add(waysToRoll(rolls).slice(Math.max(0, needed)));
}

// A first `Intl` object loads locale data and slows the start of a game, so English does without.
const isEnglish = (): boolean => currentLocale().startsWith('en');

function formatPercent(chance: number): string {
  const nearCertain = Math.min(chance, 1 - chance) < 0.001;
  return percentOf(Number((chance * 100).toFixed(nearCertain ? 2 : 1)));
}

function groupDigits(count: number): string {
  return isEnglish() ? String(count).replace(/\B(?=\d{3}$)/, ',') : count.toLocaleString(currentLocale());
}

function describeOdds({ options, rolls, total }: DiceView, wins: number, outcomes: number): string {
  if (rolls.length === ROLLS) {
    const share = waysToReach(total, ROLLS) / FACES ** ROLLS;
    return t('{percent} of games reach {total} or more.', { percent: formatPercent(share), total });
  }
  const [percent, target] = [formatPercent(wins / outcomes), options.target];
  if (wins === 0) return t('Chance of winning: {percent} ({target} is out of reach).', { percent, target });
  if (wins === outcomes) return t('Chance of winning: {percent} ({target} is certain).', { percent, target });
  return t('Chance of winning: {percent} ({wins} in {outcomes}).', {
    percent,
    wins: groupDigits(wins),
    outcomes: groupDigits(outcomes),
  });
}

/** The exact chance of winning, before any roll or after it. */
export function diceOdds(view: DiceView): DiceOdds {
  const rollsLeft = ROLLS - view.rolls.length;
  const wins = waysToReach(view.options.target - view.total, rollsLeft);
  const outcomes = FACES ** rollsLeft;
  const chance = wins / outcomes;
  return { wins, outcomes, chance, percent: formatPercent(chance), text: describeOdds(view, wins, outcomes) };
}

/** Every total from 5 to 30, for a chart. */
export function diceTotals(view: DiceView): DiceTotal[] {
  const rollsLeft = ROLLS - view.rolls.length;
  const stillToCome = waysToRoll(rollsLeft);
  return waysToRoll(ROLLS)
    .map((ways, total) => ({
      total,
      ways,
      wins: total >= view.options.target,
      possible: (stillToCome[total - view.total] ?? 0) > 0,
      yours: rollsLeft === 0 && total === view.total,
    }))
    .slice(ROLLS);
}
