import { onScopeDispose } from 'vue';
import { recall } from '../services/storage.ts';

/** Follows this browser's live games while a component lives, and calls back when one has ended and been stored. */
export function onLiveResult(callback: () => unknown): void {
  // The code for live games is loaded only by those who have played one.
  if (!recall('plays-live')) return;
  const following = import('./rooms.ts').then(
    ({ liveGames }) => {
      let { arrivals } = liveGames.snapshot();
      const unsubscribe = liveGames.subscribe((now) => {
        if (now.arrivals !== arrivals) callback();
        ({ arrivals } = now);
      });
      return [unsubscribe, liveGames.follow(() => !document.hidden)];
    },
    () => [],
  );
  onScopeDispose(() => void following.then((stops) => stops.forEach((stop) => stop())));
}
