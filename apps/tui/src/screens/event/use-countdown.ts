import { tellCountdown } from '@parlour/client/events';
import { useEffect, useState } from 'react';

/** How long it is until the next round starts by itself, if it will. */
export function useCountdown(startsAt: number | undefined): string | undefined {
  const [told, setTold] = useState<string>();
  useEffect(() => {
    if (startsAt === undefined) return undefined;
    const timer = setInterval(() => setTold(tellCountdown(startsAt - Date.now())), 250);
    return () => {
      clearInterval(timer);
      setTold(undefined);
    };
  }, [startsAt]);
  return told;
}
