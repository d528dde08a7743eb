import type { Game, OptionSpec, OptionValues } from './game.ts';
import { msg, t } from './message.ts';
import { ok, refuse, type Result } from './result.ts';

type CountSpec = Extract<OptionSpec, { kind: 'integer' }>;

/** The option of a game for a varying number: `options: { players: playerCount(3, 5) }`. `seats` names all five. */
export function playerCount(min: number, max: number, usual: number = min): CountSpec {
  const [label, help] = [msg('Players'), msg('How many play.')];
  return { kind: 'integer', countsSeats: true, label, help, min, max, default: usual };
}

/** The name of the option that {@link playerCount} made, if the game has one. */
export function seatOption({ options }: Game): string | undefined {
  return Object.entries(options).find(([, spec]) => spec.kind === 'integer' && spec.countsSeats)?.[0];
}

/** Each number of players that a game is for, from the fewest. */
export function seatCounts(game: Game): number[] {
  const spec = game.options[seatOption(game) ?? ''];
  if (spec?.kind !== 'integer') return [game.seats.length];
  return Array.from({ length: spec.max - spec.min + 1 }, (_, index) => spec.min + index);
}

/** What each seat that is in play under these options is called. */
export function seatsOf(game: Game, options: Partial<OptionValues> = {}): readonly string[] {
  const name = seatOption(game);
  return name ? game.seats.slice(0, Number(options[name] ?? game.options[name]?.default)) : game.seats;
}

/** These options for a game of `count` players, or why the game is not for that many. */
export function withSeatCount<Options extends Partial<OptionValues>>(
  game: Game,
  options: Options,
  count: number,
): Result<Options, 'bad-seats'> {
  const counts = seatCounts(game);
  const name = seatOption(game);
  if (counts.includes(count)) return ok(name ? { ...options, [name]: count } : options);
  const values = { title: t(game.title), min: Math.min(...counts), max: Math.max(...counts), count };
  return counts.length > 1
    ? refuse('bad-seats', '{title} is for {min} to {max} players, not {count}.', values)
    : refuse(
        'bad-seats',
        '{title} is for {min, plural, one {# player} other {# players}}, not {count}.',
        values,
      );
}
