import { t, type Shape, type Table } from '@parlour/engine';
import type { Hint } from '@parlour/ai';
import { Aids, WARNING_REST_MS, type AidsState } from '@parlour/client';
import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react';
import { gameOf } from '../games/installed.ts';
import { ACTIONS, keyOf } from '../ui/input/actions.ts';
import type { Binding } from '../ui/input/controls.ts';
import { useServices } from '../ui/services.ts';
import { refusal } from '../ui/widgets/status.tsx';
import type { Play } from './game-screen.ts';

/** Whether a person here is to move, or will be once the other side has. */
export function isPlayable({ snapshot: { phase, held } }: Pick<Play, 'snapshot'>): boolean {
  return phase === 'turn' || (['thinking', 'waiting'].includes(phase) && held.length > 0);
}

/** The aids of a game in play. A warning or a failure is told through `say`. */
export function useAids(table: Table, say: Play['say']): Pick<Play, 'aids' | 'advice'> {
  const { computer, controls, settings } = useServices();
  const aids = useMemo(
    () => new Aids(gameOf(table.game.id), table, { computer, warns: () => settings.snapshot().warnings }),
    [table, computer, settings],
  );
  const tell = useEffectEvent((before: AidsState, { warning, failure }: AidsState): void => {
    if (warning && warning !== before.warning) {
      controls.fence(WARNING_REST_MS);
      say({ text: warning.text, tone: 'warm' });
    }
    if (failure && failure !== before.failure)
      say(
        refusal(t('{cause} Press {key} to try again.', { cause: failure.message, key: keyOf(failure.aid) })),
      );
  });
  useEffect(() => aids.follow(), [aids]);
  useEffect(() => {
    let before = aids.snapshot();
    return aids.subscribe((now) => {
      tell(before, now);
      before = now;
    });
  }, [aids]);
  return { aids, advice: useSyncExternalStore(aids.subscribe, aids.snapshot) };
}

/** The keys for the hint and the overlay. `onHint` points at the suggested move. */
export function aidKeys<T extends Shape>(
  play: Play<T>,
  onHint?: (hint: Hint<T>) => void,
): (Binding | false)[] {
  const { table, aids, advice, say, report } = play;
  if (!advice.isOffered || !isPlayable(play)) return [];
  const { label } = gameOf(table.game.id).aids?.overlay ?? {};
  const overlay = label && t(label).toLowerCase();

  async function advise(): Promise<void> {
    say({ text: t('Looking for a good move…'), tone: 'muted' });
    const hint = await aids.askForHint();
    if (hint.ok && hint.value) {
      say({ text: hint.value.text, tone: 'good' });
      onHint?.(hint.value);
    } else if (!hint.ok && hint.error.code !== 'failed') report(hint);
  }
  function toggle(): void {
    say(undefined);
    aids.toggleOverlay();
  }
  return [
    overlay !== undefined && {
      ...ACTIONS.overlay,
      label: advice.showsOverlay ? t('hide {overlay}', { overlay }) : overlay,
      run: toggle,
    },
    { ...ACTIONS.hint, run: () => void advise() },
  ];
}
