import { formatPosition } from '../notation.ts';
import { START, type Position } from '../position.ts';
import { squareName } from '../square.ts';
import type { GameRecord } from './record.ts';
import { Replay } from './replay.ts';

const STANDARD = formatPosition(START);

/** A start as text, or nothing if it is the standard one. */
export function setUpOf(start: Position): string | undefined {
  const text = start === START ? STANDARD : formatPosition(start);
  return text === STANDARD ? undefined : text;
}

/** A game's moves run together, as in `f5d6c3`, with passes unwritten. */
export function transcriptOf({ moves }: Pick<GameRecord, 'moves'>): string {
  return moves.map(squareName).join('');
}

/** Writes a game on one line, after a blank one if it could be taken for more of the game before. */
export function writeTranscript(record: GameRecord, previous?: GameRecord): string {
  const setUp = setUpOf(record.start);
  const [first] = record.moves;
  if (setUp !== undefined || first === undefined) return `${setUp ?? STANDARD};${transcriptOf(record)}\n`;
  const onward = previous && new Replay(previous.end);
  for (const move of record.moves) onward?.play(move);
  return `${onward?.failed === false ? '\n' : ''}${transcriptOf(record)}\n`;
}
