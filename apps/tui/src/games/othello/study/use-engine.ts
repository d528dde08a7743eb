import { LiveEngine, type EngineSnapshot } from '@parlour/ai/othello/study';
import type { Position } from '@parlour/engine/othello';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useIsActive } from '../../../ui/navigation.ts';
import { useServices } from '../../../ui/services.ts';

/** Keeps the engine on the position while it is switched on and the screen is in view. */
export function useEngine(
  position: Position,
  isOn: boolean,
  solved: Position | undefined,
): [LiveEngine, EngineSnapshot] {
  const { computer } = useServices();
  const isWanted = useIsActive() && isOn;
  const [engine] = useState(() => new LiveEngine(computer));
  useEffect(() => {
    engine.follow(isWanted ? position : undefined);
    if (position === solved) engine.solve();
  }, [engine, isWanted, position, solved]);
  useEffect(() => () => engine.follow(undefined), [engine]);
  return [engine, useSyncExternalStore(engine.subscribe, engine.snapshot)];
}
