import { explainFault } from '@parlour/client/game-file';
import { SITE_FOLDER, SITE_STATUS, type SiteIndex, type SiteStatus } from '@parlour/client/game-site';
import { loadGameFile } from '@parlour/client/game-loader';
import { messageOf } from '@parlour/engine/internal';
import { defineAsyncComponent } from 'vue';
import { dismiss, notify } from '../../services/notices.ts';
import SquareGrid from '../../ui/SquareGrid.vue';
import type { WebGame } from '../types.ts';
import * as vue from './lent.ts';

const POLL_MS = 1000;
const TOPIC = 'game-file';
const LENT = { vue, '@parlour/web': { SquareGrid } };

async function loadOne(file: SiteIndex['files'][number], isWatched: boolean): Promise<WebGame> {
  const address = (name: string): string => new URL(SITE_FOLDER + name, location.href).href;
  if (file.style)
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href: address(file.style) }),
    );
  const game: WebGame = await loadGameFile(file, address(file.script), LENT);
  return {
    ...game,
    // A file gives only the parts that it draws itself.
    async load() {
      const general = (await import('../../table/general/screens.ts')).screensOf(game);
      const own = await game
        .load?.()
        .catch((error: unknown) => notify({ topic: 'fault', text: messageOf(error) }));
      return { screens: { ...general, ...own?.screens } };
    },
    ...(isWatched && {
      debugTool: defineAsyncComponent(() => import('./DebugTool.vue')),
      rescue: defineAsyncComponent(() => import('./ChangedGame.vue')),
    }),
  };
}

/** Shows the files' errors for as long as they stand, and loads the page again when a file has changed. */
function follow({ files }: SiteIndex, failures: readonly string[]): void {
  const loaded = files.map(({ script }) => script).join();
  let shown = '';
  async function look(): Promise<void> {
    const response = await fetch(`${SITE_STATUS}?now`);
    const { scripts, problems } = (await response.json()) as SiteStatus;
    if (scripts.join() !== loaded) location.reload();
    const text = [...problems, ...failures].join(' ');
    if (text === '') dismiss(TOPIC);
    else if (text !== shown) notify({ topic: TOPIC, text });
    shown = text;
  }
  // A server that does not answer is starting again, or the live game's own screen says that it is away.
  setInterval(() => void (document.hidden || look().catch(() => undefined)), POLL_MS);
}

/** Loads the games that a site adds. One that fails is left out, and its error is shown. */
export async function loadAdded(index: SiteIndex): Promise<WebGame[]> {
  const results = await Promise.allSettled(index.files.map((file) => loadOne(file, index.isWatched)));
  const failures = results.flatMap((each) => (each.status === 'rejected' ? messageOf(each.reason) : []));
  const games = results.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  if (index.isWatched) follow(index, failures);
  else if (failures.length > 0) setTimeout(() => notify({ topic: TOPIC, text: failures.join(' ') }), POLL_MS);

  const show = (error: unknown): void => notify({ topic: 'fault', text: explainFault(error, index.files) });
  addEventListener('error', ({ error }) => {
    if (error) show(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => show(reason));
  return games;
}
