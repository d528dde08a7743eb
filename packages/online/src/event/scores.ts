import { ok, refuse, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { BoardResult, Brightwell } from './protocol.ts';

/** The result of a game that was not counted out: the winner has the whole score, and a draw splits it. */
export function plainResult(points: BoardResult['points'], brightwell: Brightwell | undefined): BoardResult {
  const share = (seat: 0 | 1): number => Math.floor(points[seat] * (brightwell?.total ?? 0));
  return { points, ...(brightwell && { scores: [share(0), share(1)] }) };
}

/**
 * Reads a typed result, first seat first: `1-0`, `0-1`, `draw`, or `0-0` if neither came. Where scores count, it may
 * be one such as `40-24`, and what that leaves of the total goes to the winner.
 */
export function parseScore(
  text: string,
  brightwell: Brightwell | undefined,
): Result<BoardResult, 'bad-score'> {
  const entry = text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/\s*[\p{Pd}−:]\s*|\s+/gu, '-');
  if (/^(draw|=|(1⁄2|1\/2|0?[.,]5)(-\2)?)$/.test(entry)) return ok(plainResult([0.5, 0.5], brightwell));
  if (entry === '1-0') return ok(plainResult([1, 0], brightwell));
  if (entry === '0-1') return ok(plainResult([0, 1], brightwell));
  if (entry === '0-0') return ok({ ...plainResult([0, 0], brightwell), isForfeit: true });
  const score = quote(text);
  if (!brightwell) return refuse('bad-score', '{score} is not a result: give 1-0, 0-1 or draw.', { score });

  const { total } = brightwell;
  const [first, second] = /^\d{1,4}-\d{1,4}$/.test(entry) ? entry.split('-').map(Number) : [];
  if (first === undefined || second === undefined)
    return refuse('bad-score', '{score} is not a result: give both scores, or 1-0, 0-1 or draw.', { score });
  if (first + second > total)
    return refuse('bad-score', '{score} is not a result: the scores add up to at most {total}.', {
      score,
      total,
    });
  if (first === second) return ok(plainResult([0.5, 0.5], brightwell));
  return ok(
    first > second
      ? { points: [1, 0], scores: [total - second, second] }
      : { points: [0, 1], scores: [first, total - first] },
  );
}

/** "40-24", "1-0" or "1/2-1/2", which {@link parseScore} reads back. */
export function formatScore({ points, scores }: BoardResult): string {
  return (scores ?? points).map((each) => (each === 0.5 ? '1/2' : each)).join('-');
}
