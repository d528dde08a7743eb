import type { GamePlugin, Rating } from '@parlour/ai';
import { describeRatingAfter, findStep, ratePlayer } from '@parlour/ai/internal';
import { localDate } from '@parlour/engine/internal';
import { savesFor, type Library, type Save, type Standing } from '@parlour/engine/saves';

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

/** What a game that has just ended did to the rating, or why it did not count. It is nothing where no rating is at stake. */
export async function ratingNews(
  game: GamePlugin,
  save: Save,
  library: Pick<Library, 'list'>,
): Promise<string | undefined> {
  if (!save.outcome || !game.steps) return undefined;
  return describeRatingAfter(game, save, (await library.list()).saves);
}

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The saves whose description or local date holds every word of a search, in any order, letter case or accents. */
export function searchSaves(
  games: readonly GamePlugin[],
  saves: readonly Save[],
  search: string,
): readonly Save[] {
  const words = fold(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) return saves;
  const { describeSave } = savesFor(games);
  return saves.filter((save) => {
    const { title, players, result, notes } = describeSave(save);
    const text = fold([title, players, result, ...notes, localDate(save.updatedAt)].join(' '));
    return words.every((word) => text.includes(word));
  });
}
