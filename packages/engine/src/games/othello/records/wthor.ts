import { decodeLatin1 } from '../../../core/decode.ts';
import { t } from '../../../core/message.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { isOnBoard, SIZE } from '../square.ts';
import { unread, type PlacedReading, type Reading } from './record.ts';
import { Replay } from './replay.ts';
import { resultOfLead } from './result.ts';

const HEADER = 16;
const GAME = 68;
const MOVES_AT = 8;
const WIDTHS = { players: 20, events: 26 } as const;

/** The contents of `WTHOR.JOU` and `WTHOR.TRN`, where they were given. */
export type WthorNames = { -readonly [Kind in keyof typeof WIDTHS]?: readonly string[] };

interface Header {
  readonly games: number;
  readonly names: number;
  readonly year: number;
  readonly size: number;
  readonly puzzles: boolean;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The format has no magic number, but text never starts with bytes like these. */
function readHeader(bytes: Uint8Array): Header | undefined {
  if (bytes.length < HEADER) return undefined;
  const view = viewOf(bytes);
  const header = {
    games: view.getUint32(4, true),
    names: view.getUint16(8, true),
    year: view.getUint16(10, true),
    size: view.getUint8(12),
    puzzles: view.getUint8(13) !== 0,
  };
  const dated = [19, 20, 21].includes(view.getUint8(0)) && view.getUint8(2) <= 12 && view.getUint8(3) <= 31;
  const fits =
    header.games > 0
      ? bytes.length === HEADER + GAME * header.games
      : Object.values(WIDTHS).some((width) => bytes.length === HEADER + width * header.names);
  return (dated || fits) && header.size <= 10 && header.games < 2 ** 24 ? header : undefined;
}

function namesIn(bytes: Uint8Array, width: number): string[] {
  const text = decodeLatin1(bytes.subarray(HEADER, HEADER + width * 2 ** 16));
  return Array.from({ length: Math.floor(text.length / width) }, (_, index) =>
    text.slice(index * width, (index + 1) * width).replace(/\0[^]*/, ''),
  );
}

/** Reads a file of players' or events' names, telling which by its content. Any other file gives nothing. */
export function readWthorNames(bytes: Uint8Array): WthorNames | undefined {
  const header = readHeader(bytes);
  if (!header || header.games > 0 || header.names === 0) return undefined;
  // A file that was cut short still shows its width by where its names start.
  const sample = bytes.subarray(HEADER, HEADER + 1000);
  const starts = (width: number): number =>
    sample.filter((byte, at) => at % width === 0 && byte !== 0 && !sample[at - 1]).length;
  const fits = (width: number): boolean => bytes.length === HEADER + width * header.names;
  const holdsEvents =
    fits(WIDTHS.events) || (!fits(WIDTHS.players) && starts(WIDTHS.events) > starts(WIDTHS.players));
  return holdsEvents
    ? { events: namesIn(bytes, WIDTHS.events) }
    : { players: namesIn(bytes, WIDTHS.players) };
}

function readGame(game: Uint8Array, year: number, { players = [], events = [] }: WthorNames): Reading {
  const replay = new Replay();
  const moves = game.subarray(MOVES_AT, game.findLastIndex((byte) => byte !== 0) + 1);
  for (const code of moves) {
    const [column, row] = [(code % 10) - 1, Math.floor(code / 10) - 1];
    if (isOnBoard(column, row)) replay.play(row * SIZE + column);
    else replay.fail('unreadable', t('{code} is not the number of a square.', { code }));
  }
  const view = viewOf(game);
  const named = (names: readonly string[], at: number, kind: string): string => {
    const index = view.getUint16(at, true);
    return names[index] ?? `${kind} ${index}`;
  };
  const score = view.getUint8(6);
  return replay.finish({
    event: named(events, 0, 'Event'),
    black: named(players, 2, 'Player'),
    white: named(players, 4, 'Player'),
    date: year > 0 ? String(year) : undefined,
    recorded: score <= 64 ? resultOfLead(2 * score - 64) : undefined,
  });
}

function* readGames(bytes: Uint8Array, { games, year }: Header, names: WthorNames): Generator<PlacedReading> {
  const whole = Math.min(games, Math.floor((bytes.length - HEADER) / GAME));
  for (let at = HEADER; at < HEADER + whole * GAME; at += GAME) {
    yield { reading: readGame(bytes.subarray(at, at + GAME), year, names) };
  }
  const extra = bytes.length - HEADER - games * GAME;
  if (extra < 0)
    yield {
      reading: unread(
        'unreadable',
        t('The file is cut short here: its header promises {games, plural, one {# game} other {# games}}.', {
          games,
        }),
      ),
    };
  if (extra > 0)
    yield {
      reading: unread(
        'unreadable',
        t(
          'The file has {extra, plural, one {# byte} other {# bytes}} too many: its header promises {games, plural, one {# game} other {# games}}.',
          { extra, games },
        ),
      ),
    };
}

/** The games of a WTHOR database. Any other file gives nothing. */
export function readWthor(
  bytes: Uint8Array,
  names: WthorNames,
): Result<Iterable<PlacedReading>, 'unsupported' | 'empty'> | undefined {
  const header = readHeader(bytes);
  if (!header) return undefined;
  if (header.puzzles) return refuse('unsupported', 'This WTHOR file holds puzzles, not games.');
  if (header.size !== 0 && header.size !== SIZE) {
    return refuse('unsupported', 'This WTHOR file is for a {size}x{size} board, and only 8x8 is supported.', {
      size: header.size,
    });
  }
  if (header.games === 0 && bytes.length === HEADER)
    return refuse('empty', 'This WTHOR file holds no games.');
  return ok(readGames(bytes, header, names));
}

/** Whether a file is a WTHOR database of games, one of the files that name its players and events, or neither. */
export function wthorKind(bytes: Uint8Array): 'games' | 'names' | undefined {
  const header = readHeader(bytes);
  return header && (header.games === 0 && header.names > 0 ? 'names' : 'games');
}
