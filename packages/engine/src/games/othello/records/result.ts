import { isFinished } from '../moves.ts';
import { countDiscs, opponent, tournamentScore, type Colour, type Tally } from '../position.ts';
import type { GameRecord, GameResult } from './record.ts';
import { plain } from './text.ts';

/** The result of a game that Black ended this many discs ahead. */
export function resultOfLead(lead: number): GameResult {
  return { winner: lead === 0 ? 'draw' : lead > 0 ? 'black' : 'white', margin: Math.abs(lead) };
}

/** How many discs Black ended ahead, if the result says. */
export function leadOf({ winner, margin }: GameResult): number | undefined {
  if (winner === 'draw') return 0;
  return margin === undefined || winner === 'black' ? margin : -margin;
}

const difference = ({ black, white }: Tally): number => black - white;

/** Reads `34-30`, `1-0`, `0-1` or `1/2-1/2`, each with Black first. */
export function parseScore(text: string): GameResult | undefined {
  const score = text.replace(/\s/g, '');
  if (score === '1-0') return { winner: 'black' };
  if (score === '0-1') return { winner: 'white' };
  if (score === '1/2-1/2') return resultOfLead(0);
  const [, black, white] = /^(\d\d?)-(\d\d?)$/.exec(score) ?? [];
  return resultOfDiscs(Number(black), Number(white));
}

/** The result of a game with these counts of discs, if a board can hold them. */
export function resultOfDiscs(black: number, white: number): GameResult | undefined {
  return black + white > 1 && black + white <= 64 ? resultOfLead(black - white) : undefined;
}

function wonBy(winner: Colour, how: string): GameResult {
  if (/^r$|resign/.test(how)) return { winner, by: 'resignation' };
  if (/^t$|time/.test(how)) return { winner, by: 'time' };
  const [, first, second = 0] = /(\d+(?:\.\d+)?)(?:-(\d+))?/.exec(how) ?? [];
  const margin = Math.abs(Math.round(Number(first)) - Number(second));
  return margin > 0 && margin <= 64 ? { winner, margin } : { winner };
}

/** Reads a result as any format or person spells it: `34-30`, `1-0`, `B+4`, `+4.000`, `White wins on time`, `draw`. */
export function parseResult(written: string): GameResult | undefined {
  const text = plain(written.slice(0, 100)).trim().toLowerCase().replaceAll('\u2044', '/');
  if (/^(?:draw|drawn|tie|tied|jigo|=|1\/2|[+-]?0\.0+|0[.,]5 ?- ?0[.,]5)$/.test(text)) return resultOfLead(0);
  const score = parseScore(text.replace(/(?<=\d) ?(?::|to) ?(?=\d)/, '-'));
  if (score) return score;
  const [, sign, lead = '', suffix] = /^([+-])(\d{1,3}(?:\.\d+)?)(?::([rtl]))?$/.exec(text) ?? [];
  if (sign)
    return Number(lead) === 0 ? resultOfLead(0) : wonBy(sign === '+' ? 'black' : 'white', suffix ?? lead);
  const [, side, how = ''] = /^(black|white|[bw](?=\+|$))\b ?\+?(.*)/.exec(text) ?? [];
  if (side === undefined) return undefined;
  const named = side.startsWith('b') ? 'black' : 'white';
  const hasLost = !text.includes('+') && /^(?:resign|los[et]|forfeit|ran out|timed)/.test(how);
  return wonBy(hasLost ? opponent(named) : named, how);
}

/** The result to write: that of the moves, unless they stop early or the board did not decide the game. */
export function resultOf({ end, recorded }: GameRecord): GameResult | undefined {
  return isFinished(end) && !recorded?.by ? resultOfLead(difference(tournamentScore(end))) : recorded;
}

/** Whether the moves bear out a recorded result. Files count the empty squares either way. */
export function isBorneOut({ end }: GameRecord, recorded: GameResult): boolean {
  const onBoard = difference(countDiscs(end));
  if (!isFinished(end) || resultOfLead(onBoard).winner !== recorded.winner) return false;
  const lead = leadOf(recorded);
  return lead === undefined || lead === onBoard || lead === difference(tournamentScore(end));
}
