import { ok, refuse, type Game, type OptionValues, type Result } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import type { Brightwell } from '@parlour/online/event/internal';
import type { Deal } from '@parlour/online/room';
import { randomHex } from '@parlour/online/room/internal';

/** A game, and the parts of a plug-in that a server uses. */
export interface ServedGame extends Game {
  /** Opening moves, chosen by the seed, that leave the game even. */
  balancedOpening?(seed: number): Promise<readonly unknown[]>;
  /** With this, its events break ties by the Brightwell quotient. */
  readonly brightwell?: Brightwell & { scores(view: unknown): readonly number[] };
}

/** Why games under these options cannot start from balanced openings, if they cannot. */
export function checkBalanced(game: ServedGame, options: OptionValues): Result<void> {
  const isClassic = Object.entries(game.options).every(([option, spec]) => options[option] === spec.default);
  return game.balancedOpening && isClassic
    ? ok(undefined)
    : refuse('bad-option', 'This server has no balanced openings for {title} under these rules.', {
        title: game.title,
      });
}

/** Draws the chance of one game. */
export async function dealFor(game: ServedGame, balanced: boolean | undefined): Promise<Deal> {
  const openingSeed = balanced ? freshSeed() : undefined;
  const moves = openingSeed === undefined ? undefined : await game.balancedOpening?.(openingSeed);
  return {
    id: randomHex(12),
    seed: freshSeed(),
    opening: moves?.map((move) => game.format(move)) ?? [],
    openingSeed,
  };
}
