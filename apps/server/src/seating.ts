import { ok, refuse, resolveOptions } from '@parlour/engine';
import { quote, seatsOf, withSeatCount } from '@parlour/engine/internal';
import type { Game, OptionValues, Result, Seat } from '@parlour/engine';
import type { RoomSetup, Seated } from '@parlour/online/room';
import { computerAt, ME, OPEN } from '@parlour/online/room/internal';
import type { BotSource } from './computer-seats.ts';

/** Who sits where in a new room, under options that give it that many seats. */
interface Seating {
  readonly options: OptionValues;
  readonly hostSeat: Seat | undefined;
  readonly seated?: readonly Seated[];
}

export function readSeating(
  game: Game,
  { seat = 0, seats, options: given = {} }: RoomSetup,
  bots: BotSource | undefined,
): Result<Seating> {
  const { title } = game;
  const counted = seats ? withSeatCount(game, given, seats.length) : ok(given);
  const resolved = counted.ok ? resolveOptions(game, counted.value) : counted;
  if (!resolved.ok) return resolved;
  const options = resolved.value;
  if (!seats) {
    return seat < seatsOf(game, options).length
      ? ok({ options, hostSeat: seat })
      : refuse('no-such-seat', '{title} has no seat {seat}.', { title, seat });
  }

  const seated = seats.flatMap((who, place) => (who === ME || who === OPEN ? [] : [computerAt(place, who)]));
  if (seats.indexOf(ME) !== seats.lastIndexOf(ME) || seated.length === seats.length)
    return refuse('bad-seats', 'A live game needs a person, and its host takes one seat at most.');
  const unknown = seated.find(({ level = '' }) => !bots?.(game, level))?.level;
  return unknown === undefined
    ? ok({ options, hostSeat: seats.includes(ME) ? seats.indexOf(ME) : undefined, seated })
    : refuse('unknown-level', 'This server cannot play {title} at the level {level}.', {
        title,
        level: quote(unknown),
      });
}
