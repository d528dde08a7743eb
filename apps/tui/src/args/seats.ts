import type { GamePlugin } from '@parlour/ai';
import { AUTO } from '@parlour/ai/internal';
import { defaultLevel, HUMAN, resolveSeats, seatsAgainst } from '@parlour/client';
import { countOf, seatOption, seatsOf, withSeatCount, type OptionValues, type Player } from '@parlour/engine';
import { badCall, orFail } from '../io/command-error.ts';
import { chooseLevel } from './choices.ts';
import type { Call, Flag } from './command.ts';

export const SEAT_FLAGS: readonly Flag[] = [
  {
    name: 'level',
    value: 'L',
    help: "The computer's level. With a ladder, auto is the step that suits you.",
  },
  { name: 'second', help: 'Let the computer move first.' },
  { name: 'friend', help: 'Seat two people.' },
  { name: 'names', value: 'A,B', help: "The people's names, in the order of their seats." },
  { name: 'seats', value: 'A,B', help: 'Each seat as "human" or a level. Two levels play each other.' },
];

export function refuseTogether(call: Call, flag: string, others: readonly string[]): void {
  const other = others.find((each) => call.has(each));
  if (call.has(flag) && other) throw badCall(`--${flag} cannot go with --${other}: both say who sits where.`);
}

/** The options for this many players, unless the game is not for so many or a flag gives another number. */
export function checkSeatCount(
  call: Call,
  game: GamePlugin,
  options: OptionValues,
  count: number,
): OptionValues {
  const flag = seatOption(game) ?? '';
  if (call.has(flag) && seatsOf(game, options).length !== count)
    throw badCall(`--${flag} is ${seatsOf(game, options).length}, but ${count} players are named.`);
  return orFail(withSeatCount(game, options, count), badCall);
}

function choosePlayers(call: Call, game: GamePlugin): string[] {
  const needsTwo = ['level', 'second', 'friend'].find((flag) => call.has(flag));
  if (game.seats.length < 2 && needsTwo)
    throw badCall(`${game.title} is for one player, so it takes no --${needsTwo}.`);
  refuseTogether(call, 'seats', ['level', 'second', 'friend']);
  refuseTogether(call, 'friend', ['level', 'second']);

  const auto = game.steps ? [AUTO.id] : [];
  const seats = call.text('seats');
  if (seats !== undefined) return seats.split(',').map((seat) => chooseLevel(game, seat, ...auto, HUMAN));
  const typed = call.text('level');
  const level = typed === undefined ? defaultLevel(game) : chooseLevel(game, typed, ...auto);
  const players = seatsAgainst(game, call.has('friend') ? HUMAN : level).map(({ player }) => player);
  return call.has('second') ? players.reverse() : players;
}

/** The players that a call's flags seat at a game. */
export function chooseSeats(call: Call, game: GamePlugin): Player[] {
  const players = choosePlayers(call, game);
  const names = call.text('names')?.split(',') ?? [];
  if (names.length > players.length) {
    throw badCall(
      `--names gives ${names.length} names, but there ${players.length === 1 ? 'is' : 'are'} only ${countOf(players.length, 'seat')}.`,
    );
  }
  // A name for every seat goes by seat. Fewer go to the people in turn.
  const bySeat = names.length === players.length;
  const choices = players.map((player) => ({
    player,
    name: bySeat || player === HUMAN ? names.shift() : undefined,
  }));
  return orFail(resolveSeats(game, choices), badCall);
}
