import type { Grade, MoveRow, ReviewSnapshot } from '@parlour/ai/othello/review';
import { formatValue, gradeName } from '@parlour/ai/othello/review/internal';
import { t } from '@parlour/engine';
import { countDiscs, squareName } from '@parlour/engine/othello';
import { colourName, COLOURS } from '@parlour/engine/othello/internal';
import type { RecordDescription } from '@parlour/engine/othello/records';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import widthOf from '../../../terminal/width.ts';
import { Clickable } from '../../../ui/input/clickable.tsx';
import { useRoom, type Size } from '../../../ui/layout.ts';
import { fit, fitRight, wrap } from '../../../ui/text.ts';
import { useTheme, type Tone } from '../../../ui/theme.ts';
import { inView, Row } from '../../../ui/widgets/list.tsx';
import { DiscChip } from '../scene.tsx';
import { ScoreGraph } from './graph.tsx';

interface PartProps {
  readonly state: ReviewSnapshot;
  readonly size: Size;
  readonly onChoose: (move: number) => void;
}

export const GRADE_TONES: Readonly<Record<Grade, Tone>> = {
  forced: 'muted',
  best: 'good',
  good: 'muted',
  inaccuracy: 'warm',
  mistake: 'bad',
  blunder: 'bad',
};
/** The width of the move list, with the sides' names in full. In less room they have their initials. */
export const MOVES_COLUMNS = 33;
const LEAST_MOVE_ROWS = 6;
/** What the scores and passes add to the move list, where there is room for them. */
const scoreColumns = (): number => 7 + widthOf(t('pass'));

function MoveLine({
  row,
  score,
  isNarrow,
}: {
  readonly row: MoveRow;
  readonly score: string;
  readonly isNarrow: boolean;
}): ReactElement {
  const { text } = useTheme();
  const { number, side, move, review } = row;
  const loss = review?.loss ? `${review.exact ? '' : '~'}${review.loss}` : '';
  const grade = review ? gradeName(review.grade) : '';
  const colour = t(colourName(side));
  const verdict = review?.book === 'followed' ? t('{grade} book', { grade }) : grade;
  const best = review?.loss ? squareName(review.best) : '';
  return (
    <>
      {`${String(number).padStart(2)} ${isNarrow ? colour.charAt(0) : fit(colour, 5)} ${squareName(move)} `}
      <Text {...(review && text[GRADE_TONES[review.grade]])}>{fit(verdict, 11)}</Text>
      {best.padEnd(2) + loss.padStart(5)}
      <Text {...text.muted}>{score}</Text>
    </>
  );
}

function Moves({ state, size, onChoose }: PartProps): ReactElement {
  const { text } = useTheme();
  const current = state.attempt?.number ?? state.cursor;
  const isNarrow = size.columns < MOVES_COLUMNS;
  const showsScores = size.columns >= MOVES_COLUMNS + scoreColumns();
  const scoreAfter = ({ number, thenPass }: MoveRow): string => {
    const point = state.graph[number];
    return showsScores
      ? (point ? formatValue(point) : '').padStart(6) + (thenPass ? ` ${t('pass')}` : '')
      : '';
  };
  return (
    <Box flexDirection="column" width={size.columns} flexShrink={0}>
      <Text {...text.muted}>
        {`     ${fit(t('Move', undefined, 'column'), isNarrow ? 5 : 9)}`}
        {fit(t('Grade', undefined, 'column'), 8)}
        {fitRight(t('Best', undefined, 'column'), 5)}
        {fitRight(t('Lost', undefined, 'column'), 5)}
        {showsScores && fitRight(t('Score', undefined, 'value of a move'), 6)}
      </Text>
      {inView(state.rows, current - 1, size.rows - 1).map(([row]) => (
        <Row key={row.number} selected={row.number === current} onClick={() => onChoose(row.number)}>
          <MoveLine isNarrow={isNarrow} row={row} score={scoreAfter(row)} />
        </Row>
      ))}
    </Box>
  );
}

const linesOf = (sentences: string, columns: number): string[] => wrap(sentences, columns - 5);

function rowsOfTurningPoints({ turningPoints }: ReviewSnapshot, columns: number): number {
  return 1 + turningPoints.flatMap(({ text }) => linesOf(text, columns)).length;
}

/** The turning points in full where they fit, and otherwise their numbers. */
function TurningPoints({ state, size, onChoose }: PartProps): ReactElement {
  const { text } = useTheme();
  const { turningPoints, status } = state;
  const inFull = rowsOfTurningPoints(state, size.columns) <= size.rows;
  const current = state.attempt?.number ?? state.cursor;
  const heading = t(
    turningPoints.length > 0
      ? 'Turning points'
      : status === 'done'
        ? 'Turning points: none'
        : 'Turning points: to come',
  );
  return (
    <Box flexDirection={inFull ? 'column' : 'row'} width={size.columns} flexShrink={0}>
      <Text {...text.muted}>{`${size.columns < MOVES_COLUMNS ? '' : '  '}${heading}`}</Text>
      {turningPoints.map(({ number, text: sentences }) => (
        <Clickable key={number} onClick={() => onChoose(number)}>
          <Text
            {...text[number === current ? 'warm' : 'accent']}
            bold
          >{`${String(number).padStart(4)} `}</Text>
          {inFull && <Text>{linesOf(sentences, size.columns).join('\n')}</Text>}
        </Clickable>
      ))}
    </Box>
  );
}

/** The moves at which the sides left the book, and what each lost. */
function BookExits({ state, size, onChoose }: PartProps): ReactElement | undefined {
  const { text } = useTheme();
  if (state.bookExits.length === 0) return undefined;
  return (
    <Box paddingLeft={size.columns < MOVES_COLUMNS ? 0 : 2} height={1} flexShrink={0}>
      <Text {...text.muted}>{t('Out of book')}</Text>
      {state.bookExits.map(({ number, loss }) => (
        <Clickable key={number} onClick={() => onChoose(number)}>
          <Text {...text.accent} bold>
            {String(number).padStart(3)}
          </Text>
          {loss > 0 && <Text {...text.muted}>{` (~${loss})`}</Text>}
        </Clickable>
      ))}
    </Box>
  );
}

/** The moves and the turning points: side by side if there is room, and otherwise one over the other. */
function Notes(props: PartProps): ReactElement {
  const { state, size } = props;
  if (size.columns >= 2 * MOVES_COLUMNS + scoreColumns()) {
    const columns = MOVES_COLUMNS + scoreColumns();
    const rest = { ...size, columns: size.columns - columns };
    return (
      <Box>
        <Moves {...props} size={{ ...size, columns }} />
        <Box flexDirection="column" gap={1}>
          <TurningPoints {...props} size={rest} />
          <BookExits {...props} size={rest} />
        </Box>
      </Box>
    );
  }
  const wanted = rowsOfTurningPoints(state, size.columns);
  const rows = wanted + 1 + LEAST_MOVE_ROWS <= size.rows ? wanted : 1;
  const gap = size.rows > 10 ? 1 : 0;
  const bookRows = Math.min(1, state.bookExits.length);
  return (
    <Box flexDirection="column" gap={gap}>
      <Box flexDirection="column" flexShrink={0}>
        <TurningPoints {...props} size={{ ...size, rows }} />
        <BookExits {...props} />
      </Box>
      <Moves {...props} size={{ ...size, rows: size.rows - rows - bookRows - gap }} />
    </Box>
  );
}

/** All that stands beside the board. In a short window the caption takes the place of the notes. */
export function ReviewPanel(
  props: PartProps & { readonly game: RecordDescription; readonly caption: string },
): ReactElement {
  const { state, size, game, caption } = props;
  const { text } = useTheme();
  const { compact } = useRoom();
  const discs = countDiscs(state.board.position);
  const gap = size.rows > 20 ? 1 : 0;
  const graphRows = 1 + 2 * (compact ? 2 : Math.max(3, Math.floor(size.rows / 8)));
  return (
    <Box
      flexDirection="column"
      width={size.columns}
      height={size.rows}
      paddingTop={gap}
      gap={gap}
      overflowY="hidden"
    >
      <Box flexDirection="column" flexShrink={0}>
        {COLOURS.map((side) => (
          <Box key={side}>
            <DiscChip side={side} />
            <Text>
              <Text bold>{String(discs[side]).padStart(3)}</Text>{' '}
              {fit(game[side], size.columns - 12 - widthOf(t('accuracy')))}
              <Text {...text.muted}> {t('accuracy')}</Text>
              <Text bold>{String(state.accuracy[side] ?? '–').padStart(4)}</Text>
            </Text>
          </Box>
        ))}
      </Box>
      <ScoreGraph {...props} size={{ ...size, rows: graphRows }} />
      {compact ? (
        <Text>{wrap(caption, size.columns).join('\n')}</Text>
      ) : (
        <Notes {...props} size={{ ...size, rows: size.rows - 2 - graphRows - 3 * gap }} />
      )}
    </Box>
  );
}
