import type { LiveGamesSnapshot } from '@parlour/client/live';
import type { Listing } from '@parlour/engine/saves';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useIsActive } from '../navigation.ts';
import { useServices, type Services } from '../services.ts';
import { useLiveGames } from './use-live-games.ts';

const readings = new WeakMap<Services, Promise<Listing>>();

function startReading(services: Services): Promise<Listing> {
  const reading: Promise<Listing> = services.openGames
    .flush()
    .then(() => services.library.list())
    .finally(() => readings.get(services) === reading && readings.delete(services));
  readings.set(services, reading);
  return reading;
}

/** The saved games, read afresh when the screen comes into view or a live game ends, and a way to read them again. */
export function useListing(
  initial?: Listing,
): [listing: Listing | undefined, reload: () => void, live: LiveGamesSnapshot] {
  const services = useServices();
  const active = useIsActive();
  const [listing, setListing] = useState(initial);
  const [reloads, setReloads] = useState(0);
  const live = useLiveGames();
  const isNew = useRef(active);
  useEffect(() => {
    let wanted = active;
    const read = async (): Promise<void> => {
      // A new screen has changed nothing yet, so it can share a reading that the one beneath it began.
      const shared = isNew.current ? readings.get(services) : undefined;
      isNew.current = false;
      const fresh = await (shared ?? startReading(services));
      if (wanted) setListing(fresh);
    };
    // Reading waits for the frame, so that thousands of saves do not delay it.
    const start = active ? setImmediate(() => void read()) : undefined;
    return () => {
      wanted = false;
      clearImmediate(start);
    };
  }, [services, active, reloads, live.arrivals]);
  return [listing, useCallback(() => setReloads((count) => count + 1), []), live];
}
