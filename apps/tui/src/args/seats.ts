import { AUTO, defaultSeats, resolveSeats, stepsOf } from '@parlour/ai';
import { countOf, games, type GameId, type Player } from '@parlour/engine';
import { badCall, orFail } from '../io/command-error.ts';
import { chooseLevel } from './choices.ts';
import type { Call, Flag } from './command.ts';

const HUMAN = 'human';

export const SEAT_FLAGS: readonly Flag[] = [
  { name: 'level', value: 'L', help: "The computer's level. In Othello, auto is the step that suits you." },
  { name: 'second', help: 'Let the computer move first.' },
  { name: 'friend', help: 'Seat two people.' },
  { name: 'names', value: 'A,B', help: "The people's names, in the order of their seats." },
  { name: 'seats', value: 'A,B', help: 'Each seat as "human" or a level. Two levels play each other.' },
];

function refuseTogether(call: Call, flag: string, others: readonly string[]): void {
  const other = others.find((each) => call.has(each));
  if (call.has(flag) && other) throw badCall(`--${flag} cannot go with --${other}: both say who sits where.`);
}

function choosePlayers(call: Call, game: GameId): string[] {
  const usual = defaultSeats(game).map(({ player }) => player);
  const needsTwo = ['level', 'second', 'friend'].find((flag) => call.has(flag));
  if (usual.length < 2 && needsTwo)
    throw badCall(`${games[game].title} is for one player, so it takes no --${needsTwo}.`);
  refuseTogether(call, 'seats', ['level', 'second', 'friend']);
  refuseTogether(call, 'friend', ['level', 'second']);

  const auto = stepsOf(game).length > 0 ? [AUTO.id] : [];
  const seats = call.text('seats');
  if (seats !== undefined) return seats.split(',').map((seat) => chooseLevel(game, seat, ...auto, HUMAN));
  if (call.has('friend')) return usual.map(() => HUMAN);
  const level = call.text('level');
  const players = usual.map((player) =>
    player === HUMAN || level === undefined ? player : chooseLevel(game, level, ...auto),
  );
  return call.has('second') ? players.reverse() : players;
}

/** The players that a call's flags seat at a game. */
export function chooseSeats(call: Call, game: GameId): Player[] {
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
