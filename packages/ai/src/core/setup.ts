import {
  formatTimeControl,
  games,
  Match,
  ok,
  parseTimeControl,
  refuse,
  resolveOptions,
  soleSeat,
  unwrap,
} from '@parlour/engine';
import type { Game, GameId, OptionValues, Player, Result, TimeControl } from '@parlour/engine';
import { createSave, withClock, type Save } from '@parlour/engine/saves';
import type { Level, Step } from './brain.ts';
import { AUTO, autoLevel, isAuto, nextLevel, startingStep } from './levels.ts';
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

/** From a set-up position, the same players with a lone person, or else the computer, on the side to move. Any other game stays as it is. */
export function seatedFirst(setup: Setup, first: Player['kind'] = 'person'): Setup {
  const game: Game = games[setup.game];
  if (!isSetUp(setup)) return setup;
  const { status } = Match.start(game, { options: setup.options, seed: 0 }).playForced();
  if (status.over || soleSeat(setup.players) === undefined || setup.players[status.turn]?.kind === first)
    return setup;
  return { ...setup, players: setup.players.toReversed() };
}

/** The match that a set-up begins with. */
export function startMatch({ game, options }: Setup, seed?: number): Match {
  return Match.start(games[game] as Game, { options, ...(seed !== undefined && { seed }) });
}

/** The save of a new game. `auto` is given its step here, so that it cannot change strength during the game. */
export function saveFor({ players, time, held }: Setup, match: Match, step: Step | undefined): Save {
  const seated = players.map((player) =>
    step && player.kind === 'computer' && player.level === AUTO.id
      ? { ...player, level: autoLevel(step).id }
      : player,
  );
  return { ...withClock(createSave(match, seated), time), ...(held && { held }) };
}

/** Deals a new game, knowing nothing of the person: `auto` takes a newcomer's step. `dealGame` knows more. */
export function newGame(setup: Setup, seed?: number): Save {
  return saveFor(setup, startMatch(setup, seed), startingStep(setup.game));
}

/** The set-up of another game like this one, against another level if one is given. */
export function rematchOf({ game, seats, options, clock, held }: Save, level?: string): Setup {
  const players = seats.map((player) =>
    player.kind === 'computer'
      ? { ...player, level: level ?? (isAuto(player.level) ? AUTO.id : player.level) }
      : player,
  );
  return { game, players, options: unwrap(resolveOptions(games[game] as Game, options)), time: clock, held };
}

/** The level to offer after a game, if a lone person beat the computer and there is a stronger one. */
export function strongerLevel({ game, seats, outcome }: Save): Level | undefined {
  const opponent = seats.find((player) => player.kind === 'computer');
  const hasWon = outcome?.verdicts[soleSeat(seats) ?? -1] === 'win';
  return hasWon && opponent ? nextLevel(game, opponent.level) : undefined;
}
