import type { HeatMap } from '@parlour/ai/battleship';
import { SIZE, type Battleship, type Square } from '@parlour/engine/battleship';
import type { ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { isPlayable } from '../../play/use-hint.ts';
import { useOverlay } from '../../play/use-overlay.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useServices } from '../../ui/services.ts';
import { Placing } from './placing.tsx';
import { BattleshipScene } from './scene.tsx';

const MIDDLE: Square = 44;

function Firing({ play }: { readonly play: Play<Battleship> }): ReactElement {
  const { session, snapshot, scene, report } = play;
  const { computer } = useServices();
  const target = snapshot.view.seas[snapshot.viewer === 1 ? 0 : 1];
  const cursor = useCursor(SIZE, target.shots.at(-1)?.square ?? MIDDLE);
  const heatMap = useOverlay<Battleship, HeatMap>(play, 'heat map', ({ view }, signal) =>
    computer.run('battleship', 'heatMap', { view, seat: view.turn }, { signal }),
  );
  const fire = (square: Square): void => {
    cursor.moveTo(square);
    report(session.play({ type: 'fire', square }));
  };
  const playable = isPlayable(play);
  useKeys(
    playable
      ? [
          cursor.arrows,
          { keys: ['enter', ' '], label: 'fire', run: () => fire(cursor.square) },
          heatMap.toggle,
        ]
      : [],
  );
  const aim = { cursor: cursor.square, heat: heatMap.value?.heat, onSquare: fire };
  return (
    <PlayFrame
      play={play}
      aside={heatMap.value?.text}
      onHint={({ move }) => move.type === 'fire' && cursor.moveTo(move.square)}
    >
      <BattleshipScene scene={scene} aim={playable ? aim : undefined} />
    </PlayFrame>
  );
}

export function BattleshipTable({ play }: { readonly play: Play<Battleship> }): ReactElement {
  const { view, phase } = play.snapshot;
  return view.stage === 'placing' && phase === 'turn' ? <Placing play={play} /> : <Firing play={play} />;
}
