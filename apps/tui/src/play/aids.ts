import type { Hint } from '@parlour/ai';
import { messageOf, type Prompt, type Shape, type Viewer } from '@parlour/engine';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Binding } from '../ui/input/controls.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { useIsActive } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';
import { refusal } from '../ui/widgets/status.tsx';
import type { Play } from './game-screen.ts';

/** Whether a person here is to move, or will be once the other side has. */
export function isPlayable({ snapshot: { phase, held } }: Pick<Play, 'snapshot'>): boolean {
  return phase === 'turn' || (['thinking', 'waiting'].includes(phase) && held.length > 0);
}

/** Binds the hint key. A hint that arrives after the game has moved on is dropped. */
export function useHint<T extends Shape>(play: Play<T>, onHint: ((hint: Hint<T>) => void) | undefined): void {
  const { table, snapshot, venue, say, report } = play;
  const { computer } = useServices();
  const asking = useRef<AbortController>(undefined);
  useEffect(() => () => asking.current?.abort(), [snapshot.ply, snapshot.phase]);

  async function advise(): Promise<void> {
    const prompt = table.consult();
    report(prompt);
    if (!prompt.ok) return;
    asking.current?.abort();
    const { signal } = (asking.current = new AbortController());
    say({ text: 'Looking for a good move…', tone: 'muted' });
    try {
      // The venue's game is the table's, so the hint has that game's types.
      const hint = (await computer.hint(venue.gameId, prompt.value, signal)) as Hint<T> | undefined;
      say({ text: hint?.text ?? 'There is no choice to make.', tone: 'good' });
      if (hint) onHint?.(hint);
    } catch (error) {
      if (!signal.aborted) say(refusal(`There is no hint. ${messageOf(error)} Press t to try again.`));
    }
  }

  useKeys(
    [
      onHint &&
        snapshot.allowsAids &&
        isPlayable(play) && { keys: ['t'], label: 'hint', run: () => void advise() },
    ],
    {
      rank: 'screen',
    },
  );
}

/** Works out advice for the person to move, and may report early results. */
type Adviser<T extends Shape, Value> = (
  prompt: Prompt<T>,
  signal: AbortSignal,
  report: (value: Value) => void,
) => Promise<Value>;

/** Advice that is drawn over the board and follows the game, such as move scores. It marks the game as assisted. */
export function useOverlay<T extends Shape, Value>(
  { table, snapshot, say }: Play<T>,
  label: string,
  adviser: Adviser<T, Value>,
): { readonly value: Value | undefined; readonly toggle: Binding | false } {
  // Each seat has its own, so one person's overlay is never on for the other.
  const [seats, setSeats] = useState<readonly Viewer[]>([]);
  const seat = typeof snapshot.viewer === 'number' ? snapshot.viewer : (snapshot.turn ?? snapshot.viewer);
  const wanted = seats.includes(seat);
  const setWanted = (wants: boolean): void =>
    setSeats([...seats.filter((each) => each !== seat), ...(wants ? [seat] : [])]);
  const [advice, setAdvice] = useState<{ readonly moment: number; readonly value: Value }>();
  const active = useIsActive();
  const moment = wanted && active && snapshot.phase === 'turn' ? (snapshot.log.at(-1)?.id ?? 0) : undefined;

  const advise = useEffectEvent((at: number, signal: AbortSignal): void => {
    const prompt = table.consult();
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
    toggle: snapshot.allowsAids && { keys: ['o'], label: wanted ? `hide ${label}` : label, run },
  };
}
