import type { Dice } from '@parlour/engine/dice';
import type { ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { useKeys } from '../../ui/input/use-keys.ts';
import { DiceScene } from './scene.tsx';

export function DiceTable({ play }: { readonly play: Play<Dice> }): ReactElement {
  const { session, snapshot, scene, report, playAgain } = play;
  const roll = (): void => {
    if (snapshot.phase === 'turn') report(session.play('roll'));
  };
  // Enter starts again only once the last die has landed and the result is in view.
  useKeys([
    {
      keys: ['enter', ' '],
      ...(scene.summary ? { label: 'play again', run: () => playAgain() } : { label: 'roll', run: roll }),
    },
  ]);
  const landed = scene.progress < 1 ? snapshot.log.slice(0, -1) : snapshot.log;
  return (
    <PlayFrame play={play} news={landed.at(-1)?.sentences ?? []}>
      <DiceScene scene={scene} onClick={roll} />
    </PlayFrame>
  );
}
