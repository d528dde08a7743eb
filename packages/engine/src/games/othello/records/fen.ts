import { refuse, type Result } from '../../../core/result.ts';
import { quote } from '../../../core/text.ts';
import { parsePosition } from '../notation.ts';
import type { Position } from '../position.ts';

const SYMBOLS: Readonly<Record<string, string>> = { p: 'X', P: 'O' };

/**
 * Reads a board in the notation of chess, as Edax writes it: row 8 first, `p` for Black and `P` for White.
 * Text of any other shape gives nothing.
 */
export function parseFen(text: string): Result<Position> | undefined {
  const [, board, side] = /^\s*((?:\w{1,8}\/){7}\w{1,8})(?:\s+([bw])\b)?/i.exec(text) ?? [];
  if (board === undefined) return undefined;
  const rows = board.split('/').reverse();
  const spelt = rows.map((row) =>
    row.replace(
      /./g,
      (symbol) => SYMBOLS[symbol] ?? (/[1-8]/.test(symbol) ? '-'.repeat(Number(symbol)) : '?'),
    ),
  );
  const bad = rows[spelt.findIndex((row) => !/^[-XO]{8}$/.test(row))];
  if (bad !== undefined)
    return refuse('bad-position', '{text} is not a row of 8 squares, written with p, P and digits.', {
      text: quote(bad),
    });
  if (side === undefined) return refuse('bad-position', 'It must end with the side to move, b or w.');
  return parsePosition(spelt.join('') + (side.toLowerCase() === 'b' ? 'X' : 'O'));
}
