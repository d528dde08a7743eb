import type { GamePlugin, Setup } from '@parlour/ai';
import { checkOpening, positionOption } from '@parlour/ai/internal';
import { ok, resolveOptions, unwrap, type OptionValues, type Result } from '@parlour/engine';
import {
  formatTimeControl,
  parseTimeControl,
  seatCounts,
  seatOption,
  withSeatCount,
} from '@parlour/engine/internal';
import { HUMAN, resized, resolveSeats, seatsAgainst, suggestedLevel, type SeatChoice } from './seats.ts';
import { asRecord } from './settings.ts';

/** What a form holds before a game begins. It is plain data, so an app can remember it. */
export interface SetupChoices {
  /** How many there are is the number of players. */
  readonly seats: readonly SeatChoice[];
  /** As they were chosen, before one option has forced another. */
  readonly options: OptionValues;
  /** A clock such as `5+3`, or nothing for none. */
  readonly time?: string;
  readonly opening?: Setup['opening'];
}

/** Where an app keeps what each game was last started with. */
export interface SetupMemory {
  recall(game: string): unknown;
  remember(game: string, choices: SetupChoices): void;
}

/** Checks what a form or an earlier visit chose. */
export function resolveSetup(game: GamePlugin, choices: SetupChoices): Result<Setup> {
  const players = resolveSeats(game, choices.seats);
  if (!players.ok) return players;
  const options = resolveOptions(game, unwrap(withSeatCount(game, choices.options, choices.seats.length)));
  if (!options.ok) return options;
  const time = choices.time?.trim() ? parseTimeControl(choices.time) : ok(undefined);
  if (!time.ok) return time;
  const { opening } = choices;
  return checkOpening({ game, players: players.value, options: options.value, time: time.value, opening });
}

/** The reverse of {@link resolveSetup}. */
export function choicesOf({ players, options, time, opening }: Setup): SetupChoices {
  const seats = players.map((player) =>
    player.kind === 'person' ? { player: HUMAN, name: player.name } : { player: player.level },
  );
  return { seats, options, time: time && formatTimeControl(time), opening };
}

/** A set-up position is for one game only, and the seats tell the number of players, so neither is remembered. */
function lastingOptions(game: GamePlugin, options: Readonly<Record<string, unknown>>): OptionValues {
  const names = Object.keys(game.options).filter(
    (name) => name in options && name !== positionOption(game) && name !== seatOption(game),
  );
  // The caller checks the values.
  return Object.fromEntries(names.map((name) => [name, options[name]])) as OptionValues;
}

export function rememberChoices(memory: SetupMemory, game: GamePlugin, choices: SetupChoices): void {
  memory.remember(game.id, { ...choices, options: lastingOptions(game, choices.options) });
}

/** Version 1 of the terminal's settings holds a form's lines side by side: `seat 0`, `name 0` and each option. */
function unflatten(
  game: GamePlugin,
  stored: Readonly<Record<string, unknown>>,
): Readonly<Record<string, unknown>> {
  if (!('seat 0' in stored)) return stored;
  const seats = game.seats.map((_, seat) => {
    const player = stored[`seat ${seat}`];
    return { player: player === 'person' ? HUMAN : player, name: stored[`name ${seat}`] };
  });
  return { ...stored, seats, options: stored };
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** What a game was last started with. Each part that is missing, or no longer makes sense, suits a newcomer instead. */
export function recallChoices(memory: SetupMemory, game: GamePlugin): SetupChoices {
  const stored = unflatten(game, asRecord(memory.recall(game.id)));
  const usual: SetupChoices = { seats: seatsAgainst(game, suggestedLevel(game)), options: {} };
  const count =
    seatCounts(game).find((each) => each === (Array.isArray(stored.seats) && stored.seats.length)) ??
    usual.seats.length;
  const seats = resized(usual.seats, count, { player: suggestedLevel(game) ?? HUMAN }).map(
    (offered, seat) => {
      const { player, name } = asRecord(asRecord(stored.seats)[seat]);
      return { player: textOf(player) || offered.player, name: textOf(name) };
    },
  );
  const parts: Partial<SetupChoices>[] = [
    { seats },
    { options: lastingOptions(game, asRecord(stored.options)) },
    { time: textOf(stored.time) },
    stored.opening === 'balanced' ? { opening: 'balanced' } : {},
  ];
  return parts
    .filter((part) => resolveSetup(game, { ...usual, ...part }).ok)
    .reduce<SetupChoices>((choices, part) => ({ ...choices, ...part }), usual);
}
