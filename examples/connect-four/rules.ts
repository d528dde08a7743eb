import { ok, refuse, wonBy, type Game } from '@parlour/engine';

/** Each column lists the seats of its discs, from the bottom. */
export type Board = { columns: number[][]; turn: number; last: number };

export interface ConnectFour {
  options: Record<string, never>;
  state: Board;
  view: Board;
  move: number;
  event: { seat: number; column: number };
  refusal: 'no-room';
}

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const openColumns = ({ columns }: Board): number[] =>
  COLUMNS.filter((column) => columns[column]?.length !== 6);

function lastDiscWon({ columns, turn, last }: Board): boolean {
  const row = (columns[last]?.length ?? 0) - 1;
  const run = (x: number, y: number, step = 1): number =>
    columns[last + x * step]?.[row + y * step] === 1 - turn ? 1 + run(x, y, step + 1) : 0;
  return run(0, -1) >= 3 || [-1, 0, 1].some((slope) => run(1, slope) + run(-1, -slope) >= 3);
}

export const connectFour: Game<ConnectFour> = {
  id: 'connect-four',
  title: 'Connect Four',
  summary: 'Line up four discs.',
  rules: ['Take turns to drop a disc into a column. Four in a line wins.'],
  seats: ['Red', 'Yellow'],
  undoable: true,
  drawable: true,
  hasSecrets: false,
  options: {},

  start: () => ({ columns: COLUMNS.map(() => []), turn: 0, last: 0 }),
  status(board) {
    if (lastDiscWon(board)) return wonBy(1 - board.turn);
    return openColumns(board).length > 0 ? { over: false, turn: board.turn } : wonBy(undefined);
  },
  view: (board) => board,
  sample: (board) => board,
  play({ columns, turn }, last) {
    const discs = columns[last];
    if (!discs || discs.length === 6) return refuse('no-room', 'Choose a column from 1 to 7 that has room.');
    return ok({ columns: columns.with(last, [...discs, turn]), turn: 1 - turn, last });
  },

  moves: openColumns,
  events: (before, after) => [{ seat: before.turn, column: after.last }],
  format: (column) => String(column + 1),
  parse: (text) =>
    /^\d$/.test(text) ? ok(Number(text) - 1) : refuse('unreadable', 'Type a column, 1 to 7.'),
  describe: ({ seat, column }, voice) =>
    `${voice.does(seat, 'drop', 'drops')} a disc in column ${column + 1}.`,
  instruct: () => 'Choose a column.',
};
