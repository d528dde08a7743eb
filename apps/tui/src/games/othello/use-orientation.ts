import { Orientation } from '@parlour/ai/othello/study/internal';
import { Observable } from '@parlour/engine';
import { useSyncExternalStore } from 'react';
import { ACTIONS } from '../../ui/input/actions.ts';
import { useKeys } from '../../ui/input/use-keys.ts';

const chosen = new Observable(new Orientation());

/** The way up that the person has chosen for play, review and analysis. It lasts until they quit. */
export function useOrientation(): Orientation {
  return useSyncExternalStore(chosen.subscribe, chosen.snapshot);
}

/** The same, with the keys that change it. */
export function useTurning(): Orientation {
  useKeys(
    [
      { ...ACTIONS.rotate, run: () => chosen.publish(chosen.snapshot().turned()) },
      { ...ACTIONS.mirror, run: () => chosen.publish(chosen.snapshot().mirrored()) },
    ],
    { rank: 'frame' },
  );
  return useOrientation();
}
