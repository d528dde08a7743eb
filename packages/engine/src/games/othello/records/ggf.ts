import { t } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { formatPosition, parsePosition } from '../notation.ts';
import { START, type Position } from '../position.ts';
import { squareName } from '../square.ts';
import { cleanDetails, unread, type GameRecord, type GameResult, type Reading } from './record.ts';
import { Replay, turnsOf, type Turn } from './replay.ts';
import { leadOf, parseResult, resultOf, resultOfLead } from './result.ts';
import { plain } from './text.ts';
import { parseMove } from './tokens.ts';
import { setUpOf } from './write-transcript.ts';
import { formatProperties, valueOf, type Property } from './properties.ts';

/** GGF names its game where SGF numbers it, and has a board. */
export function isGgf(properties: readonly Property[]): boolean {
  return valueOf(properties, 'BO') !== undefined || /^\s*[a-z]/i.test(valueOf(properties, 'GM') ?? '');
}

export function wrongSize(size: string): Reading {
  const shown = /^\d{1,3}$/.test(size) ? `${size}x${size}` : quote(size);
  return unread('unsupported', t('Its board is {shown}, and only 8x8 is supported.', { shown }));
}

function readResult(properties: readonly Property[]): GameResult | undefined {
  const written = valueOf(properties, 'RE') ?? '';
  const [, number, suffix] = /^\s*([+-]?\d{1,3}(?:\.\d+)?)(?::([rt]))?/i.exec(written) ?? [];
  if (number === undefined || /\d ?[-:/\u2013] ?\d/.test(written)) return parseResult(written);
  const { winner } = resultOfLead(Number(number));
  if (suffix && winner !== 'draw')
    return { winner, by: suffix.toLowerCase() === 'r' ? 'resignation' : 'time' };
  const lead = Math.round(Number(number) + (Number(valueOf(properties, 'KM')) || 0));
  return Math.abs(lead) <= 64 ? resultOfLead(lead) : undefined;
}

export function readGgf(properties: readonly Property[]): Reading {
  const game = valueOf(properties, 'GM')?.trim() ?? 'Othello';
  if (!/^(?:othello|reversi)$/i.test(game))
    return unread('unsupported', t('It is a game of {game}, not Othello.', { game: quote(game) }));
  const type = valueOf(properties, 'TY') ?? '';
  const board = valueOf(properties, 'BO');
  const [, boardSize = '', squares = ''] = /^\s*(\d*)([^]*)/.exec(plain(board ?? '')) ?? [];
  const size = [/\d+/.exec(type)?.[0], boardSize].find((given) => given && given !== '8');
  if (size) return wrongSize(size);
  if (/a/i.test(type))
    return unread('unsupported', t('It is anti-Othello, where fewer discs win, which is not supported.'));
  const start = board === undefined ? undefined : parsePosition(squares);
  if (start?.ok === false)
    return unread('unreadable', t('Its board cannot be read. {cause}', { cause: start.error.message }));

  const replay = new Replay(start?.value ?? START);
  for (const { name, value } of properties) {
    if (name !== 'B' && name !== 'W') continue;
    const written = plain(value.split('/', 1)[0] ?? '').replace(/\s/g, '');
    const move = written === '' ? 'pass' : parseMove(written);
    if (move === undefined) replay.stumble(written);
    else replay.play(move, name === 'B' ? 'black' : 'white');
  }
  return replay.finish({
    black: valueOf(properties, 'PB'),
    white: valueOf(properties, 'PW'),
    event: valueOf(properties, 'PC'),
    date: valueOf(properties, 'DT'),
    recorded: readResult(properties),
  });
}

function formatResult(result: GameResult | undefined): string {
  if (result?.by) return `${result.winner === 'black' ? '+' : '-'}64.000:${result.by.charAt(0)}`;
  const lead = result && leadOf(result);
  return lead === undefined ? '?' : `${lead < 0 ? '' : '+'}${lead}.000`;
}

function formatBoard(start: Position): string {
  return `8 ${formatPosition(start)
    .replaceAll('X', '*')
    .replace(/\S{8}(?! )/g, '$& ')}`;
}

const STANDARD_BOARD = formatBoard(START);

/** `B[f5]` or `W[PA]`, as both GGF and SGF have it. */
export function formatTurn({ move, side }: Turn): string {
  return `${side === 'black' ? 'B' : 'W'}[${move === 'pass' ? 'PA' : squareName(move)}]`;
}

export function writeGgf(record: GameRecord): string {
  const { black, white, event, date } = cleanDetails(record);
  const header = formatProperties({
    GM: 'Othello',
    PC: event,
    DT: date,
    PB: black,
    PW: white,
    TY: '8',
    RE: formatResult(resultOf(record)),
    BO: setUpOf(record.start) === undefined ? STANDARD_BOARD : formatBoard(record.start),
  });
  return `(;${header}${turnsOf(record).map(formatTurn).join('')};)\n`;
}
