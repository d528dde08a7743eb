import { messageOf, type Prompt, type Shape } from '@parlour/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Binding } from '../ui/input/controls.ts';
import { useIsActive } from '../ui/navigation.ts';
import { refusal } from '../ui/widgets/status.tsx';
import type { Play } from './game-screen.ts';

/** Works out advice for the person to move, and may report early results. */
type Adviser<T extends Shape, Value> = (
  prompt: Prompt<T>,
  signal: AbortSignal,
  report: (value: Value) => void,
) => Promise<Value>;

/** Advice that is drawn over the board and follows the game, such as move scores. It marks the game as assisted. */
export function useOverlay<T extends Shape, Value>(
  { session, snapshot, say }: Play<T>,
  label: string,
  adviser: Adviser<T, Value>,
): { readonly value: Value | undefined; readonly toggle: Binding } {
  const [wanted, setWanted] = useState(false);
  const [advice, setAdvice] = useState<{ readonly moment: number; readonly value: Value }>();
  const active = useIsActive();
  const moment = wanted && active && snapshot.phase === 'turn' ? (snapshot.log.at(-1)?.id ?? 0) : undefined;

  const advise = useEffectEvent((at: number, signal: AbortSignal): void => {
    const prompt = session.consult();
    if (!prompt.ok) return;
    const show = (value: Value): void => setAdvice({ moment: at, value });
    adviser(prompt.value, signal, show).then(show, (error: unknown) => {
      if (signal.aborted) return;
      setWanted(false);
      say(refusal(`Cannot show the ${label}. ${messageOf(error)} Press o to try again.`));
    });
  });
  useEffect(() => {
    const running = new AbortController();
    if (moment !== undefined) advise(moment, running.signal);
    return () => running.abort();
  }, [moment]);

  const run = (): void => {
    setWanted(!wanted);
    say(undefined);
  };
  return {
    value: advice && advice.moment === moment ? advice.value : undefined,
    toggle: { keys: ['o'], label: wanted ? `hide ${label}` : label, run },
  };
}
