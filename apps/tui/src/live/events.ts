import { join } from 'node:path';
import {
  EVENT_PASSES,
  type EventController,
  type EventServices,
  type EventView,
} from '@parlour/client/events';
import { refuse } from '@parlour/engine';
import { Collection } from '@parlour/engine/saves';
import { WebSocket } from 'ws';
import { games } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { FileStore } from '../storage/file-store.ts';
import { homeFolder } from '../storage/home.ts';

const FIRST_ANSWER_MS = 10_000;

export function eventServices(): EventServices {
  return {
    games,
    WebSocket,
    passes: new Collection(EVENT_PASSES, new FileStore(join(homeFolder(), 'events'))),
  };
}

/** The event as the server first tells it. The command fails if that is refused, or does not come soon. */
export async function firstView(event: EventController): Promise<EventView> {
  const { error } = refuse(
    'unreachable',
    '{server} cannot be reached. It may be down, or a proxy or firewall may be blocking WebSockets.',
    { server: event.address.server },
  );
  const timer = setTimeout(() => event.close(error), FIRST_ANSWER_MS);
  const { view, problem = error } = await event.until(
    (now) => now.view !== undefined || now.connection === 'closed',
  );
  clearTimeout(timer);
  if (!view) throw badInput(problem.message);
  return view;
}
