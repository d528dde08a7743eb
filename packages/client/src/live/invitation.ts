import type { GamePlugin } from '@parlour/ai';
import { parseLevel } from '@parlour/ai/internal';
import { ok, refuse, resolveOptions, t } from '@parlour/engine';
import { parseName, parseTimeControl, quote, seatsOf, withSeatCount } from '@parlour/engine/internal';
import type { Game, OptionSpec, OptionValues, Result } from '@parlour/engine';
import type { RoomSetup } from '@parlour/online';
import { ME, OPEN } from '@parlour/online/internal';
import { readOptions } from '../setup-form.ts';

/** What a person has filled in to invite friends. Whatever is left out takes its usual value. */
export interface InvitationForm {
  readonly game: string;
  readonly name?: string | undefined;
  /** Who takes each seat: `me`, `open` or a level. With no `me`, the host watches. */
  readonly seats?: readonly string[] | undefined;
  /** A clock as it is typed, such as `5+3` or `3d`. It is blank for none. */
  readonly time?: string | undefined;
  readonly options?: OptionValues | undefined;
  readonly balanced?: boolean | undefined;
}

/** What `LiveRoom.open` needs. */
export interface Invitation {
  readonly name: string;
  readonly setup: RoomSetup;
}

type Field<Kind> = Extract<OptionSpec, { kind: Kind }> & { readonly name: keyof InvitationForm };

/** The fields of an invitation, apart from the seats, the game's own options and the clock. */
export interface InvitationFields {
  readonly game: Field<'choice'>;
  readonly name: Field<'text'>;
}

/** Those of some games that can be played live. */
export function multiplayerGames<Each extends Game>(games: readonly Each[]): Each[] {
  return games.filter(({ seats }) => seats.length > 1);
}

/** The host in the first seat, and friends in the rest. */
export function usualSeats(game: Game, options?: OptionValues): string[] {
  return seatsOf(game, options).map((_, seat) => (seat === 0 ? ME : OPEN));
}

/** The seats once one of them is given to `who`. If that is the host, they change places with whoever had it. */
export function withSeat(seats: readonly string[], seat: number, who: string): string[] {
  const displaced = seats[seat] ?? OPEN;
  return seats.map((each) => (who === ME && each === ME ? displaced : each)).with(seat, who);
}

/** A room's seats. A host among friends is told as `seat`, which is all that an older server knows. */
function readSeats(game: GamePlugin, seats: readonly string[]): Result<Pick<RoomSetup, 'seat' | 'seats'>> {
  const levels = seats.filter((who) => who !== ME && who !== OPEN);
  const unknown = levels.map((level) => parseLevel(game, level)).find((level) => !level.ok);
  if (unknown?.ok === false) return unknown;
  if (seats.indexOf(ME) !== seats.lastIndexOf(ME)) return refuse('bad-seats', 'You can take only one seat.');
  if (levels.length === seats.length)
    return refuse('bad-seats', 'A live game needs a seat for you or for a friend.');
  return ok(levels.length === 0 && seats.includes(ME) ? { seat: seats.indexOf(ME) } : { seats });
}

/** The form's fields while this game is chosen. The last of the games comes first, and is chosen until another is. */
export function invitationFields(games: readonly Game[], chosen?: unknown): InvitationFields {
  const offered = multiplayerGames(games).reverse();
  const game = offered.find(({ id }) => id === chosen) ?? offered[0];
  return {
    game: {
      kind: 'choice',
      name: 'game',
      label: t('Game'),
      help: t(game?.summary ?? ''),
      choices: offered.map(({ id }) => id),
      default: game?.id ?? '',
    },
    name: {
      kind: 'text',
      name: 'name',
      label: t('Your name'),
      help: t('What your friend sees.'),
      default: '',
    },
  };
}

/** Checks a form, and gives the room that it asks for. */
export async function readInvitation(
  games: readonly GamePlugin[],
  form: InvitationForm,
): Promise<Result<Invitation>> {
  const { time: typedTime = '', balanced = false } = form;
  const game = games.find(({ id }) => id === form.game);
  if (!game) return refuse('unknown-game', 'There is no game called {id}.', { id: quote(form.game) });
  if (game.seats.length < 2)
    return refuse('solo-game', '{title} is for one player, so it has no live game.', {
      title: t(game.title),
    });
  const name = parseName(form.name ?? '');
  if (!name.ok) return name;
  const seats = form.seats ?? usualSeats(game, form.options);
  const counted = withSeatCount(game, form.options ?? {}, seats.length);
  if (!counted.ok) return counted;
  const seating = readSeats(game, seats);
  if (!seating.ok) return seating;
  const read = await readOptions(game, counted.value);
  const options = read.ok ? resolveOptions(game, read.value) : read;
  if (!options.ok) return options;
  const time = typedTime.trim() === '' ? ok(undefined) : parseTimeControl(typedTime);
  if (!time.ok) return time;
  const setup = { game: game.id, options: options.value, ...seating.value, time: time.value, balanced };
  return ok({ name: name.value, setup });
}
