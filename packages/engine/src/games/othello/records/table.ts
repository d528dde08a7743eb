import { t } from '../../../core/message.ts';
import { findBoard } from './board.ts';
import { fieldNamed, type FieldName, type Fields } from './fields.ts';
import { readFields } from './read-fields.ts';
import { unread, type PlacedReading, type Reading } from './record.ts';
import { Replay } from './replay.ts';
import { rowsOf, SEPARATORS, type Row, type Separator } from './rows.ts';
import { hasMoves, plain } from './text.ts';
import { isMoveLike, opensGame, playTokens, tokenise } from './tokens.ts';
import { readTranscripts } from './transcript.ts';

/** How a table with one game in each row is laid out. */
export interface TableLayout {
  readonly separator: Separator;
  /** Where its header or first game starts. Whatever comes before is not part of it. */
  readonly at: number;
  /** What each column holds. It is empty if there is no header. */
  readonly header: readonly (FieldName | undefined)[];
  readonly movesAt: number;
}

// A table is told from its beginning, so that telling costs the same for any size of file.
const SAMPLE_ROWS = 40;
const SAMPLE_LENGTH = 20_000;
const ONE_MOVE = /^(?:[a-z]\d\d?|pa|ps|pass|--)$/i;
const HALF_A_MOVE = /^[a-h][a-z]?$/;
const SQUARE = /^[a-h][1-8]$/i;
const TOTALS = /^(?:totals?|sum|average|mean|count)\W*(?:games)?$/i;
// With a space, unlike "#12", a name, or a spreadsheet's "#N/A".
const COMMENT = /^[%#] /;

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell));

/** How many moves a cell holds, if it is mostly moves and there are several. */
function movesIn(cell: string): number {
  if (cell.length < 4) return 0;
  const tokens = tokenise(plain(cell));
  const squares = tokens.filter((token) => token.kind === 'move').length;
  const moves = tokens.filter(isMoveLike).length;
  const words = tokens.filter(({ kind }) => kind === 'prose' || kind === 'word').length;
  return squares > 0 && moves > 1 && moves > 2 * words && 2 * squares >= moves ? moves : 0;
}

/** The cell with the most moves, or -1. */
function gameCell(cells: readonly string[]): number {
  const counts = cells.map(movesIn);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  return most === 0 ? -1 : counts.indexOf(most);
}

/** Joins moves that have a cell each. If the header has room for them, the later columns keep their places. */
function joinMoves(cells: readonly string[], header: TableLayout['header'] = []): readonly string[] {
  const isMove = (at: number): boolean => ONE_MOVE.test(cells[at] ?? '');
  const named = header.indexOf('moves');
  const first = cells.findIndex((_, at) => at >= named && isMove(at) && isMove(at + 1) && isMove(at + 2));
  if (first < 0) return cells;
  let end = cells.findLastIndex((cell) => ONE_MOVE.test(cell)) + 1;
  if (HALF_A_MOVE.test(cells[end] ?? '')) end++;
  const gaps = cells.length <= header.length ? Array<string>(end - first - 1).fill('') : [];
  return [...cells.slice(0, first), cells.slice(first, end).join(' '), ...gaps, ...cells.slice(end)];
}

function isHeader(cells: readonly string[]): boolean {
  return filled(cells).length > 1 && cells.some(fieldNamed) && gameCell(joinMoves(cells)) < 0;
}

/** Rows that only make sense one after another are a score sheet: one game, which is read as a transcript. */
function isScoreSheet(games: readonly string[]): boolean {
  const lines = games.map((game) => tokenise(plain(game)));
  const squares = lines
    .flat()
    .flatMap((token) => (token.kind === 'move' && token.move !== 'pass' ? [token.move] : []));
  const replay = new Replay();
  playTokens(replay, lines[0] ?? []);
  const opening = lines.filter((tokens) => opensGame(tokens, 2)).length;
  return opening < games.length && new Set(squares).size === squares.length && replay.length > 0;
}

/** With no header, the rows must show by themselves that their other cells are not more of the moves. */
function standsAlone(rows: readonly (readonly string[])[], movesAt: number): boolean {
  const isSound = (cells: readonly string[]): boolean =>
    cells.every((cell, at) => {
      if (at === movesAt) return true;
      return (
        !findBoard(cell) &&
        movesIn(cell) === 0 &&
        !(at > movesAt && (SQUARE.test(cell) || HALF_A_MOVE.test(cell)))
      );
    });
  const opening = rows.filter((cells) => opensGame(tokenise(plain(cells[movesAt] ?? '')), 2));
  const hasOthers = rows.every((cells) => filled(cells).length > (rows.length > 1 ? 1 : 2));
  return hasOthers && rows.every(isSound) && 2 * opening.length >= rows.length;
}

function tableWith(sample: string, separator: Separator): TableLayout | undefined {
  const rows: Row[] = [];
  for (const row of rowsOf(sample, separator, 1)) {
    const isComment = COMMENT.test(row.cells[0] ?? '') && !isHeader(row.cells);
    if (filled(row.cells).length > 0 && !isComment && rows.push(row) === SAMPLE_ROWS) break;
  }
  const hasGame = ({ cells }: Row): boolean => cells.length > 1 && gameCell(joinMoves(cells)) >= 0;
  const first = rows.findIndex(hasGame);
  if (first < 0) return undefined;
  const above = rows.slice(0, first).filter(({ cells }) => isHeader(cells));
  const named = ({ cells }: Row): number => cells.filter(fieldNamed).length;
  const heading = above.reduce<Row | undefined>(
    (best, row) => (best && named(best) > named(row) ? best : row),
    undefined,
  );
  const header = heading?.cells.map(fieldNamed) ?? [];

  const games = rows.filter(hasGame).map(({ cells }) => joinMoves(cells, header));
  const holdsGames = (at: number): boolean => games.some((cells) => movesIn(cells[at] ?? '') > 0);
  const byName = header.findIndex((name, at) => name === 'moves' && holdsGames(at));
  const movesAt = byName < 0 ? gameCell(games[0] ?? []) : byName;
  const hasDetails = byName >= 0 && header.some((name) => name && !['moves', 'note', 'other'].includes(name));
  if (!hasDetails && isScoreSheet(games.map((cells) => cells[movesAt] ?? ''))) return undefined;
  const isTable = heading ? games.some((cells) => cells.length > 1) : standsAlone(games, movesAt);
  return isTable ? { separator, header, movesAt, at: (heading ?? rows[first])?.at ?? 0 } : undefined;
}

/** The layout of some text, if it is a table of games. */
export function findTable(text: string): TableLayout | undefined {
  const sample =
    text.length > SAMPLE_LENGTH ? text.slice(0, text.lastIndexOf('\n', SAMPLE_LENGTH) + 1) : text;
  const tables = SEPARATORS.flatMap((each) => (sample.includes(each) ? (tableWith(sample, each) ?? []) : []));
  return tables.find(({ header }) => header.length > 0) ?? tables[0];
}

function readRow(written: readonly string[], { header, movesAt }: TableLayout): Reading | undefined {
  const cells = joinMoves(written, header);
  const [first, ...others] = filled(cells);
  if (first === undefined || COMMENT.test(cells[0] ?? '')) return undefined;
  const moves = cells[movesAt] ?? '';
  const looksRight = /[a-h][1-8]/i.test(plain(moves)) && (header.length > 0 || movesIn(moves) > 0);
  const elsewhere = looksRight ? -1 : gameCell(cells);
  const isShifted =
    elsewhere >= 0 ? cells.length !== header.length : filled(cells.slice(header.length)).length > 0;
  if (elsewhere >= 0 && (others.length === 0 || header.length === 0))
    return readFields({ moves: cells[elsewhere] });
  // A separator inside a name would give the later cells to the wrong columns.
  if (isShifted && header.length > 0 && (elsewhere >= 0 || header.slice(movesAt + 1).some(Boolean))) {
    const counts = t('This row has {cells} cells, and its header has {columns}.', {
      cells: cells.length,
      columns: header.length,
    });
    return unread('unreadable', `${counts} ${t('Give every cell, in quotes if it holds a separator.')}`);
  }
  // A subtitle or a row of totals is no game.
  if (!looksRight && (others.length === 0 || TOTALS.test(first))) return undefined;

  const fields: Fields = {};
  header.forEach((name, at) => {
    if (name && filled([cells[at] ?? '']).length + Number(name === 'start') > 0) fields[name] ??= cells[at];
  });
  if (filled([moves]).length > 0 || findBoard(fields.start ?? '')) return readFields({ ...fields, moves });
  return unread('unreadable', t('This row has no moves in column {column}.', { column: movesAt + 1 }));
}

/** Reads a table's games, from text that starts where the table does. Tables that were joined each have a header. */
export function* readTable(text: string, first: TableLayout, firstLine: number): Generator<PlacedReading> {
  let table = first;
  for (const { cells, line, fault } of rowsOf(text, first.separator, firstLine)) {
    const header = cells.map(fieldNamed);
    const isAnother = header.includes('moves') || header.filter(Boolean).length > 1;
    if (line === firstLine && first.header.length > 0) continue;
    if (isAnother && isHeader(cells)) {
      const isSame = header.every((name, at) => name === table.header[at]);
      if (!isSame)
        table = {
          ...table,
          header,
          movesAt: header.includes('moves') ? header.indexOf('moves') : table.movesAt,
        };
      continue;
    }
    const [only = '', another] = filled(cells);
    // A line with no separator is not a row, but may be a game all the same.
    if (another === undefined && hasMoves(only)) yield* readTranscripts(only, line);
    else {
      const reading = fault ?? readRow(cells, table);
      if (reading) yield { reading, line };
    }
  }
}
