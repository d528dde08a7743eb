import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { eventGames } from '@parlour/client/events';
import { enterPlayers, GAMES, makeEvent } from '../harness/event.ts';
import { trace, until } from './tasks.ts';

const BOARDS = 32;
const COMMAND = join(import.meta.dirname, '../../tui/dist/cli.js');
/** Each board moves this often, which is far faster than people play. */
const MOVE_MS = 500;
const WATCHED_MS = 20_000;

/** The wall on a projector, from the start of a round, for each game. It needs the built command for its server. */
export async function wall(browser: Browser): Promise<void> {
  console.log(`The wall at ${BOARDS} boards`);
  for (const game of eventGames(GAMES)) {
    const home = mkdtempSync(join(tmpdir(), 'parlour-wall-'));
    const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', '--json'], {
      env: { ...process.env, PARLOUR_HOME: home },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const stop = new AbortController();
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: 'block' });
    try {
      const { url } = JSON.parse(String(await once(server.stdout, 'data'))) as { url: string };
      const event = await makeEvent(url, { title: 'Benchmark', game: game.id, time: '10+5' }, stop.signal);
      const names = Array.from({ length: 2 * BOARDS }, (_, index) => `Player ${index + 1}`);
      await enterPlayers(event.address, names, MOVE_MS, stop.signal);
      await page.goto(`${event.link}/wall`);
      await until(page, '.wall li');
      await trace(browser, page, game.title, async () => {
        await event.start();
        await until(page, `.wall li:nth-child(${BOARDS}) [inert]`);
        await page.waitForTimeout(WATCHED_MS);
      });
    } finally {
      stop.abort();
      await page.close();
      server.kill();
      await once(server, 'close');
      rmSync(home, { recursive: true });
    }
  }
}
