import { msg, t } from '@parlour/engine';
import type { Sticks } from '@parlour/engine/sticks';
import { useState, type ReactElement } from 'react';
import { isPlayable } from '../../play/aids.ts';
import type { GameScreen, Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { useKeys } from '../../ui/input/use-keys.ts';
import { clamp } from '../../ui/layout.ts';
import { drawPile, type StickLook } from './pile.ts';
import { SticksScene } from './scene.tsx';

function SticksTable({ play }: { readonly play: Play<Sticks> }): ReactElement {
  const { table, snapshot, scene, report } = play;
  const [count, setCount] = useState(1);
  const take = (sticks: number): void => {
    report(table.play(sticks));
    setCount(1);
  };
  const change = (key: string): void =>
    setCount(clamp(count + (['right', 'up'].includes(key) ? 1 : -1), 1, snapshot.view.options.maxTake));
  useKeys(
    isPlayable(play)
      ? [
          { keys: ['right', 'left', 'up', 'down'], caption: '← →', label: msg('how many'), run: change },
          { keys: ['enter', ' '], label: t('take {count}', { count }), run: () => take(count) },
        ]
      : [],
  );
  return (
    <PlayFrame play={play} onHint={({ move }) => setCount(move)}>
      <SticksScene scene={scene} lifted={snapshot.phase === 'turn' ? count : 0} onTake={take} />
    </PlayFrame>
  );
}

const EMBLEM: readonly StickLook[] = [
  'lifted',
  'lifted',
  'standing',
  'standing',
  'standing',
  'standing',
  'standing',
];

export const screen: GameScreen<Sticks> = {
  Table: SticksTable,
  Board: SticksScene,
  drawEmblem: (theme) => drawPile(EMBLEM, { perRow: EMBLEM.length, slot: { columns: 4, rows: 8 } }, theme),
  instructions: [
    msg(
      'Lift sticks with the arrows and press Enter, click the last stick that you want, or type a number and press Enter.',
    ),
  ],
  beginsMove: /\d/,
  animationMs: 300,
};
