import type { Analysis, ScoredMove } from '@parlour/ai/othello';
import { SIZE, type Othello, type Square } from '@parlour/engine/othello';
import type { ReactElement } from 'react';
import type { Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { isPlayable } from '../../play/use-hint.ts';
import { useOverlay } from '../../play/use-overlay.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useServices } from '../../ui/services.ts';
import { LEGAL } from './board.tsx';
import { OthelloScene } from './scene.tsx';

function formatScore({ score }: ScoredMove): string {
  const discs = Math.round(score);
  return discs > 0 ? `+${discs}` : String(discs);
}

function describeScores(value: Analysis): string {
  return value.exact ? 'The scores are exact.' : `The scores are estimates, from ${value.depth} moves ahead.`;
}

export function OthelloTable({ play }: { readonly play: Play<Othello> }): ReactElement {
  const { session, snapshot, scene, report } = play;
  const { computer } = useServices();
  const legal = snapshot.moves.filter((move) => move !== 'pass');
  const cursor = useCursor(SIZE, legal[0] ?? 0);
  const scores = useOverlay<Othello, Analysis>(play, 'scores', ({ view }, signal, onProgress) =>
    computer.run('othello', 'analyse', view.position, { signal, onProgress }),
  );

  const place = (square: Square): void => {
    cursor.moveTo(square);
    report(session.play(square));
  };
  const jump = (key: string): void => {
    const later = legal.find((square) => square > cursor.square) ?? legal[0];
    const earlier = legal.findLast((square) => square < cursor.square) ?? legal.at(-1);
    cursor.moveTo((key === 'tab' ? later : earlier) ?? cursor.square);
  };
  const playable = isPlayable(play);
  useKeys(
    playable
      ? [
          cursor.arrows,
          { keys: ['tab', 'shift+tab'], label: 'next move', run: jump },
          { keys: ['enter', ' '], label: 'place', run: () => place(cursor.square) },
          scores.toggle,
        ]
      : [],
  );

  const labelOf = (square: Square): string => {
    const scored = scores.value?.moves.find(({ move }) => move === square);
    return scored ? formatScore(scored) : LEGAL;
  };
  return (
    <PlayFrame
      play={play}
      aside={scores.value && describeScores(scores.value)}
      onHint={({ move }) => move !== 'pass' && cursor.moveTo(move)}
    >
      <OthelloScene
        scene={scene}
        cursor={playable ? cursor.square : undefined}
        labels={new Map(legal.map((square) => [square, labelOf(square)]))}
        onSquare={place}
      />
    </PlayFrame>
  );
}
