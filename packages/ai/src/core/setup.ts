import { formatTimeControl, games, ok, parseTimeControl, refuse, resolveOptions } from '@parlour/engine';
import type { Game, GameId, OptionValues, Player, Result, TimeControl } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { defaultSeats, resolveSeats, type SeatChoice } from './seats.ts';

/** What a form holds before a game begins. It is plain data, so an app can remember it. */
export interface SetupChoices {
  readonly seats: readonly SeatChoice[];
  /** As they were chosen, before one option has forced another. */
  readonly options: OptionValues;
  /** A clock such as `5+3`, or nothing for none. */
  readonly time?: string;
  /** `balanced` starts after some random moves that leave the game even. */
  readonly opening?: 'balanced' | undefined;
}

/** Choices that have been checked. */
export interface Setup {
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  /** The seats that this device holds, if not every person's. */
  readonly held?: Save['held'];
  /** Only `dealGame` plays it. */
  readonly opening?: 'balanced' | undefined;
}

/** Whether a game can start from a balanced opening. */
export function hasOpenings(game: GameId): boolean {
  return game === 'othello';
}

/** Whether a game starts from a position that someone has set up. */
export function isSetUp({ game, options }: Pick<Setup, 'game' | 'options'>): boolean {
  return Object.entries((games[game] as Game).options).some(
    ([name, { kind }]) => kind === 'text' && options[name],
  );
}

/** Checks that a set-up can begin with the opening that it asks for. */
export function checkOpening(setup: Setup): Result<Setup, 'bad-option'> {
  if (!setup.opening) return ok(setup);
  if (!hasOpenings(setup.game))
    return refuse('bad-option', `${games[setup.game].title} has no balanced openings.`);
  return isSetUp(setup)
    ? refuse(
        'bad-option',
        'A balanced opening cannot go with a set-up position: both say how the game starts.',
      )
    : ok(setup);
}

/** Checks what a form or an earlier visit chose. */
export function resolveSetup(game: GameId, choices: SetupChoices): Result<Setup> {
  const players = resolveSeats(game, choices.seats);
  if (!players.ok) return players;
  const options = resolveOptions(games[game] as Game, choices.options);
  if (!options.ok) return options;
  const time = choices.time?.trim() ? parseTimeControl(choices.time) : ok(undefined);
  if (!time.ok) return time;
  const { opening } = choices;
  return checkOpening({
    game,
    players: players.value,
    options: options.value,
    time: time.value,
    ...(opening && { opening }),
  });
}

/** Choices as they are worth remembering. A text option, such as a set-up position, is for one game only. */
export function lastingChoices(game: GameId, choices: SetupChoices): SetupChoices {
  const specs = (games[game] as Game).options;
  const options = Object.entries(choices.options).filter(
    ([name]) => specs[name] && specs[name].kind !== 'text',
  );
  return { ...choices, options: Object.fromEntries(options) };
}

function fieldOf(data: unknown, name: string): unknown {
  return typeof data === 'object' && data !== null ? Reflect.get(data, name) : undefined;
}

function textOf(data: unknown, name: string): string {
  const value = fieldOf(data, name);
  return typeof value === 'string' ? value : '';
}

/** The choices that an app remembered, unchecked. Each part that no longer makes sense is the usual one instead. */
export function recallChoices(
  game: GameId,
  remembered: unknown,
  usualSeats: readonly SeatChoice[] = defaultSeats(game),
): SetupChoices {
  const seats = usualSeats.map(({ player }, seat) => {
    const choice = fieldOf(fieldOf(remembered, 'seats'), String(seat));
    return { player: textOf(choice, 'player') || player, name: textOf(choice, 'name') };
  });
  const options = Object.entries((games[game] as Game).options).map(
    ([name, spec]): [string, OptionValues[string]] => {
      const value = fieldOf(fieldOf(remembered, 'options'), name);
      const isValue = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
      return [name, isValue ? value : spec.default];
    },
  );
  const parts: Partial<SetupChoices>[] = [
    { seats },
    { options: Object.fromEntries(options) },
    { time: textOf(remembered, 'time') },
    textOf(remembered, 'opening') === 'balanced' ? { opening: 'balanced' } : {},
  ];
  const usual: SetupChoices = { seats: usualSeats, options: {} };
  const sound = parts.filter((part) => resolveSetup(game, { ...usual, ...part }).ok);
  return lastingChoices(
    game,
    sound.reduce<SetupChoices>((choices, part) => ({ ...choices, ...part }), usual),
  );
}

/** The reverse of {@link resolveSetup}. */
export function choicesOf({ players, options, time, opening }: Setup): SetupChoices {
  const seats = players.map((player) =>
    player.kind === 'person' ? { player: 'human', name: player.name } : { player: player.level },
  );
  return { seats, options, time: time && formatTimeControl(time), ...(opening && { opening }) };
}
