import type { Hint } from '@parlour/ai';
import { messageOf, type Shape } from '@parlour/engine';
import { useEffect, useRef } from 'react';
import { useKeys } from '../ui/input/use-keys.ts';
import { useServices } from '../ui/services.ts';
import { refusal } from '../ui/widgets/status.tsx';
import type { Play } from './game-screen.ts';

/** Whether a person is to move, or will be once the computer has. */
export function isPlayable({ snapshot: { phase, players } }: Pick<Play, 'snapshot'>): boolean {
  return phase === 'turn' || (phase === 'thinking' && players.some(({ kind }) => kind === 'person'));
}

/** Binds the hint key. A hint that arrives after the game has moved on is dropped. */
export function useHint<T extends Shape>(play: Play<T>, onHint: ((hint: Hint<T>) => void) | undefined): void {
  const { session, snapshot, save, say, report } = play;
  const { computer } = useServices();
  const asking = useRef<AbortController>(undefined);
  useEffect(() => () => asking.current?.abort(), [snapshot.ply, snapshot.phase]);

  async function advise(): Promise<void> {
    const prompt = session.consult();
    report(prompt);
    if (!prompt.ok) return;
    asking.current?.abort();
    const { signal } = (asking.current = new AbortController());
    say({ text: 'Looking for a good move…', tone: 'muted' });
    try {
      // The save's game is the session's, so the hint has that game's types.
      const hint = (await computer.hint(save.game, prompt.value, signal)) as Hint<T> | undefined;
      say({ text: hint?.text ?? 'There is no choice to make.', tone: 'good' });
      if (hint) onHint?.(hint);
    } catch (error) {
      if (!signal.aborted) say(refusal(`There is no hint. ${messageOf(error)} Press t to try again.`));
    }
  }

  useKeys([onHint && isPlayable(play) && { keys: ['t'], label: 'hint', run: () => void advise() }], {
    rank: 'screen',
  });
}
