import { msg, t } from '@parlour/engine';
import { Stepper } from '@parlour/engine/internal';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useKeys } from '../input/use-keys.ts';
import { useIsActive } from '../navigation.ts';

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  up: -1,
  'wheel-up': -1,
  'page-up': -10,
  home: -Infinity,
  right: 1,
  down: 1,
  'wheel-down': 1,
  'page-down': 10,
  end: Infinity,
};

/** A place from 0 to `last` in a game's moves, with the keys and the wheel to step through them. */
export function useStepper(last: number, start = 0): [index: number, goTo: (index: number) => void] {
  const [stepper] = useState(() => new Stepper(last, start));
  const { index, playing } = useSyncExternalStore(stepper.subscribe, stepper.snapshot);
  const active = useIsActive();
  useEffect(() => () => stepper.step(0), [stepper, active]);
  const run = (key: string): void => stepper.step(STEPS[key] ?? 0);
  useKeys([
    { keys: ['right', 'left'], caption: '← →', label: t('step', undefined, 'through moves'), run },
    { keys: ['home'], label: msg('first'), run },
    { keys: ['end'], label: msg('last'), run },
    {
      keys: [' '],
      caption: 'space',
      label: playing ? msg('pause') : msg('play'),
      run: () => stepper.toggle(),
    },
    { keys: Object.keys(STEPS), run },
  ]);
  return [index, (wanted) => stepper.goTo(wanted)];
}
