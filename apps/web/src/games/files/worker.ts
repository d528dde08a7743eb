import type { GamePlugin } from '@parlour/ai';
import { SITE_FOLDER, SITE_INDEX, type SiteIndex } from '@parlour/client/game-site';
import { loadGameFile } from '@parlour/client/game-loader';

/** The worker's script is in a folder beside the page. */
const address = (path: string): string => new URL(`../${path}`, location.href).href;

async function loadAll(): Promise<GamePlugin[]> {
  const { files } = (await (await fetch(address(SITE_INDEX))).json()) as SiteIndex;
  const results = await Promise.allSettled(
    files.map((file) => loadGameFile(file, address(SITE_FOLDER + file.script))),
  );
  return results.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
}

let games: Promise<GamePlugin[]> | undefined;

/** Gives the worker a game that the site adds. */
export async function findAdded(id: string): Promise<GamePlugin | undefined> {
  return (await (games ??= loadAll())).find((game) => game.id === id);
}
