import { msg, t } from '@parlour/engine';
import {
  countEmpties,
  type Othello,
  parseSquare,
  playMove,
  START,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { positionKey } from './symmetry.ts';

/** The customary names, after Robert Gatliff's list, each with one way to reach its position. */
export const NAMED_LINES: Readonly<Record<string, string>> = {
  f5d6: msg('Perpendicular Opening'),
  f5d6c3d3c4: msg('Tiger'),
  f5d6c3d3c4b3: msg('Aubrey'),
  f5d6c3d3c4f4c5b3c2: msg('Rose-Bill'),
  f5d6c3d3c4f4c5b3c2e6: msg('Tamenori'),
  f5d6c3d3c4f4c5b4b5c6f3e6e3: msg('Ishii'),
  f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3: msg('Mainline Tiger'),
  f5d6c3d3c4f4e3: msg('Brightwell'),
  f5d6c3d3c4f4e6: msg("Leader's Tiger"),
  f5d6c3d3c4f4f6: msg('Stephenson'),
  f5d6c3d3c4f4f6b4: msg('Kung'),
  f5d6c3d3c4f4f6f3: msg("Comp'Oth"),
  f5d6c3d3c4f4f6g5: msg('No-Kung'),
  f5d6c3d3c4f4f6g5e3f3g4h3g3f2: msg('No-Kung (Continuation)'),
  f5d6c4d3c5: msg('Cat'),
  f5d6c4d3c5f4e3f3c2b4b3: msg('Berner'),
  f5d6c4d3c5f4e3f3c2c6: msg('Sakaguchi'),
  f5d6c4d3e6: msg('Italian'),
  f5d6c4g5: msg('No-Cat'),
  f5d6c4g5c6: msg('Swallow'),
  f5d6c4g5c6c5d7d3b4c3e3f3: msg('No-Cat (Continuation)'),
  f5d6c5f4d3: msg('Horse'),
  f5d6c5f4e3c6d3f3: msg('Ralle'),
  f5d6c5f4e3c6d3f6e6d7: msg('Rose'),
  f5d6c5f4e3c6d3f6e6d7e7: msg('Greenberg'),
  f5d6c5f4e3c6d3f6e6d7g3c4: msg('Rose-Birth'),
  f5d6c5f4e3c6d3f6e6d7g3c4b4: msg('Rose-Birdie'),
  f5d6c5f4e3c6d3f6e6d7g3c4b4c3: msg('Rose-Tamenori-Kling'),
  f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2: msg('Brightstein'),
  f5d6c5f4e3c6d3f6e6d7g4: msg('Flat'),
  f5d6c5f4e3c6d3f6e6d7g4c4: msg('Rotating Flat'),
  f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2: msg('Rotating Flat (Kling Continuation)'),
  f5d6c5f4e3c6d3f6e6d7g4c4g6: msg('Murakami Variation'),
  f5d6c5f4e3c6d7: msg('Bhagat'),
  f5d6c5f4e3c6e6: msg('Inoue'),
  f5d6c5f4e3c6e6f6: msg('Iago'),
  f5d6c5f4e3c6f3: msg('Shaman'),
  f5d6c5f4e3d3: msg('Mimura'),
  f5f4: msg('Parallel Opening'),
  f5f6: msg('Diagonal Opening'),
  f5f6c4f4: msg('Semi-Wing Variation'),
  f5f6d3f4: msg('Wing Variation'),
  f5f6e6f4c3: msg('Buffalo'),
  f5f6e6f4c3c4: msg('Hokuriku Buffalo'),
  f5f6e6f4c3d6f3c4c5b4: msg('Tanida Buffalo'),
  f5f6e6f4c3d7f3: msg('Maruoka Buffalo'),
  f5f6e6f4e3: msg('Cow'),
  f5f6e6f4e3c5c4: msg('Rose-v-Toth'),
  f5f6e6f4e3c5c4d3c3: msg('Landau'),
  f5f6e6f4e3c5c4d3f3e2: msg('Maruoka'),
  f5f6e6f4e3c5c4e7: msg('Tanida'),
  f5f6e6f4e3c5c4e7b5e2: msg('Sailboat'),
  f5f6e6f4e3c5c4e7g4: msg('Aircraft'),
  f5f6e6f4e3c5g5: msg('Cow Bat'),
  f5f6e6f4e3c5g5d6g6: msg('Bat (Kling Alternative)'),
  f5f6e6f4e3c5g5f3g4g6g3d6f7h5h4h3e7: msg('Bat (Kling Continuation)'),
  f5f6e6f4e3c5g5g3g4f3c4: msg('Melnikov'),
  f5f6e6f4e3c5g5g3g4f3g6: msg('Bat (Piau Continuation 2)'),
  f5f6e6f4e3d6: msg('Chimney'),
  f5f6e6f4g3d6: msg('Lollipop'),
  f5f6e6f4g3f3g4: msg('Hamilton'),
  f5f6e6f4g4: msg('Raccoon Dog'),
  f5f6e6f4g5: msg('Heath'),
  f5f6e6f4g5d6: msg('Heath-Chimney'),
  f5f6e6f4g5e7d7: msg('Iwasaki Variation'),
  f5f6e6f4g5e7e3: msg('Heath-Bat'),
  f5f6e6f4g5e7f7c5e3f3c4d3c2: msg('Mimura Variation II'),
  f5f6e6f4g6: msg('Snake'),
  f5f6e6f4g6c5g4g5f3e3c4: msg('Pyramid'),
  f5f6e6f4g7: msg('X-square Opening'),
};

/** The squares of a transcript that is known to be sound. */
export function squaresOf(transcript: string): Square[] {
  return (transcript.match(/../g) ?? []).flatMap((name) => parseSquare(name) ?? []);
}

function after(position: Position, move: Square): Position {
  return playMove(position, move) ?? playMove(playMove(position, 'pass') ?? position, move) ?? position;
}

/** The names by position, for each length of line. One is made only when a game gets that far. */
const namesByLength: ReadonlyMap<string, string>[] = [];

/**
 * The name of this very position, such as "Tiger", however the board is turned and whatever moves led to it.
 * It is always English, and `t` gives it in the reader's language.
 */
export function openingName(position: Position): string | undefined {
  const length = countEmpties(START) - countEmpties(position);
  namesByLength[length] ??= new Map(
    Object.entries(NAMED_LINES)
      .filter(([line]) => line.length === 2 * length)
      .map(([line, name]) => [positionKey(squaresOf(line).reduce(after, START)), name]),
  );
  return namesByLength[length].get(positionKey(position));
}

const LONGEST_NAMED = 18;

/** The opening of a game: the name of the last of its positions that has one. Passes may be given or left out. */
export function openingOf(start: Position, moves: readonly (Square | 'pass')[]): string | undefined {
  let position = start;
  let name = openingName(position);
  for (const move of moves.filter((each) => each !== 'pass').slice(0, LONGEST_NAMED)) {
    position = after(position, move);
    name = openingName(position) ?? name;
  }
  return name;
}

/** {@link openingOf}, in the reader's language. */
export function shownOpening(start: Position, moves: readonly (Square | 'pass')[]): string | undefined {
  const name = openingOf(start, moves);
  return name && t(name);
}

/** By this many empty squares the opening is long over. */
const MIDGAME_EMPTIES = 36;

/** The opening of a game in play, in the reader's language, for as long as it is worth naming. */
export function currentOpening({ start, history, position }: Othello['view']): string | undefined {
  return countEmpties(position) > MIDGAME_EMPTIES ? shownOpening(start, history) : undefined;
}
