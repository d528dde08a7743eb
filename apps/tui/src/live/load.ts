import { existsSync } from 'node:fs';
import type { LiveGames } from '@parlour/client/live';
import type { Library } from '@parlour/engine/saves';
import { ticketFolder } from '../storage/home.ts';

/** This device's live games. If it has never played one there are none, and their code is not loaded. */
export async function loadLiveGames(library: Library): Promise<LiveGames | undefined> {
  return existsSync(ticketFolder()) ? (await import('./rooms.ts')).liveGamesIn(library) : undefined;
}
