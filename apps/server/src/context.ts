import type { ServerAddresses } from '@parlour/online/room/internal';
import type { BotSource } from './computer-seats.ts';
import type { ServedGame } from './deal.ts';
import { EventManager } from './events/event-manager.ts';
import { RateCounter, type Limits } from './limits.ts';
import type { Notifier } from './push/notifier.ts';
import { DEFAULT_PUSH_SERVICES, endpointReader } from './push/services.ts';
import { RoomManager } from './room-manager.ts';

/** What every socket of a server shares. */
export interface ServerContext {
  readonly rooms: RoomManager;
  readonly events: EventManager;
  readonly games: readonly ServedGame[];
  readonly bots: BotSource | undefined;
  readonly limits: Limits;
  /** Absent where the server sends no notifications. */
  readonly notifier: Notifier | undefined;
  readonly addresses: () => ServerAddresses;
  readonly messages: RateCounter<object>;
  readonly roomsOpened: RateCounter<string>;
  readonly eventsOpened: RateCounter<string>;
  readonly wrongCodes: RateCounter<string>;
  readonly unknownSeats: RateCounter<string>;
  readonly log: (event: string, details?: object) => void;
}

interface ContextOptions extends Pick<ServerContext, 'games' | 'limits' | 'addresses' | 'log'> {
  readonly database: string;
  readonly bots?: BotSource | undefined;
  readonly publicUrl?: string | undefined;
  readonly pushServices?: readonly string[] | undefined;
}

/** Opens the database, and the rooms, events and notifications that it holds. */
export async function openContext(options: ContextOptions): Promise<ServerContext> {
  const { games, limits, addresses, log, database, bots, publicUrl } = options;
  const { pushServices = DEFAULT_PUSH_SERVICES } = options;
  const readEndpoint = endpointReader(pushServices);
  let notifier: Notifier | undefined;
  const rooms = await RoomManager.open({
    ...{ games, limits, log, database, bots },
    onChange: (...change) => notifier?.notice(...change),
  });
  if (publicUrl?.startsWith('https:') && pushServices.length > 0) {
    notifier = await import('./push/notifier.ts')
      .then(({ Notifier }) => Notifier.open({ database: rooms.database, publicUrl, readEndpoint, log }))
      .catch(async (error: unknown) => {
        await rooms.close();
        throw error;
      });
  }
  return {
    ...{ rooms, games, bots, limits, notifier, addresses, log },
    events: new EventManager(rooms, games),
    messages: new RateCounter(10_000),
    roomsOpened: new RateCounter(3_600_000),
    eventsOpened: new RateCounter(3_600_000),
    wrongCodes: new RateCounter(600_000),
    unknownSeats: new RateCounter(600_000),
  };
}
