import type { GamePlugin } from '@parlour/ai';
import { AUTO } from '@parlour/ai/internal';
import { defaultLevel, HUMAN, resolveSeats, seatsAgainst } from '@parlour/client';
import { t, type OptionValues, type Player } from '@parlour/engine';
import { seatOption, seatsOf, withSeatCount } from '@parlour/engine/internal';
import { badCall, orFail } from '../io/command-error.ts';
import { programLevel, type Programs } from '../programs/program-seats.ts';
import { chooseLevel } from './choices.ts';
import type { Call, Flag } from './command.ts';
import { chooseProgram, listedSeats, TIMEOUT_FLAG } from './programs.ts';

export const SEAT_FLAGS: readonly Flag[] = [
  {
    name: 'level',
    value: 'L',
    help: "The computer's level. With a ladder, auto is the step that suits you.",
  },
  { name: 'second', help: 'Let the computer move first.' },
  { name: 'friend', help: 'Seat two people.' },
  { name: 'names', value: 'A,B', help: "The people's names, in the order of their seats." },
  { name: 'seats', value: 'A,B', help: 'Each seat as "human" or a level. As many play as are named.' },
  TIMEOUT_FLAG,
];

export function refuseTogether(call: Call, flag: string, others: readonly string[]): void {
  const other = others.find((each) => call.has(each));
  if (call.has(flag) && other)
    throw badCall(t('--{flag} cannot go with --{other}: both say who sits where.', { flag, other }));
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
    throw badCall(
      t('--{flag} is {seats}, but {count} players are named.', {
        flag,
        seats: seatsOf(game, options).length,
        count,
      }),
    );
  return orFail(withSeatCount(game, options, count), badCall);
}

/** Each seat as it was typed, or as the flags that are short for `--seats` have it. */
function typedSeats(call: Call, game: GamePlugin, options: OptionValues): string[] {
  const needsTwo = ['level', 'second', 'friend'].find((flag) => call.has(flag));
  if (game.seats.length < 2 && needsTwo)
    throw badCall(
      t('{title} is for one player, so it takes no --{flag}.', { title: t(game.title), flag: needsTwo }),
    );
  refuseTogether(call, 'seats', ['level', 'second', 'friend']);
  refuseTogether(call, 'friend', ['level', 'second']);

  const opponent = call.has('friend') ? HUMAN : (call.text('level') ?? defaultLevel(game));
  const usual = seatsAgainst(game, opponent, options).map(({ player }) => player);
  return listedSeats(call) ?? (call.has('second') ? usual.with(0, opponent ?? HUMAN).with(1, HUMAN) : usual);
}

/** Who a call's flags seat at a game. */
export interface Seating {
  readonly players: readonly Player[];
  /** The options that were given, for that many players. */
  readonly options: OptionValues;
  readonly programs: Programs;
}

export function chooseSeats(call: Call, game: GamePlugin, given: OptionValues): Seating {
  const typed = typedSeats(call, game, given);
  const options = checkSeatCount(call, game, given, typed.length);
  const words = [...(game.steps ? [AUTO.id] : []), ...(call.has('level') ? [] : [HUMAN])];
  const programs = new Map<string, Programs[string]>();
  const players = typed.map((each) => {
    const program = chooseProgram(call, each);
    if (!program) return each === HUMAN ? each : chooseLevel(game, each, ...words);
    const level = programLevel(programs.size);
    programs.set(level, program);
    return level;
  });
  const names = call.text('names')?.split(',') ?? [];
  if (names.length > players.length) {
    throw badCall(
      t(
        '--names gives {names} names, but there {seats, plural, one {is only # seat} other {are only # seats}}.',
        { names: names.length, seats: players.length },
      ),
    );
  }
  // A name for every seat goes by seat. Fewer go to the people in turn.
  const bySeat = names.length === players.length;
  const choices = players.map((player) => ({
    player,
    name: bySeat || player === HUMAN ? names.shift() : undefined,
  }));
  const levels = [...(game.levels ?? []), ...Array.from(programs.keys(), (id) => ({ id, description: '' }))];
  const seated = orFail(resolveSeats({ ...game, levels }, choices), badCall);
  return { players: seated, options, programs: Object.fromEntries(programs) };
}
