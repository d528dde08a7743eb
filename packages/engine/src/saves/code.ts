import type { Game, Seat } from '../core/game.ts';
import { currentLocale, t } from '../core/message.ts';
import { messageOf, ok, refuse, type Result } from '../core/result.ts';
import { seatsOfPeople } from '../session/players.ts';
import { gameIn, type Catalogue } from './catalogue.ts';
import { fromBase62, toBase62 } from './digits.ts';
import type { Save, SaveRefusal } from './format.ts';
import { identityOf, lineOf } from './lines.ts';
import { packSave, unpackSave } from './pack.ts';
import { openSaveIn } from './save.ts';

/** The longest text that is searched for a game code, in characters. */
export const MAX_CODE_LENGTH = 10_000;

const MAX_CODES = 100;

// A code is the mark, its version, the length of its body, the body, and a checksum of all those.
const MARK = 'PLR';
const VERSION = '1';
const LENGTH_WIDTH = 2;
const HEAD_WIDTH = 6;
const CHECK_WIDTH = 5;
// The remainder by a prime changes with any one wrong character, and with any two that are swapped.
const CHECK_PRIME = 916_132_829n;
// URL escapes, quoted-printable spaces, HTML entities, and anything else that is not a letter or a digit.
const MAIL_DEBRIS = /%[0-9A-F]{2}|=(?:20|09|0D|0A)|&[a-z]{2,4};|[^0-9A-Za-z]/g;

function checksum(text: string): string {
  return toBase62(fromBase62(text) % CHECK_PRIME, CHECK_WIDTH);
}

export function encodeGameIn(games: Catalogue, save: Save): Result<string, SaveRefusal> {
  const match = openSaveIn(games, save);
  if (!match.ok) return match;
  const body = toBase62(packSave(save, match.value));
  const unchecked = MARK + VERSION + toBase62(BigInt(body.length), LENGTH_WIDTH) + body;
  return ok(unchecked + checksum(unchecked));
}

function decodeFromMark(games: Catalogue, text: string): Result<Save, SaveRefusal> {
  const end = HEAD_WIDTH + Number(fromBase62(text.slice(HEAD_WIDTH - LENGTH_WIDTH, HEAD_WIDTH)));
  if (text.length < end + CHECK_WIDTH) return refuse('damaged', 'That game code is cut short or mistyped.');
  if (!text.startsWith(checksum(text.slice(0, end)), end)) {
    return refuse('damaged', 'That game code is mistyped: its checksum does not match.');
  }
  if (!text.startsWith(VERSION, MARK.length)) {
    return refuse('newer-version', 'That game code is from a newer version of Parlour: update to open it.');
  }
  try {
    return ok(unpackSave(games, fromBase62(text.slice(HEAD_WIDTH, end))));
  } catch (error) {
    return refuse('damaged', 'That game code cannot be opened. {cause}', { cause: messageOf(error) });
  }
}

export function decodeGameIn(games: Catalogue, text: string): Result<Save, SaveRefusal | 'no-code'> {
  if (text.length > MAX_CODE_LENGTH) {
    return refuse('too-large', 'A game code is never longer than {limit} characters.', {
      limit: MAX_CODE_LENGTH.toLocaleString(currentLocale()),
    });
  }
  const squashed = text.normalize('NFKC').replace(MAIL_DEBRIS, '');
  const marks = [...squashed.matchAll(new RegExp(MARK, 'g'))].slice(-MAX_CODES);
  const decoded = marks.map(({ index }) => decodeFromMark(games, squashed.slice(index)));
  const [first, ...later] = decoded.flatMap((each) => (each.ok ? [each.value] : []));
  if (!first)
    return (
      decoded[0] ?? refuse('no-code', 'That is not a game code, which starts with {mark}.', { mark: MARK })
    );
  const copies = later.filter((save) => identityOf(save) === identityOf(first));
  return ok(copies.reduce((best, save) => (lineOf(save).length >= lineOf(best).length ? save : best), first));
}

/** The seats of the people who play this game at another device. */
export function friendsElsewhere({ seats, held }: Save): Seat[] {
  return held ? seatsOfPeople(seats).filter((seat) => !held.includes(seat)) : [];
}

/** The seats that a code can be made out to. A code holds every secret, so it never splits a game that has them. */
export function seatsToSend(game: Game, save: Save): Seat[] {
  const people = seatsOfPeople(save.seats);
  if (save.held) return friendsElsewhere(save);
  return people.length > 1 && !save.outcome && !game.hasSecrets ? people : [];
}

export function encodeForSeatIn(
  games: Catalogue,
  save: Save,
  seat: Seat,
): Result<string, SaveRefusal | 'has-secrets'> {
  const game = gameIn(games, save.game);
  if (game.hasSecrets && !save.outcome && !save.held) {
    return refuse(
      'has-secrets',
      'A code would give away the secrets of {title}. Play it as a live game instead.',
      { title: t(game.title) },
    );
  }
  return encodeGameIn(games, { ...save, held: [seat] });
}
