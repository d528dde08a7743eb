import { openingOf } from '@parlour/ai/othello/openings';
import type { GameReview, ReviewedMove } from '@parlour/ai/othello/review';
import { formatValue, GRADE_MARKS, gradeName } from '@parlour/ai/othello/review/internal';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { squareName } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { describeRecord, setUpOf, type GameRecord } from '@parlour/engine/othello/records';
import { JSON_FLAG, type Command } from '../../../args/command.ts';
import { chooseThreads, THREADS_FLAG, withComputer } from '../../../args/threads.ts';
import { print, printJson, reportProblem, showProgress } from '../../../io/output.ts';
import { fit, fitRight } from '../../../ui/text.ts';
import { chosenGames, GAME_FLAG, INPUT_NOTE } from './records-input.ts';

function toJson(
  game: number,
  record: GameRecord,
  { accuracy, moves, graph, turningPoints, bookExits }: GameReview,
): object {
  return {
    game,
    start: setUpOf(record.start),
    opening: openingOf(record.start, record.moves) ?? null,
    accuracy,
    moves: moves.map(({ move, side, best, loss, exact, grade, score, bestScore, book }) => ({
      move: squareName(move),
      side,
      best: squareName(best),
      loss,
      exact,
      grade,
      score,
      bestScore,
      book,
    })),
    graph,
    turningPoints,
    bookExits,
  };
}

function row(
  number: string,
  side: string,
  move: string,
  best: string,
  lost: string,
  lead: string,
  grade: string,
): string {
  const left = `${fitRight(number, 3)}  ${fit(side, 5)}  ${fit(move, 4)}  ${fit(best, 5)}`;
  return `${left} ${fitRight(lost, 4)}  ${fitRight(lead, 5)}  ${grade}`;
}

function moveRow(
  { number, side, move, best, loss, exact, grade, book }: ReviewedMove,
  { graph }: GameReview,
): string {
  const point = graph[number];
  const [better, lost] = loss === 0 ? ['', ''] : [squareName(best), `${exact ? '' : '~'}${loss}`];
  const played = squareName(move) + GRADE_MARKS[grade];
  return row(
    String(number),
    t(colourName(side)),
    played,
    better,
    lost,
    point ? formatValue(point) : '',
    book === 'followed' ? t('{grade} (book)', { grade: gradeName(grade) }) : gradeName(grade),
  );
}

function toLines(game: number, record: GameRecord, review: GameReview): string[] {
  const { players, result, occasion, notes } = describeRecord(record);
  const heading = t('Game {game}: {about}', {
    game,
    about: commaList([players, result, occasion, ...notes]),
  });
  if (review.moves.length === 0)
    return [heading, t('It has no moves to review. For a position, use: parlour othello solve')];
  const { accuracy, turningPoints, bookExits } = review;
  const opening = openingOf(record.start, record.moves);
  return [
    heading,
    ...(opening === undefined ? [] : [t('Opening: {name}', { name: t(opening) })]),
    '',
    row(
      t('No.', undefined, 'column'),
      t('Side', undefined, 'column'),
      t('Move', undefined, 'column'),
      t('Best', undefined, 'column'),
      t('Lost', undefined, 'column'),
      t('Lead', undefined, 'column'),
      t('Grade', undefined, 'column'),
    ),
    ...review.moves.map((move) => moveRow(move, review)),
    '',
    t("Lead is Black's, after the move. Values marked ~ are estimates; the rest are exact."),
    ...bookExits.map(({ text }) => text),
    t('Accuracy: Black {black}, White {white}', {
      black: accuracy.black ?? '-',
      white: accuracy.white ?? '-',
    }),
    turningPoints.length > 0
      ? t('Turning points:')
      : t('No turning points: every move was close to the best.'),
    ...turningPoints.map(({ number, text }) => `  ${t('Move {number}: {text}', { number, text })}`),
  ];
}

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [GAME_FLAG, THREADS_FLAG, JSON_FLAG],
  notes: [
    INPUT_NOTE,
    'Every game is reviewed unless --game names one. The last 18 empty squares are always exact.',
  ],
  examples: [
    'parlour othello review f5d6c3d3c4f4f6g5e6f7',
    'parlour othello review games.pgn --game 2 --json',
  ],
  async run(call) {
    let separator: string[] = [];
    const threads = chooseThreads(call);
    const entries = await chosenGames(call);
    await withComputer(threads, async (computer) => {
      for (const entry of entries) {
        if (!entry.ok) {
          reportProblem(entry.error.message);
          continue;
        }
        const { number, value: record } = entry;
        const review = await computer.run('othello', 'review', record, {
          onProgress: ({ moves }) =>
            showProgress(
              t('Game {game}: move {done} of {total}', {
                game: number,
                done: moves.length,
                total: record.moves.length,
              }),
            ),
        });
        if (call.has('json')) printJson(toJson(number, record, review));
        else print(...separator, ...toLines(number, record, review));
        separator = [''];
      }
    });
  },
};
