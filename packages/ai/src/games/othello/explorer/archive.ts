import { msg, t } from '@parlour/engine';
import { START, type Position } from '@parlour/engine/othello';
import { fromBase64, gunzip, nextTask } from '../kernel/platform.ts';
import { positionKey, turnSquare } from '../openings/symmetry.ts';
import {
  addResults,
  byGames,
  NO_GAMES,
  type Exploration,
  type Figures,
  type MoveFigures,
} from './figures.ts';
import { afterAnyPass, afterMove, Target } from './target.ts';

/** Show this wherever the built-in figures are shown. */
export const ARCHIVE_CREDIT: string = msg('Figures from the WTHOR archive of the French Othello Federation.');

// The figures are a walk from the start, so no position is written down. Each position is its number of moves,
// and then for each move its square, with a flag if the walk goes on there, and its wins, draws and losses.
const LEADS_ON = 64;
const POSITIONS_PER_SLICE = 1000;

function pushNumber(bytes: number[], value: number): void {
  if (value < 128) bytes.push(value);
  else {
    bytes.push(128 | (value & 127));
    pushNumber(bytes, value >>> 7);
  }
}

/** Packs the figures of the positions that at least `least` games reach, by way of others that are as common. */
export function packFigures(figures: Figures, least: number): Uint8Array {
  const bytes: number[] = [];
  const seen = new Set<string>();
  const walk = [{ position: START, moves: figures.explore(START).moves }];
  for (const { position, moves } of walk) {
    bytes.push(moves.length);
    for (const { move, blackWins, draws, whiteWins } of moves) {
      const next = afterAnyPass(afterMove(position, move) ?? position);
      const found = seen.has(positionKey(next)) ? NO_GAMES : figures.explore(next);
      seen.add(positionKey(next));
      if (found.games >= least) walk.push({ position: next, moves: found.moves });
      bytes.push(move + (found.games >= least ? LEADS_ON : 0));
      for (const count of [blackWins, draws, whiteWins]) pushNumber(bytes, count);
    }
  }
  return Uint8Array.from(bytes);
}

/** Reads one position's moves. */
function readMoves(
  bytes: Uint8Array,
  from: number,
): { moves: (MoveFigures & { leadsOn: boolean })[]; end: number } {
  let at = from;
  const byte = (): number => bytes[at++] ?? 0;
  const number = (): number => {
    const low = byte();
    return low < 128 ? low : (low & 127) + 128 * number();
  };
  const moves = Array.from({ length: byte() }, () => {
    const [square, blackWins, draws, whiteWins] = [byte(), number(), number(), number()];
    const games = blackWins + draws + whiteWins;
    return { move: square % LEADS_ON, leadsOn: square >= LEADS_ON, games, blackWins, draws, whiteWins };
  });
  return { moves, end: at };
}

/** Reads what {@link packFigures} wrote, a slice at a time. */
export async function unpackFigures(bytes: Uint8Array): Promise<Figures> {
  const places = new Map<string, { readonly position: Position; readonly at: number }>();
  const walk = [START];
  let at = 0;
  for (const position of walk) {
    const { moves, end } = readMoves(bytes, at);
    places.set(positionKey(position), { position, at });
    for (const { move, leadsOn } of moves)
      if (leadsOn) walk.push(afterAnyPass(afterMove(position, move) ?? position));
    at = end;
    if (places.size % POSITIONS_PER_SLICE === 0) await nextTask();
  }
  return {
    explore(asked): Exploration {
      const position = afterAnyPass(asked);
      const place = places.get(positionKey(position));
      if (!place) return NO_GAMES;
      const symmetry = new Target(position).match(place.position, [], 0, 0) ?? 0;
      const moves = readMoves(bytes, place.at).moves.map((figures) => ({
        move: turnSquare(figures.move, symmetry),
        ...addResults(NO_GAMES, figures),
      }));
      return {
        ...NO_GAMES,
        ...moves.reduce(addResults, addResults(NO_GAMES, NO_GAMES)),
        moves: moves.sort(byGames),
      };
    },
  };
}

let loading: Promise<Figures> | undefined;

/** The built-in figures, for the commoner positions of tournament play. A failure to load is not remembered. */
export function loadArchiveFigures(): Promise<Figures> {
  loading ??= import('./archive-figures.ts')
    .then(({ FIGURES_BASE64 }) => gunzip(fromBase64(FIGURES_BASE64)))
    .then(unpackFigures)
    .catch((cause: unknown) => {
      loading = undefined;
      throw new Error(
        t('The built-in figures could not be loaded: the connection is down, or a file is missing.'),
        { cause },
      );
    });
  return loading;
}
