import type { Analysis } from '@parlour/ai/othello';
import { currentOpening } from '@parlour/ai/othello/openings/internal';
import { msg, t } from '@parlour/engine';
import { describeOptions } from '@parlour/engine/internal';
import { discAt, START, type Othello, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { ReactElement } from 'react';
import { isPlayable } from '../../play/aids.ts';
import type { GameScreen, Play } from '../../play/game-screen.ts';
import { PlayFrame } from '../../play/play-frame.tsx';
import { Canvas } from '../../ui/drawing/canvas.ts';
import { useCursor } from '../../ui/hooks/use-cursor.ts';
import { ACTIONS, keyOf } from '../../ui/input/actions.ts';
import { useKeys } from '../../ui/input/use-keys.ts';
import type { Theme } from '../../ui/theme.ts';
import { LEGAL } from './board.tsx';
import { useLessonOffer } from './learn/use-lesson-offer.tsx';
import { signed } from './plain-board.ts';
import { OthelloScene } from './scene.tsx';
import { drawSquare } from './square.ts';
import type * as Tutor from './tutor.ts';
import { useOrientation } from './use-orientation.ts';

/** Lessons, review and study are much of the app's code, so the first frame does not wait for them. */
const tutor = (): Promise<typeof Tutor> => import('./tutor.ts');

function describeScores(value: Analysis): string {
  if (value.moves[0]?.book) return t('The best scores are from the opening book.');
  return value.exact
    ? t('The scores are exact.')
    : t('The scores are estimates, from {depth} moves ahead.', { depth: value.depth });
}

/** The title bar's remarks, with the opening's name first. There are none where the usual ones will do. */
function describeOpening({ table, snapshot: { view, assisted } }: Play<Othello>): string | undefined {
  const name = currentOpening(view);
  const helped = assisted.hint || assisted.undo ? [t('assisted')] : [];
  return (
    name &&
    [t('Opening: {name}', { name }), ...describeOptions(table.game, table.options), ...helped].join(' · ')
  );
}

function OthelloTable({ play }: { readonly play: Play<Othello, Analysis> }): ReactElement {
  const { snapshot, scene, aids, advice, notice, report } = play;
  const offer = useLessonOffer(play);
  const legal = snapshot.moves.filter((move) => move !== 'pass');
  const cursor = useCursor(SIZE, legal[0] ?? 0, useOrientation());
  const scores = advice.overlay;
  // The squares that a hint or a warning speaks of are marked for as long as it is shown.
  const marked = (notice && (advice.warning ?? advice.hint)?.marked) ?? [];

  const place = (square: Square): void => {
    cursor.moveTo(square);
    report(aids.play(square));
  };
  const playable = isPlayable(play);
  useKeys(
    playable
      ? [
          cursor.arrows,
          cursor.tabs(legal),
          { keys: ['enter', ' '], label: msg('place'), run: () => place(cursor.square) },
        ]
      : [],
  );

  const labelOf = (square: Square): string => {
    const scored = scores?.moves.find(({ move }) => move === square);
    return scored ? signed(scored.score) : LEGAL;
  };
  return (
    <PlayFrame
      play={play}
      aside={scores ? describeScores(scores) : describeOpening(play)}
      news={offer === undefined ? undefined : [...snapshot.news, offer]}
      onHint={({ move }) => move !== 'pass' && cursor.moveTo(move)}
    >
      <OthelloScene
        scene={scene}
        cursor={playable ? cursor.square : undefined}
        labels={new Map(legal.map((square) => [square, labelOf(square)]))}
        grounds={new Map(marked.filter((move) => move !== 'pass').map((square) => [square, 'bad']))}
        onSquare={place}
      />
    </PlayFrame>
  );
}

/** The middle of the board at the start. */
function drawEmblem({ painted }: Theme): Canvas {
  const tile = { columns: 5, rows: 2 };
  const canvas = new Canvas({ columns: 6 * tile.columns, rows: 4 * tile.rows });
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 6; column++) {
      const disc = discAt(START, (row + 2) * 8 + column + 1);
      const ground = (row + column) % 2 === 0 ? 'plain' : 'shaded';
      canvas.stamp(
        column * tile.columns,
        row * tile.rows,
        drawSquare({ tile, painted, ground, disc, dotted: true }),
      );
    }
  }
  return canvas;
}

export const screen: GameScreen<Othello, Analysis> = {
  Table: OthelloTable,
  Board: OthelloScene,
  drawEmblem,
  instructions: [
    msg(
      'Move with the arrows and press Enter, click a square, or type one such as f5 and press Enter. Dots mark your moves.',
    ),
    msg('Scores are the final lead in discs that each move should bring. They are exact near the end.'),
  ],
  beginsMove: /[a-h1-8]/i,
  animationMs: 300,
  screenOfCode: async (text) => (await tutor()).screenOfStudyCode(text),
  menuEntries: [
    {
      label: msg('Learn Othello'),
      summary: msg('Ten short lessons, puzzles that follow your strength, and your own mistakes.'),
      shortcut: keyOf('learn'),
      open: () => tutor().then(({ LearnScreen }) => <LearnScreen />),
    },
    {
      label: msg('Study Othello'),
      summary: msg('Analyse a position, explore the openings, or review a game.'),
      shortcut: keyOf('study'),
      open: () => tutor().then(({ StudyScreen }) => <StudyScreen />),
    },
    {
      label: msg('Review an Othello game'),
      summary: msg('Paste a game or open a file, and see where it was won and lost.'),
      shortcut: keyOf('review'),
      isUnlisted: true,
      open: () => tutor().then(({ OpenRecordsScreen }) => <OpenRecordsScreen />),
    },
  ],
  afterGame: [
    {
      ...ACTIONS.review,
      open: (game) => tutor().then(({ FinishedReviewScreen }) => <FinishedReviewScreen {...game} />),
    },
    {
      ...ACTIONS.analyse,
      open: (game) => tutor().then(({ FinishedAnalysisScreen }) => <FinishedAnalysisScreen {...game} />),
    },
  ],
};
