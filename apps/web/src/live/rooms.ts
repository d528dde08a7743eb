import { EVENT_PASSES, type EventPass } from '@parlour/client/events';
import { LiveGames, TurnNotifications } from '@parlour/client/live';
import { Collection, type SaveStore } from '@parlour/engine/saves';
import { TICKETS, type ClientOptions, type SeatStorage } from '@parlour/online';
import { parseSeatToken } from '@parlour/online/internal';
import { games } from '../games/installed.ts';
import { browserStore } from '../services/browser-store.ts';
import { library } from '../services/library.ts';
import { recall, remember } from '../services/storage.ts';
import { canPush, pushDevice } from './push-device.ts';
import { liveServer } from './server.ts';
import { signalTurns } from './turn-signals.ts';

export const CLIENT: ClientOptions = { games, unsent: browserStore('parlour-unsent') };

/** A store whose writes reach the badge and the notifications. */
function signalling(name: string): SaveStore {
  const stored = browserStore(name);
  return {
    ...stored,
    update: (id, change) => stored.update(id, change).then(onSeatWritten),
    remove: (id) => stored.remove(id).then(onSeatWritten),
  };
}

export const seatStorage: SeatStorage = {
  library,
  tickets: new Collection(TICKETS, signalling('parlour-live')),
};
export const liveGames: LiveGames = new LiveGames(seatStorage, CLIENT);
export const eventPasses: Collection<EventPass> = new Collection(EVENT_PASSES, signalling('parlour-events'));
export const turnNotifications: TurnNotifications | undefined =
  canPush && liveServer
    ? new TurnNotifications({ live: liveGames, passes: eventPasses, server: liveServer, device: pushDevice })
    : undefined;
const onSeatWritten: () => void = signalTurns(liveGames, turnNotifications);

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
