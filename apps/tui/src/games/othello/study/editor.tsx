import { MAX_SOLVED_EMPTIES } from '@parlour/ai/othello/study';
import {
  colourName,
  countEmpties,
  discAt,
  formatPosition,
  isFinished,
  opponent,
  SIZE,
  START,
} from '@parlour/engine/othello';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import { readFinalPosition } from '@parlour/engine/othello/records';
import { describeSetUp, EMPTY_BOARD, withDisc } from '@parlour/engine/othello/study';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useCursor } from '../../../ui/hooks/use-cursor.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useRoom } from '../../../ui/layout.ts';
import { useNavigation } from '../../../ui/navigation.ts';
import { useTheme } from '../../../ui/theme.ts';
import { Frame } from '../../../ui/widgets/frame.tsx';
import { refusal, type Notice } from '../../../ui/widgets/status.tsx';
import { boardGrid, OthelloBoard } from '../board.tsx';
import { PlayOnScreen } from '../play-on.tsx';
import { useCopy } from '../../../ui/hooks/use-copy.ts';
import { DiscChip } from '../scene.tsx';
import { PictureScreen } from './share.tsx';

interface EditorProps {
  readonly start?: Position;
  readonly onAnalyse: (position: Position, solves: boolean) => void;
}

const HELP = [
  'Type x or b for a black disc, o or w for a white one, and - for none. The cursor moves on after each, so a diagram can be typed row by row. Space or a click changes one square.',
  'Paste a board, a diagram or a game to start from that.',
];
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
  const [positions, setPositions] = useState([start]);
  const [notice, setNotice] = useState<Notice>();
  const position = positions.at(-1) ?? start;

  const show = (history: Position[]): void => {
    setPositions(history);
    setNotice(undefined);
  };
  const change = (next: Position): void => show([...positions.slice(-200), next]);
  const cycle = (square: Square): void => {
    const disc = discAt(position, square);
    cursor.moveTo(square);
    change(withDisc(position, square, disc === 'white' ? undefined : disc ? 'white' : 'black'));
  };
  const paint = (key: string): void => {
    change(withDisc(position, cursor.square, BRUSHES[key.toLowerCase()]));
    cursor.moveTo((cursor.square + 1) % (SIZE * SIZE));
  };
  const paste = (text: string): void => {
    const read = readFinalPosition(text);
    if (read.ok) change(read.value);
    else setNotice(refusal(read.error.message));
  };
  const [copy, copied] = useCopy(formatPosition(position));
  const solve = (): void =>
    countEmpties(position) > MAX_SOLVED_EMPTIES
      ? setNotice(refusal(`Only a position with at most ${MAX_SOLVED_EMPTIES} empty squares can be solved.`))
      : onAnalyse(position, true);
  const line = { record: { start: position, moves: [] }, side: position.turn, origin: 'imported' } as const;
  const goesOn = !isFinished(position);
  useKeys(
    [
      {
        keys: ['x', 'b', 'o', 'w', '-', '.', 'X', 'B', 'O', 'W'],
        caption: 'x o -',
        label: 'paint',
        run: paint,
      },
      { keys: ['t'], label: 'turn', run: () => change({ ...position, turn: opponent(position.turn) }) },
      goesOn && { keys: ['a'], label: 'analyse', run: () => onAnalyse(position, false) },
      goesOn && { keys: ['s'], label: 'solve', run: solve },
      goesOn && { keys: ['p'], label: 'play', run: () => push(<PlayOnScreen line={line} />) },
      { keys: ['c'], label: 'copy', run: copy },
      { keys: ['i'], label: 'picture', run: () => push(<PictureScreen position={position} />) },
      { keys: ['e'], label: 'empty', run: () => change(EMPTY_BOARD) },
      { keys: ['r'], label: 'reset', run: () => change(START) },
      positions.length > 1 && { keys: ['u'], label: 'undo', run: () => show(positions.slice(0, -1)) },
      cursor.arrows,
      { keys: [' ', 'enter'], run: () => cycle(cursor.square) },
    ],
    { onPaste: paste },
  );

  return (
    <Frame
      title="Othello: position editor"
      selectable={copied !== undefined}
      help={HELP}
      notice={notice ?? (copied && { ...copied, text: `${formatPosition(position)}\n${copied.text}` })}
      prompt={describeSetUp(position)}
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
          <Text bold>{colourName(position.turn)} to move</Text>
        </Box>
      </Box>
    </Frame>
  );
}
