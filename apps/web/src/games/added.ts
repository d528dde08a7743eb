import { SITE_INDEX, type SiteIndex } from '@parlour/client/game-site';
import type { WebGame } from './types.ts';

const PATIENCE_MS = 3000;

/** A server's page may come from the offline cache, which cannot know of its games, so such a page always asks. */
const MAY_HAVE_FILES = 'meta[name=parlour-games], meta[name=parlour-server][content="./"]';

/** The app's own games with those that its site adds. The loader is fetched only if there are some. */
export async function withAddedGames(own: readonly WebGame[]): Promise<readonly WebGame[]> {
  if (!document.querySelector(MAY_HAVE_FILES)) return own;
  try {
    const response = await fetch(SITE_INDEX, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const index = (await response.json()) as SiteIndex;
    if (index.files.length === 0 && !index.isWatched) return own;
    return [...(index.isOnly ? [] : own), ...(await (await import('./files/page.ts')).loadAdded(index))];
  } catch {
    // The saves of a game that is missing are kept, and say so themselves.
    return own;
  }
}
