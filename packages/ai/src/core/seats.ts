import { games, ok, parseName, refuse, type GameId, type Player, type Result } from '@parlour/engine';
import { AUTO, defaultLevel, parseLevel, stepsOf } from './levels.ts';

/** One seat as a form or a flag gives it: `human`, a level or `auto`, and the name to use if it is a person. */
export interface SeatChoice {
  readonly player: string;
  readonly name?: string;
}

/** The seats of a new game: a person first, and the default level in any other seat. */
export function defaultSeats(game: GameId): SeatChoice[] {
  const level = defaultLevel(game)?.id ?? 'human';
  return games[game].seats.map((_, seat) => ({ player: seat === 0 ? 'human' : level }));
}

/** The seats that an app offers to a new player: as {@link defaultSeats}, but against `auto` where there is a ladder. */
export function newcomerSeats(game: GameId): SeatChoice[] {
  const hasLadder = stepsOf(game).length > 0;
  return defaultSeats(game).map(({ player }) => ({
    player: hasLadder && player !== 'human' ? AUTO.id : player,
  }));
}

/** Checks the seats that a person chose. */
export function resolveSeats(
  game: GameId,
  choices: readonly SeatChoice[],
): Result<Player[], 'wrong-seats' | 'unknown-level' | 'name-too-long'> {
  const { title, seats } = games[game];
  if (choices.length !== seats.length) {
    return refuse('wrong-seats', `${title} is a game for ${seats.length}, not ${choices.length}.`);
  }
  const players: Player[] = [];
  for (const { player, name = '' } of choices) {
    const level = player === AUTO.id && stepsOf(game).length > 0 ? ok(AUTO) : parseLevel(game, player);
    const chosen = player === 'human' ? parseName(name) : level;
    if (!chosen.ok) return chosen;
    const { value } = chosen;
    players.push(
      typeof value === 'string' ? { kind: 'person', name: value } : { kind: 'computer', level: value.id },
    );
  }
  return ok(players);
}
