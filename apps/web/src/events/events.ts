import {
  tellCountdown,
  type EventController,
  type EventServices,
  type EventSnapshot,
} from '@parlour/client/events';
import type { Result } from '@parlour/engine';
import { formatRoomCode } from '@parlour/online/internal';
import { computed, onScopeDispose, ref, watchEffect, type Ref } from 'vue';
import { games } from '../games/installed.ts';
import { eventPasses } from '../live/rooms.ts';
import { useWaking } from '../live/waking.ts';
import { dismiss, notify } from '../services/notices.ts';
import { useObserved } from '../ui/observed.ts';

export const EVENT_SERVICES: EventServices = {
  games,
  WebSocket,
  passes: eventPasses,
};

export function eventPath(code: string): string {
  return `/event/${formatRoomCode(code)}`;
}

/** Follows an event, and closes it when the component goes. */
export function useEvent(event: EventController): Readonly<Ref<EventSnapshot>> {
  useWaking(event);
  onScopeDispose(() => event.close());
  return useObserved(event);
}

/** Shows why a request was refused, if it was. */
export async function report(request: Promise<Result<unknown>>): Promise<void> {
  dismiss('event');
  const result = await request;
  if (!result.ok) notify({ topic: 'event', text: result.error.message });
}

/** How long it is until the next round starts by itself, if it will. */
export function useCountdown(startsAt: () => number | undefined): Readonly<Ref<string>> {
  const now = ref(Date.now());
  const at = computed(startsAt);
  watchEffect((onCleanup) => {
    if (at.value === undefined) return;
    now.value = Date.now();
    const timer = setInterval(() => (now.value = Date.now()), 500);
    onCleanup(() => clearInterval(timer));
  });
  return computed(() => (at.value === undefined ? '' : tellCountdown(at.value - now.value)));
}
