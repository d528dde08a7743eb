import { LiveGames } from '@parlour/client/live';
import { Collection } from '@parlour/engine/saves';
import { parseSeatToken, TICKETS, type ClientOptions, type SeatStorage } from '@parlour/online';
import { games } from '../games/installed.ts';
import { browserStore } from '../services/browser-store.ts';
import { library } from '../services/library.ts';
import { recall, remember } from '../services/storage.ts';

export const CLIENT: ClientOptions = { games, unsent: browserStore('parlour-unsent') };
export const seatStorage: SeatStorage = {
  library,
  tickets: new Collection(TICKETS, browserStore('parlour-live')),
};
export const liveGames: LiveGames = new LiveGames(seatStorage, CLIENT);

const tokens = new Map<string, string>();

/** The token that this tab uses in a room. Each tab has its own, so two of them can play each other. */
export function tabToken(code: string): string | undefined {
  const stored = recall(`seat:${code}`, 'sessionStorage');
  return tokens.get(code) ?? (typeof stored === 'string' && parseSeatToken(stored).ok ? stored : undefined);
}

export function setTabToken(code: string, token: string): void {
  tokens.set(code, token);
  remember('plays-live', true);
  remember(`seat:${code}`, token, 'sessionStorage');
}

/** Notes that this tab opened a room, so that it shows the invitation even if it has no seat there. */
export function noteHosting(code: string): void {
  remember(`hosts:${code}`, true, 'sessionStorage');
}

export function isHosting(code: string): boolean {
  return recall(`hosts:${code}`, 'sessionStorage') === true;
}

export function lastName(): string {
  const name = recall('name');
  return typeof name === 'string' ? name : '';
}
