import { createRandom, unwrap } from '../../src/index.ts';
import { legalMoves, parsePosition, playMove, squareName, START } from '../../src/games/othello/index.ts';
import { readRecords, transcriptOf } from '../../src/games/othello/records/index.ts';
import { fixture } from '../support/table.ts';

export const EDGE_GAMES = JSON.parse(fixture('edge-games.json'));
export const edgeGame = (id) => EDGE_GAMES.find((game) => game.id === id).transcript;
export const WIPE_OUT = edgeGame('shortest-wipe-out');
export const FULL = edgeGame('draw-32-32');
export const STANDARD = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
/** The board after PASS8, on which Black has no move. */
export const STUCK = '-------------------X-------XX--O---XXXOO-----X-O-----X----------';

export const entriesOf = (input) => [...unwrap(readRecords(input))];
export const recordOf = (input) => unwrap(entriesOf(input)[0]);
export const positionOf = (text) => unwrap(parsePosition(text));

/** Each game's transcript or problem, or the one problem of input that is refused as a whole. */
export function read(input) {
  const opened = readRecords(input);
  if (!opened.ok) return [opened.error.message];
  return [...opened.value].map((entry) => (entry.ok ? transcriptOf(entry.value) : entry.error.message));
}

/** A tree as `<before>f5{comment}[d6 | f6]`. */
export function sketch({ move, comment, commentBefore, children }) {
  const rest = children.length > 1 ? `[${children.map(sketch).join(' | ')}]` : children.map(sketch).join('');
  const name = move === undefined ? '' : squareName(move);
  return `${commentBefore ? `<${commentBefore}>` : ''}${name}${comment ? `{${comment}}` : ''}${rest}`;
}

export function randomRecord(seed, length = 60, start = START) {
  const random = createRandom(seed);
  const moves = [];
  let end = start;
  while (moves.length < length) {
    const position = playMove(end, 'pass') ?? end;
    if (legalMoves(position).length === 0) break;
    moves.push(random.pick(legalMoves(position)));
    end = playMove(position, moves.at(-1));
  }
  return { start, moves, end };
}

function wthorFile(width, items, { games = 0, names = 0, year = 0, size = 0, puzzles = 0 }) {
  const bytes = Buffer.alloc(16 + width * items.length);
  bytes.set([20, 24, 2, 29]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  bytes.writeUInt16LE(year, 10);
  bytes.set([size, puzzles, 22], 12);
  items.forEach((item, index) => bytes.set(item, 16 + width * index));
  return bytes;
}

export function wthorGames(games, header = {}) {
  const items = games.map(({ transcript, event = 0, black = 0, white = 0, score = 32 }) => [
    ...[event, black, white].flatMap((index) => [index & 255, index >> 8]),
    ...[score, score],
    ...(transcript.match(/../g) ?? []).map(([column, row]) => 10 * row + column.charCodeAt(0) - 96),
  ]);
  return wthorFile(68, items, { games: games.length, year: 2024, size: 8, ...header });
}

export const wthorNames = (width, names) =>
  wthorFile(
    width,
    names.map((name) => Buffer.from(name, 'latin1')),
    { names: names.length },
  );
