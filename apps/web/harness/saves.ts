import { createRandom, games, Match, unwrap } from '@parlour/engine';
import type { Game, GameId, OptionValues, Player } from '@parlour/engine';
import { createSave, encodeGame, type Save } from '@parlour/engine/saves';
import type { Page } from '@playwright/test';

export const person = (name = ''): Player => ({ kind: 'person', name });
export const computer = (level: string): Player => ({ kind: 'computer', level });

export interface Deal {
  readonly options?: OptionValues;
  readonly seed?: number;
  /** Moves as text. Forced moves are made in between. */
  readonly moves?: readonly string[];
  /** How many seeded random moves follow those. `Infinity` finishes the game. */
  readonly randomMoves?: number;
}

export function saveOf(game: GameId, seats: readonly Player[], deal: Deal = {}): Save {
  const { options, seed = 1, moves = [], randomMoves = 0 } = deal;
  const rules: Game = games[game];
  let match = Match.start(rules, { options, seed });
  for (const move of moves) match = unwrap(match.playForced().enter(move));
  const random = createRandom(seed);
  for (let made = 0; made < randomMoves && !match.status.over; made++) {
    match = unwrap(match.play(random.pick(match.legalMoves())));
  }
  return createSave(match, seats);
}

/** The squares of an Othello transcript, such as `f5d6`. */
export function transcript(text: string): string[] {
  return text.match(/../g) ?? [];
}

/** The fragment of the link that opens a game. */
export function linkTo(save: Save): string {
  return `#/open/${unwrap(encodeGame(save))}`;
}

/** Writes texts by id straight into the database of a page that has the app open. */
export async function storeTexts(
  page: Page,
  items: readonly (readonly [id: string, text: string])[],
): Promise<void> {
  await page.evaluate(async (json) => {
    const opening = indexedDB.open('parlour');
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('saves'));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('saves', 'readwrite');
    for (const [id, text] of JSON.parse(json) as [string, string][])
      transaction.objectStore('saves').put(text, id);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, JSON.stringify(items));
}

export function storeSaves(page: Page, saves: readonly Save[]): Promise<void> {
  return storeTexts(
    page,
    saves.map((save) => [save.id, JSON.stringify({ ...save, revision: 1 })]),
  );
}

/** Every text in the page's database. */
export function storedTexts(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('parlour');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction('saves').objectStore('saves').getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    opening.result.close();
    return reading.result as string[];
  });
}
