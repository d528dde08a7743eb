import {
  formatTimeControl,
  games,
  Match,
  ok,
  parseTimeControl,
  resolveOptions,
  soleSeat,
  unwrap,
} from '@parlour/engine';
import type { Game, GameId, OptionValues, Player, Result, TimeControl } from '@parlour/engine';
import { createSave, withClock, type Save } from '@parlour/engine/saves';
import type { Level } from './brain.ts';
import { nextLevel } from './levels.ts';
import { defaultSeats, resolveSeats, type SeatChoice } from './seats.ts';

/** What a form holds before a game begins. It is plain data, so an app can remember it. */
export interface SetupChoices {
  readonly seats: readonly SeatChoice[];
  /** As they were chosen, before one option has forced another. */
  readonly options: OptionValues;
  /** A clock such as `5+3`, or nothing for none. */
  readonly time?: string;
}

/** Choices that have been checked. */
export interface Setup {
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  /** The seats that this device holds, if not every person's. */
  readonly held?: Save['held'];
}

/** Checks what a form or an earlier visit chose. */
export function resolveSetup(game: GameId, choices: SetupChoices): Result<Setup> {
  const players = resolveSeats(game, choices.seats);
  if (!players.ok) return players;
  const options = resolveOptions(games[game] as Game, choices.options);
  if (!options.ok) return options;
  const time = choices.time?.trim() ? parseTimeControl(choices.time) : ok(undefined);
  return time.ok ? ok({ game, players: players.value, options: options.value, time: time.value }) : time;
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
export function recallChoices(game: GameId, remembered: unknown): SetupChoices {
  const seats = defaultSeats(game).map(({ player }, seat) => {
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
  const parts = [{ seats }, { options: Object.fromEntries(options) }, { time: textOf(remembered, 'time') }];
  const usual: SetupChoices = { seats: defaultSeats(game), options: {} };
  const sound = parts.filter((part) => resolveSetup(game, { ...usual, ...part }).ok);
  return lastingChoices(
    game,
    sound.reduce<SetupChoices>((choices, part) => ({ ...choices, ...part }), usual),
  );
}

/** The reverse of {@link resolveSetup}. */
export function choicesOf({ players, options, time }: Setup): SetupChoices {
  const seats = players.map((player) =>
    player.kind === 'person' ? { player: 'human', name: player.name } : { player: player.level },
  );
  return { seats, options, time: time && formatTimeControl(time) };
}

/** From a set-up position, the same players with a lone person, or else the computer, on the side to move. Any other game stays as it is. */
export function seatedFirst(setup: Setup, first: Player['kind'] = 'person'): Setup {
  const game: Game = games[setup.game];
  const isSetUp = Object.entries(game.options).some(
    ([name, { kind }]) => kind === 'text' && setup.options[name],
  );
  if (!isSetUp) return setup;
  const { status } = Match.start(game, { options: setup.options, seed: 0 }).playForced();
  if (status.over || soleSeat(setup.players) === undefined || setup.players[status.turn]?.kind === first)
    return setup;
  return { ...setup, players: setup.players.toReversed() };
}

/** Deals a new game. */
export function newGame({ game, players, options, time, held }: Setup, seed?: number): Save {
  const match = Match.start(games[game] as Game, { options, ...(seed !== undefined && { seed }) });
  return { ...withClock(createSave(match, players), time), ...(held && { held }) };
}

/** The set-up of another game like this one, against another level if one is given. */
export function rematchOf({ game, seats, options, clock, held }: Save, level?: string): Setup {
  const players = seats.map((player) =>
    level && player.kind === 'computer' ? { ...player, level } : player,
  );
  return { game, players, options: unwrap(resolveOptions(games[game] as Game, options)), time: clock, held };
}

/** The level to offer after a game, if a lone person beat the computer and there is a stronger one. */
export function strongerLevel({ game, seats, outcome }: Save): Level | undefined {
  const opponent = seats.find((player) => player.kind === 'computer');
  const hasWon = outcome?.verdicts[soleSeat(seats) ?? -1] === 'win';
  return hasWon && opponent ? nextLevel(game, opponent.level) : undefined;
}
