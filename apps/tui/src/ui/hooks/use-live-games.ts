import type { LiveGamesSnapshot } from '@parlour/client/live';
import { useEffect, useState } from 'react';
import { loadLiveGames } from '../../live/load.ts';
import { useIsActive } from '../navigation.ts';
import { useServices } from '../services.ts';

/** A new screen starts from what the last one showed. */
let latest: LiveGamesSnapshot = { games: [], problems: [], arrivals: 0 };

/** This device's live games, kept up to date while the screen is in view. */
export function useLiveGames(): LiveGamesSnapshot {
  const { library } = useServices();
  const active = useIsActive();
  const [snapshot, setSnapshot] = useState(latest);
  useEffect(() => {
    if (!active) return undefined;
    const show = (now: LiveGamesSnapshot): void => setSnapshot((latest = now));
    const following = loadLiveGames(library).then((live) => {
      if (!live) return [];
      show(live.snapshot());
      return [live.subscribe(show), live.follow()];
    });
    return () => void following.then((stops) => stops.forEach((stop) => stop()));
  }, [library, active]);
  return snapshot;
}
