import type { Sticks } from '@parlour/engine/sticks';
import { useState, type ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { isPlayable } from '../../play/use-hint.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp } from '../../ui/layout.ts';
import { SticksScene } from './scene.tsx';

export function SticksTable({ play }: { readonly play: Play<Sticks> }): ReactElement {
  const { session, snapshot, scene, report } = play;
  const [count, setCount] = useState(1);
  const take = (sticks: number): void => {
    report(session.play(sticks));
    setCount(1);
  };
  const change = (key: string): void =>
    setCount(clamp(count + (['right', 'up'].includes(key) ? 1 : -1), 1, snapshot.view.options.maxTake));
  useKeys(
    isPlayable(play)
      ? [
          { keys: ['right', 'left', 'up', 'down'], caption: '← →', label: 'how many', run: change },
          { keys: ['enter', ' '], label: `take ${count}`, run: () => take(count) },
        ]
      : [],
  );
  return (
    <PlayFrame play={play} onHint={({ move }) => setCount(move)}>
      <SticksScene scene={scene} lifted={snapshot.phase === 'turn' ? count : 0} onTake={take} />
    </PlayFrame>
  );
}
