import { msg } from '@parlour/engine';
import type { Dice } from '@parlour/engine/dice';
import type { ReactElement } from 'react';
import type { GameScreen, Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import type { Theme } from '../../ui/theme.ts';
import { drawDie } from './die.ts';
import { DiceScene } from './scene.tsx';

function DiceTable({ play }: { readonly play: Play<Dice> }): ReactElement {
  const { table, snapshot, scene, report, context } = play;
  const roll = (): void => {
    if (snapshot.phase === 'turn') report(table.play('roll'));
  };
  // Enter starts again only once the last die has landed and the result is in view.
  useKeys([
    {
      keys: ['enter', ' '],
      ...(scene.summary
        ? { label: msg('play again'), run: context.playAgain }
        : { label: msg('roll'), run: roll }),
    },
  ]);
  const landed = scene.progress < 1 ? snapshot.log.slice(0, -1) : snapshot.log;
  return (
    <PlayFrame play={play} news={landed.at(-1)?.sentences ?? []}>
      <DiceScene scene={scene} onClick={roll} />
    </PlayFrame>
  );
}

function drawEmblem({ painted }: Theme): Canvas {
  const size = { columns: 11, rows: 5 };
  return new Canvas({ columns: 24, rows: 7 })
    .stamp(0, 0, drawDie({ size, painted, face: 5 }))
    .stamp(13, 2, drawDie({ size, painted, face: 3 }));
}

export const screen: GameScreen<Dice> = {
  Table: DiceTable,
  Board: DiceScene,
  drawEmblem,
  instructions: [
    msg(
      'Press Enter, or click a die, to roll. The chart shows how often each total comes up, with a line under those that you can still reach.',
    ),
  ],
  animationMs: 350,
};
