import { setMaxListeners } from 'node:events';
import { battleshipPlugin, othelloPlugin, sticksPlugin } from '@parlour/ai/internal';
import type { GamePlugin } from '@parlour/ai';
import { boardToPlay, EVENT_PASSES, EventController, readEventForm } from '@parlour/client/events';
import type { EventForm, EventServices } from '@parlour/client/events';
import { createRandom, unwrap } from '@parlour/engine';
import { Collection, memoryStore } from '@parlour/engine/saves';
import { LiveRoom, type RoomAddress } from '@parlour/online';
import type { EventAddress } from '@parlour/online/internal';
import { WebSocket } from 'ws';

export const GAMES: readonly GamePlugin[] = [sticksPlugin, battleshipPlugin, othelloPlugin];

function newDevice(): EventServices {
  return { games: GAMES, WebSocket, passes: new Collection(EVENT_PASSES, memoryStore()) };
}

async function loaded(event: EventController, signal: AbortSignal): Promise<EventController> {
  signal.addEventListener('abort', () => event.close());
  const { view, trouble } = await event.until(({ connection }) => connection !== 'connecting');
  if (!view) throw new Error(trouble);
  return event;
}

/** Makes an event, as an organiser with no screen. */
export async function makeEvent(
  server: string,
  form: EventForm,
  signal: AbortSignal,
): Promise<EventController> {
  const setup = unwrap(await readEventForm(GAMES, form));
  return loaded(EventController.create(new URL(server).href, setup, newDevice()), signal);
}

function playAtRandom(address: RoomAddress, seed: number, moveMs: number): () => void {
  const room = LiveRoom.enter(address, { games: GAMES, WebSocket });
  const random = createRandom(seed);
  let timer: NodeJS.Timeout | undefined;
  room.subscribe(({ table, isSending }) => {
    clearTimeout(timer);
    const moves = table?.snapshot().moves ?? [];
    if (moves.length > 0 && !isSending) timer = setTimeout(() => table?.play(random.pick(moves)), moveMs);
  });
  return () => {
    clearTimeout(timer);
    room.close();
  };
}

/** Enters people who play every round at random, until the signal. */
export async function enterPlayers(
  address: EventAddress,
  names: readonly string[],
  moveMs: number,
  signal: AbortSignal,
): Promise<void> {
  setMaxListeners(0, signal);
  for (const [seed, name] of names.entries()) {
    const event = await loaded(await EventController.open(address, newDevice()), signal);
    let playing: { readonly code: string; readonly leave: () => void } | undefined;
    event.subscribe(({ view, connection }) => {
      const room = connection === 'closed' ? undefined : boardToPlay(view)?.room;
      if (room?.code === playing?.code) return;
      playing?.leave();
      playing = room && { code: room.code, leave: playAtRandom(room, seed, moveMs) };
    });
    unwrap(await event.join(name));
  }
}
