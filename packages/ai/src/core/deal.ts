import { unwrap, type Match } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { AUTO } from './levels.ts';
import { ratingOf } from './rating.ts';
import { checkOpening, hasOpenings, isSetUp, rematchOf, saveFor, startMatch, type Setup } from './setup.ts';

/** What dealing a game may need to know. */
export interface DealOptions {
  /** Reads the person's saved games. It is called only for `auto`. */
  readonly saves: () => Promise<readonly Save[]>;
  readonly seed?: number | undefined;
}

/** The moves follow from the match's seed, so a save shows by itself that it began with them. */
async function afterOpening(match: Match): Promise<Match> {
  const { balancedOpening } = await import('../games/othello/openings/balanced.ts');
  return balancedOpening(match.seed).reduce((before, move) => unwrap(before.play(move)), match);
}

/**
 * Deals a new game: `auto` gets the step that suits the person, and a balanced opening is played. It rejects if
 * the set-up cannot have that opening, or the openings cannot be loaded.
 */
export async function dealGame(setup: Setup, { saves, seed }: DealOptions): Promise<Save> {
  const { game, players, opening } = unwrap(checkOpening(setup));
  const isWanted = players.some((player) => player.kind === 'computer' && player.level === AUTO.id);
  const step = isWanted ? ratingOf(game, await saves())?.step : undefined;
  const start = startMatch(setup, seed);
  return saveFor(setup, opening ? await afterOpening(start) : start, step);
}

async function beganBalanced(save: Save): Promise<boolean> {
  if (!hasOpenings(save.game) || isSetUp(save)) return false;
  const match = await afterOpening(startMatch(rematchOf(save), save.seed));
  return match.moves.every((move, index) => match.game.format(move) === save.moves[index]);
}

/** Deals another game like this one, against another level if one is given. The game counts even if it is not stored yet. */
export async function dealRematch(save: Save, { saves, seed }: DealOptions, level?: string): Promise<Save> {
  const opening = (await beganBalanced(save)) ? 'balanced' : undefined;
  return dealGame(
    { ...rematchOf(save, level), opening },
    { seed, saves: async () => [...(await saves()), save] },
  );
}
