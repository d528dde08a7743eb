import { arrange, choose, previewOf, spotsOf } from '@parlour/client/layout';
import type { Choice, Preview, Spot } from '@parlour/client/layout';
import { msg, t, type Game } from '@parlour/engine';
import { useState, type ReactElement } from 'react';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import { useServices } from '../../ui/services.ts';
import { shorten } from '../../ui/text.ts';
import type { Theme } from '../../ui/theme.ts';
import type { GameScreen, Play } from '../game-screen.ts';
import { PlayFrame } from '../play-frame.tsx';
import { blockOf, flow } from './blocks.ts';
import { GeneralBoard } from './board.tsx';
import { drawCard, drawSquare } from './pieces.ts';

const DOUBLE_PRESS_MS = 250;
const EMBLEM = { columns: 34, rows: 8 };

/** Tab stops once for each move. */
const isStop = ({ isPlayable, isSquare, isDotted }: Spot): boolean => (isSquare ? isDotted : isPlayable);

function GeneralTable({ play }: { readonly play: Play }): ReactElement {
  const { snapshot, scene, aids, report } = play;
  const { game } = play.table;
  const { controls } = useServices();
  const [pointed, setPointed] = useState<string>();
  const [chosen, setChosen] = useState<{ choice: Choice | undefined; logId: number | undefined }>();
  const logId = snapshot.log.at(-1)?.id;
  const choice = chosen?.logId === logId ? chosen?.choice : undefined;
  const table = arrange(game, { ...snapshot, choice });
  const spots = spotsOf(table);
  const isTurn = snapshot.phase === 'turn';
  const kept = spots.find(({ id, moves, isSquare }) => id === pointed && (moves.length > 0 || isSquare));
  const cursor = isTurn ? (kept ?? spots.find(isStop)) : undefined;

  function pick(spot: Spot): void {
    if (!isTurn) return;
    const result = choose(spot, choice);
    setPointed(spot.id);
    if (result.ok) setChosen({ choice: result.value.choice, logId });
    report(result.ok && 'move' in result.value ? aids.play(result.value.move) : result);
    // Whoever takes a trick leads at once, and another card is then under the cursor.
    const isCard = table.own?.areas.some(({ kind, spots }) => kind === 'hand' && spots.includes(spot));
    const after = play.table.snapshot();
    if (isCard && after.phase === 'turn' && after.ply > snapshot.ply) controls.fence(DOUBLE_PRESS_MS);
  }
  function tab(key: string): void {
    const at = cursor ? spots.indexOf(cursor) : 0;
    const onward = [...spots.slice(at + 1), ...spots.slice(0, at)].filter(isStop);
    setPointed(onward.at(key === 'tab' ? 0 : -1)?.id ?? pointed);
  }
  const only = cursor?.isPlayable && cursor.moves.length === 1 ? game.format(cursor.moves[0]) : undefined;
  useKeys([
    cursor && {
      keys: ['enter', ' '],
      label: only === undefined ? t('choose') : t('play {move}', { move: shorten(only, 12) }),
      run: () => pick(cursor),
    },
    cursor && { keys: ['tab', 'shift+tab'], label: t('next move'), run: tab },
    choice && { keys: ['escape'], label: t('cancel'), run: () => setChosen(undefined) },
  ]);

  return (
    <PlayFrame
      play={play}
      onEntry={(typed) => aids.enter(typed.replace(/^\//, ''))}
      onHint={({ move }) => {
        setChosen(undefined);
        setPointed(spotsOf(arrange(game, { ...snapshot, hint: move })).find((at) => at.isSuggested)?.id);
      }}
    >
      <GeneralBoard
        {...{ game, scene, table, cursor }}
        clock={snapshot.names.length > 2 ? snapshot.clock : undefined}
        onPoint={({ id }) => setPointed(id)}
        onChoose={pick}
      />
    </PlayFrame>
  );
}

function drawEmblem({ grid, cards }: Preview, theme: Theme): Canvas {
  if (!grid) {
    const faces = cards.map((card) => blockOf(drawCard(card, { columns: 9, rows: 6 }, false, theme)));
    return flow(faces, EMBLEM.columns, 1).canvas;
  }
  // It shows the bottom of a board that is too large, where pieces most often start.
  const tile = { columns: 5, rows: 2 };
  const [width, height] = [grid.columns.length, grid.rows.length];
  const across = Math.min(width, Math.floor(EMBLEM.columns / tile.columns));
  const down = Math.min(height, EMBLEM.rows / tile.rows);
  const canvas = new Canvas({ columns: across * tile.columns, rows: down * tile.rows });
  grid.spots.forEach(({ text, colour }, square) => {
    const [x, y] = [square % width, Math.floor(square / width) - (height - down)];
    const emphasis = (x + y) % 2 === 0 ? 'plain' : 'shaded';
    const look = { text, colour, tile, emphasis, painted: theme.painted, isDotted: false } as const;
    canvas.stamp(x * tile.columns, y * tile.rows, drawSquare(look));
  });
  return canvas;
}

/** The screen of a game that brings none. */
export function generalScreen(game: Game): GameScreen {
  const preview = previewOf(game);
  return {
    Table: GeneralTable,
    Board: ({ scene }) => (
      <GeneralBoard game={game} scene={scene} table={arrange(game, { ...scene, moves: [] })} />
    ),
    drawEmblem: (theme) => drawEmblem(preview, theme),
    instructions: [
      msg('Choose a move with the arrows or Tab and press Enter, click it, or type it and press Enter.'),
      msg('To type a move whose first letter is a key in the list below, press / first.'),
    ],
    beginsMove: /\S/,
    animationMs: 0,
  };
}
