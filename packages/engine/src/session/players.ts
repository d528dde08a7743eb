import type { Game, Seat, Viewer, Voice } from '../core/game.ts';
import { t } from '../core/message.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { normaliseEntry, printable, quote } from '../core/text.ts';

/** Who sits in a seat. A person's name may be empty. */
export type Player =
  | { readonly kind: 'person'; readonly name: string }
  | { readonly kind: 'computer'; readonly level: string };

/** The longest name, in Unicode code points. */
export const MAX_NAME_LENGTH = 40;

/** What draws nothing. The two blanks, of Braille and of music, are not in Unicode's own list. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
/** Joiners, variation selectors and a flag's tags change how the character before them is drawn. */
const SHAPING = /[\u200c\u200d\p{Variation_Selector}\u{e0020}-\u{e007f}]/u;

/** A name without the characters that show nothing. It is empty if no letter, digit or sign is left. */
function visibleName(text: string): string {
  const name = printable(text)
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ''))
    .replace(/^[\s\p{M}\p{Default_Ignorable_Code_Point}]+/u, '')
    .trim();
  return /[^\s\p{M}\p{Cf}]/u.test(name) ? name : '';
}

/** The same for two names that read alike. */
export function appearanceOf(name: string): string {
  return normaliseEntry(name.replace(INVISIBLE, ''));
}

/** Reads a name that came from outside: drops control and invisible characters, and refuses one that is too long. */
export function parseName(text: string): Result<string, 'name-too-long'> {
  const name = visibleName(text);
  return Array.from(name).length <= MAX_NAME_LENGTH
    ? ok(name)
    : refuse('name-too-long', 'The name {name} is longer than {max} characters.', {
        name: quote(name),
        max: MAX_NAME_LENGTH,
      });
}

export function seatsOfPeople(players: readonly Player[]): Seat[] {
  return players.flatMap((player, seat) => (player.kind === 'person' ? [seat] : []));
}

/**
 * The seat that is called "you": the only one that this device holds. Here and wherever else `held` may be
 * given, it is every person's seat by default.
 */
export function soleSeat(
  players: readonly Player[],
  held: readonly Seat[] = seatsOfPeople(players),
): Seat | undefined {
  return held.length === 1 ? held[0] : undefined;
}

/** Whose view a screen may show when nobody has claimed it. */
export function defaultViewer(players: readonly Player[], held?: readonly Seat[]): Viewer {
  return soleSeat(players, held) ?? (seatsOfPeople(players).length === 0 ? 'omniscient' : 'public');
}

/** What to call a level. One on a ladder has an id such as `step-3`, or `auto-3` if `auto` chose it. */
export function levelName(level: string): string {
  const [, chooser, step] = /^(step|auto)-(\d+)$/.exec(level) ?? [];
  if (step === undefined) return t(printable(level));
  return t(chooser === 'auto' ? 'auto, step {step}' : 'step {step}', { step });
}

/** What to call each seat: "Ann", "You", "Computer (easy)", or the seat's own name where those would not do. */
export function playerNames(game: Game, players: readonly Player[], held?: readonly Seat[]): string[] {
  const you = soleSeat(players, held);
  const roleOf = (seat: Seat): string =>
    t(game.seats[seat] ?? '') || t('Seat {number}', { number: seat + 1 });
  const names = players.map((player, seat) => {
    const role = roleOf(seat);
    if (player.kind === 'computer')
      return `${you === undefined || players.length > 2 ? role : t('Computer')} (${levelName(player.level)})`;
    return visibleName(player.name) || (seat === you ? t('You') : role);
  });
  const clash = new Set(names.map(appearanceOf)).size < names.length;
  return clash ? names.map((name, seat) => `${name} (${roleOf(seat)})`) : names;
}

/** The voice in which a game's events are told to whoever holds these seats. */
export function createVoice(game: Game, players: readonly Player[], held?: readonly Seat[]): Voice {
  const you = soleSeat(players, held);
  const names = playerNames(game, players, held);
  const isTheComputer = (seat: Seat): boolean =>
    you !== undefined && players.length === 2 && players[seat]?.kind === 'computer';
  return {
    does(seat, plainVerb, thirdPersonVerb) {
      if (seat === you) return `You ${plainVerb}`;
      return `${isTheComputer(seat) ? 'The computer' : (names[seat] ?? '')} ${thirdPersonVerb}`;
    },
    whose(seat) {
      if (seat === you) return 'your';
      return `${isTheComputer(seat) ? 'the computer' : (names[seat] ?? '')}'s`;
    },
    say(seat, toYou, ofAnother, values) {
      if (seat === you) return t(toYou, values);
      const name = names[seat] ?? '';
      const who = isTheComputer(seat)
        ? { Name: t('The computer'), name: t('the computer') }
        : { Name: name, name };
      return t(ofAnother, { ...values, ...who });
    },
  };
}
