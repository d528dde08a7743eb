import { msg, ok, refuse } from '@parlour/engine';
import { appearanceOf } from '@parlour/engine/internal';
import type { Collection, CollectionKind } from '@parlour/engine/saves';
import { isLoopback, type EventAddress } from '@parlour/online/internal';
import { parseEventPass, type EventPass } from '@parlour/online/event/internal';

export type { EventPass };

/** For a `Collection` of passes. They hold secrets, so they are never exported. */
export const EVENT_PASSES: CollectionKind<EventPass> = {
  name: msg('events'),
  maxLength: 10_000,
  parse(data) {
    const pass = parseEventPass(data);
    return pass ? ok(pass) : refuse('damaged', 'It is not a place in an event.');
  },
  merge: (stored, incoming) => (incoming.updatedAt > stored.updatedAt ? incoming : stored),
};

/** The same for every spelling of this machine's own address. */
function serverId(server: string): string {
  const { port, pathname } = new URL(server);
  return isLoopback(server) ? `${port}${pathname}` : server;
}

/** The events that this device organises or plays in, newest first, each once. */
export async function listEvents(
  passes: Collection<EventPass>,
): Promise<(EventAddress & Pick<EventPass, 'title' | 'game' | 'updatedAt'>)[]> {
  const newest = (await passes.list()).items.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return newest
    .filter(({ code }, index) => newest.findIndex((each) => each.code === code) === index)
    .map(({ servers: [server], code, title, game, updatedAt }) => ({ server, code, title, game, updatedAt }));
}

/**
 * An address with the secrets that this device holds for it. A secret goes only to a server that it is known to
 * belong to. With a name, only the player of that name counts, since several may share a device.
 */
export async function withOwnSecrets(
  passes: Collection<EventPass>,
  address: EventAddress,
  name?: string,
): Promise<EventAddress> {
  const own = (await passes.list()).items
    .filter(
      ({ code, servers }) =>
        code === address.code && servers.map(serverId).includes(serverId(address.server)),
    )
    .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  const isWanted = (pass: EventPass): boolean =>
    name === undefined || appearanceOf(pass.name ?? '') === appearanceOf(name);
  return {
    ...address,
    key: address.key ?? own.find(({ role }) => role === 'organiser')?.secret,
    token: address.token ?? own.find((pass) => pass.role === 'player' && isWanted(pass))?.secret,
  };
}
