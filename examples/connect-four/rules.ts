import { defineGame, wonBy } from '@parlour/engine';

/** Each column lists the seats of its discs, from the bottom. */
export type Board = { columns: number[][]; turn: number; last: number };

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS = [5, 4, 3, 2, 1, 0];
const openColumns = ({ columns }: Board): number[] => COLUMNS.filter((_, x) => columns[x]?.length !== 6);

function lastDiscWon({ columns, turn, last }: Board): boolean {
  const row = (columns[last]?.length ?? 0) - 1;
  const run = (x: number, y: number, step = 1): number =>
    columns[last + x * step]?.[row + y * step] === 1 - turn ? 1 + run(x, y, step + 1) : 0;
  return run(0, -1) >= 3 || [-1, 0, 1].some((slope) => run(1, slope) + run(-1, -slope) >= 3);
}

export const connectFour = defineGame({
  id: 'connect-four',
  title: 'Connect Four',
  summary: 'Line up four discs.',
  rules: ['Take turns to drop a disc into a column. Four in a line wins.'],
  seats: ['Red', 'Yellow'],
  drawable: true,

  start: (): Board => ({ columns: COLUMNS.map(() => []), turn: 0, last: 0 }),
  status(board) {
    if (lastDiscWon(board)) return wonBy(1 - board.turn);
    return openColumns(board).length > 0 ? { over: false, turn: board.turn } : wonBy(undefined);
  },
  moves: openColumns,
  apply: ({ columns, turn }, column) => ({
    columns: columns.map((discs, x) => (x === column - 1 ? [...discs, turn] : discs)),
    turn: 1 - turn,
    last: column - 1,
  }),

  layout({ columns, last }) {
    const grid = ROWS.map((y) =>
      columns.map((discs, x) => ({
        seat: discs[y],
        move: y >= discs.length ? x + 1 : undefined,
        marked: x === last && y === discs.length - 1,
      })),
    );
    return [{ grid, columns: '1234567', rows: [] }];
  },
});

/** @alias The command takes the default export, and `main.ts` the named one. */
export default connectFour;
