import type { GamePlugin, Level } from '@parlour/ai';
import { AUTO, parseLevel } from '@parlour/ai/internal';
import { ok, type OptionValues, type Player, type Result } from '@parlour/engine';
import { parseName, seatsOf, withSeatCount } from '@parlour/engine/internal';

/** Stands where a level would, for a seat that a person takes. */
export const HUMAN = 'human';

/** One seat as a form or a flag gives it: `human`, a level or `auto`, and the name to use if it is a person. */
export interface SeatChoice {
  readonly player: string;
  readonly name?: string;
}

/** The opponents that a game has by name, with `auto` first where it has a ladder. */
export function opponentsOf({ levels = [], steps }: GamePlugin): Level[] {
  return steps ? [AUTO, ...levels] : [...levels];
}

/** The level that a command plays unless it is given another. */
export function defaultLevel({ levels }: GamePlugin): string | undefined {
  return (levels?.find((level) => level.isDefault) ?? levels?.[0])?.id;
}

/** The opponent that a form offers first. */
export function suggestedLevel(game: GamePlugin): string | undefined {
  return game.steps ? AUTO.id : defaultLevel(game);
}

/** A person in the first seat, and this opponent in every other. */
export function seatsAgainst(
  game: GamePlugin,
  opponent: string = HUMAN,
  options?: OptionValues,
): SeatChoice[] {
  return seatsOf(game, options).map((_, seat) => ({ player: seat === 0 ? HUMAN : opponent }));
}

/** The same seats for another number of players. Each new one is as `added` says. */
export function resized<Each>(seats: readonly Each[], count: number, added: Each): Each[] {
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? added);
}

function resolveSeat(game: GamePlugin, { player, name = '' }: SeatChoice): Result<Player> {
  if (player === HUMAN) {
    const parsed = parseName(name);
    return parsed.ok ? ok({ kind: 'person', name: parsed.value }) : parsed;
  }
  const level = player === AUTO.id && game.steps ? ok(AUTO) : parseLevel(game, player);
  return level.ok ? ok({ kind: 'computer', level: level.value.id }) : level;
}

/** Checks the seats that a person chose. */
export function resolveSeats(game: GamePlugin, choices: readonly SeatChoice[]): Result<Player[]> {
  const counted = withSeatCount(game, {}, choices.length);
  if (!counted.ok) return counted;
  const players: Player[] = [];
  for (const choice of choices) {
    const player = resolveSeat(game, choice);
    if (!player.ok) return player;
    players.push(player.value);
  }
  return ok(players);
}
