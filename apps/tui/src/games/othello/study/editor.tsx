import { PositionEditor } from '@parlour/ai/othello/study/internal';
import { msg, t } from '@parlour/engine';
import { discAt, formatPosition, opponent, START } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import { EMPTY_BOARD } from '@parlour/engine/othello/study/internal';
import { Box, Text } from 'ink';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useCursor } from '../../../ui/hooks/use-cursor.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { refusal } from '../../../ui/widgets/status.tsx';
import { boardGrid, OthelloBoard } from '../board.tsx';
import { PlayOnScreen } from '../play-on.tsx';
import { useCopy } from '../../../ui/hooks/use-copy.ts';
import { DiscChip } from '../scene.tsx';
import { sideToMove } from '../words.ts';
import { PictureScreen } from './share.tsx';

interface EditorProps {
  readonly start?: Position;
  readonly onAnalyse: (position: Position, solves: boolean) => void;
}

const HELP = [
  msg(
    'Type x or b for a black disc, o or w for a white one, and - for none. The cursor moves on after each, so a diagram can be typed row by row. Space or a click changes one square.',
  ),
  msg('Paste a board, a diagram or a game to start from that.'),
];
/** These spell out a diagram, as letters elsewhere spell out a move. */
const TYPED_SQUARES = Array.from('xbow-.XBOW');
const BRUSHES: Readonly<Record<string, Colour | undefined>> = {
  x: 'black',
  b: 'black',
  o: 'white',
  w: 'white',
};
const PANEL = 22;

/** Sets up any position, to play, analyse or solve. */
export function EditorScreen({ start = START, onAnalyse }: EditorProps): ReactElement {
  const { push } = useNavigation();
  const theme = useTheme();
  const room = useRoom();
  const cursor = useCursor(SIZE, 0);
  const [editor] = useState(() => new PositionEditor(start));
  const { position, description, problem, isUsable, canUndo } = useSyncExternalStore(
    editor.subscribe,
    editor.snapshot,
  );

  const cycle = (square: Square): void => {
    const disc = discAt(position, square);
    cursor.moveTo(square);
    editor.paint(square, disc === 'white' ? undefined : disc ? 'white' : 'black');
  };
  const paint = (key: string): void => {
    editor.paint(cursor.square, BRUSHES[key.toLowerCase()]);
    cursor.moveTo((cursor.square + 1) % (SIZE * SIZE));
  };
  const open = (use: 'analyse' | 'solve'): void => {
    if (editor.positionTo(use)) onAnalyse(position, use === 'solve');
  };
  const play = (): void => {
    const line = editor.lineToPlay();
    if (line) push(<PlayOnScreen line={line} />);
  };
  const [copy, copied] = useCopy(formatPosition(position));
  useKeys(
    [
      {
        keys: TYPED_SQUARES,
        caption: 'x o -',
        label: msg('paint'),
        run: paint,
      },
      {
        keys: ['tab'],
        label: t('turn', undefined, 'side to move'),
        run: () => editor.setTurn(opponent(position.turn)),
      },
      isUsable && { ...ACTIONS.analyse, run: () => open('analyse') },
      isUsable && { ...ACTIONS.solve, run: () => open('solve') },
      isUsable && { ...ACTIONS.playOn, label: t('play', undefined, 'on the board'), run: play },
      { ...ACTIONS.copy, run: copy },
      { ...ACTIONS.picture, run: () => push(<PictureScreen position={position} />) },
      { keys: ['ctrl+u'], label: t('empty', undefined, 'verb'), run: () => editor.set(EMPTY_BOARD) },
      { ...ACTIONS.newGame, label: msg('reset'), run: () => editor.set(START) },
      canUndo && { ...ACTIONS.undo, run: () => cursor.moveTo(editor.undo() ?? cursor.square) },
      cursor.arrows,
      { keys: [' ', 'enter'], run: () => cycle(cursor.square) },
    ],
    { onPaste: (text) => editor.read(text) },
  );

  return (
    <Frame
      title={t('Othello: position editor')}
      selectable={copied !== undefined}
      help={HELP.map((line) => t(line))}
      notice={
        problem === undefined
          ? copied && { ...copied, text: `${formatPosition(position)}\n${copied.text}` }
          : refusal(problem)
      }
      prompt={description}
    >
      <Box gap={3} alignItems="center">
        <OthelloBoard
          grid={boardGrid({ ...room, columns: room.columns - PANEL }, theme)}
          position={position}
          cursor={cursor.square}
          onSquare={cycle}
        />
        <Box gap={1}>
          <DiscChip side={position.turn} />
          <Text bold>{sideToMove(position.turn)}</Text>
        </Box>
      </Box>
    </Frame>
  );
}
