import type { GamePlugin, Rating } from '@parlour/ai';
import { findStep, ratePlayer } from '@parlour/ai/internal';
import { savesFor, type Save, type Standing } from '@parlour/engine/saves';

/** A person's record at one game, alone or against the computer. */
export interface GameResults {
  readonly game: GamePlugin;
  /** One for each level, weakest first. */
  readonly standings: readonly Standing[];
  /** Only a game with a ladder has one. */
  readonly rating: Rating | undefined;
}

/** The record at each of these games, in their order. */
export function resultsOf(games: readonly GamePlugin[], saves: readonly Save[]): GameResults[] {
  const all = savesFor(games).statistics(saves);
  return games.map((game) => {
    const rank = ({ level = '' }: Standing): number =>
      findStep(game, level)?.number ?? game.levels?.findIndex(({ id }) => id === level) ?? 0;
    const standings = all.filter((standing) => standing.game === game.id).sort((a, b) => rank(a) - rank(b));
    return { game, standings, rating: ratePlayer(game, saves) };
  });
}
