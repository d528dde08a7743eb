import type { GamePlugin } from '@parlour/ai';
import { ok, parseName, parseTimeControl, quote, refuse, resolveOptions, t } from '@parlour/engine';
import type { Game, OptionSpec, OptionValues, Result } from '@parlour/engine';
import type { RoomSetup } from '@parlour/online';
import { readOptions } from '../setup-form.ts';

/** What a person has filled in to invite friends. Whatever is left out takes its usual value. */
export interface InvitationForm {
  readonly game: string;
  readonly name?: string | undefined;
  /** One of the choices of the `side` field. */
  readonly side?: string | undefined;
  /** A clock as it is typed, such as `5+3`. It is blank for none. */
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

/** The fields of an invitation, apart from the game's own options and clock. */
export interface InvitationFields {
  readonly game: Field<'choice'>;
  readonly name: Field<'text'>;
  readonly side: Field<'choice'>;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** Those of some games that can be played live. */
export function multiplayerGames<Each extends Game>(games: readonly Each[]): Each[] {
  return games.filter(({ seats }) => seats.length > 1);
}

function sidesOf({ seats }: Game): string[] {
  return seats.map((seat, index) => ORDINALS[index] ?? seat);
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
      help: game?.summary ?? '',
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
    side: {
      kind: 'choice',
      name: 'side',
      label: t('You move'),
      help: t('A rematch moves everyone one seat on.'),
      choices: game ? sidesOf(game) : [],
      default: 'first',
    },
  };
}

/** Checks a form, and gives the room that it asks for. */
export async function readInvitation(
  games: readonly GamePlugin[],
  form: InvitationForm,
): Promise<Result<Invitation>> {
  const { side = 'first', time: typedTime = '', balanced = false } = form;
  const game = games.find(({ id }) => id === form.game);
  if (!game) return refuse('unknown-game', 'There is no game called {id}.', { id: quote(form.game) });
  if (game.seats.length < 2)
    return refuse('solo-game', '{title} is for one player, so it has no live game.', { title: game.title });
  const name = parseName(form.name ?? '');
  if (!name.ok) return name;
  const seat = sidesOf(game).indexOf(side);
  if (seat < 0)
    return refuse('no-such-seat', '{title} has no seat that moves {side}.', {
      title: game.title,
      side: quote(side),
    });
  const read = await readOptions(game, form.options ?? {});
  const options = read.ok ? resolveOptions(game, read.value) : read;
  if (!options.ok) return options;
  const time = typedTime.trim() === '' ? ok(undefined) : parseTimeControl(typedTime);
  if (!time.ok) return time;
  const setup = { game: game.id, options: options.value, seat, time: time.value, balanced };
  return ok({ name: name.value, setup });
}
