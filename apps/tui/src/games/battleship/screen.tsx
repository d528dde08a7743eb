import type { HeatMap } from '@parlour/ai/battleship/internal';
import { type Result, msg, t } from '@parlour/engine';
import { squareName, type Battleship, type Square } from '@parlour/engine/battleship';
import { columnOf, layShip, rowOf, SIZE, SQUARES } from '@parlour/engine/battleship/internal';
import type { ReactElement } from 'react';
import { isPlayable } from '../../play/aids.ts';
import type { GameScreen, Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { ACTIONS } from '../../ui/input/actions.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import type { Theme } from '../../ui/theme.ts';
import { CoachingScreen } from './coaching.tsx';
import { Placing } from './placing.tsx';
import { BattleshipScene } from './scene.tsx';
import { looksOf } from './sea.tsx';
import { drawSquare } from './square.ts';

const MIDDLE: Square = 44;

function Firing({ play }: { readonly play: Play<Battleship, HeatMap> }): ReactElement {
  const { table, snapshot, scene, say, report } = play;
  const target = snapshot.view.seas[snapshot.viewer === 1 ? 0 : 1];
  const cursor = useCursor(SIZE, target.shots.at(-1)?.square ?? MIDDLE);
  const heatMap = play.advice.overlay;
  const takeBack = (square: Square): Result<void> => {
    const withdrawn = table.withdraw({ type: 'fire', square });
    // The caller's report clears any notice, so this one follows it.
    if (withdrawn.ok)
      queueMicrotask(() =>
        say({ text: t('{square} is taken back.', { square: squareName(square) }), tone: 'muted' }),
      );
    return withdrawn;
  };
  const fire = (square: Square): void => {
    cursor.moveTo(square);
    report(snapshot.view.aimed.includes(square) ? takeBack(square) : table.play({ type: 'fire', square }));
  };
  const enter = (typed: string): Result<void> => {
    const move = table.game.parse(typed, snapshot.view);
    const square = move.ok && move.value.type === 'fire' ? move.value.square : -1;
    return snapshot.view.aimed.includes(square) ? takeBack(square) : table.enter(typed);
  };
  const playable = isPlayable(play);
  useKeys(
    playable
      ? [cursor.arrows, { keys: ['enter', ' '], label: msg('fire'), run: () => fire(cursor.square) }]
      : [],
  );
  const aim = { cursor: cursor.square, heat: heatMap?.heat, onSquare: fire };
  return (
    <PlayFrame
      play={play}
      news={snapshot.news}
      aside={heatMap?.text}
      onEntry={enter}
      onHint={({ move }) => move.type === 'fire' && cursor.moveTo(move.square)}
    >
      <BattleshipScene scene={scene} aim={playable ? aim : undefined} />
    </PlayFrame>
  );
}

function BattleshipTable({ play }: { readonly play: Play<Battleship, HeatMap> }): ReactElement {
  const { view, phase } = play.snapshot;
  return view.stage === 'placing' && phase === 'turn' ? <Placing play={play} /> : <Firing play={play} />;
}

/** The corner of a sea in the middle of a battle. */
function drawEmblem({ painted }: Theme): Canvas {
  const size = painted ? { columns: 5, rows: 2 } : { columns: 3, rows: 1 };
  const looks = looksOf({
    ships: [
      layShip({ name: 'battleship', length: 4 }, { stern: 10, direction: 'right' }),
      layShip({ name: 'cruiser', length: 3 }, { stern: 35, direction: 'up' }),
    ],
    shots: [11, 3, 32].map((square) => ({ square, hit: square === 11 })),
  });
  const canvas = new Canvas({ columns: (painted ? 6 : 10) * size.columns, rows: 4 * size.rows });
  for (const square of SQUARES) {
    const [column, row] = [columnOf(square), rowOf(square)];
    const tile = drawSquare({ size, painted, shaded: (column + row) % 2 === 1, ...looks.get(square) });
    canvas.stamp(column * size.columns, row * size.rows, tile);
  }
  return canvas;
}

export const screen: GameScreen<Battleship, HeatMap> = {
  Table: BattleshipTable,
  Board: BattleshipScene,
  drawEmblem,
  instructions: [
    msg(
      'Place a ship with the arrows and Enter, with a click (a right click rotates), or by typing its stern and direction, such as c7 right, or its two ends, such as A1-E1.',
    ),
    msg(
      'Fire with the arrows and Enter, with a click, or by typing a square such as c7. The heat map runs from 0 to 9, where a ship is likeliest.',
    ),
  ],
  beginsMove: /[a-j1-9]/i,
  // The two seas stand one above the other.
  narrowest: { rows: 30 },
  animationMs: 300,
  isUnseen: ({ stage }) => stage === 'placing',
  afterGame: [{ ...ACTIONS.review, open: (game) => <CoachingScreen {...game} /> }],
};
