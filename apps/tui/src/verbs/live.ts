import { multiplayerGames, readInvitation, usualSeats, withSeat } from '@parlour/client/live';
import { oneOf, t } from '@parlour/engine';
import { formatTimeControl, parseName } from '@parlour/engine/internal';
import {
  isEventLink,
  isSeatsLink,
  ME,
  OPEN,
  parseEventLink,
  parseServerUrl,
  parseRoomLink,
} from '@parlour/online/internal';
import {
  chooseGame,
  chooseLevel,
  chooseOptions,
  chooseTime,
  DAYS_FLAG,
  openingFlags,
  optionFlags,
  TIME_FLAG,
} from '../args/choices.ts';
import type { Call, Command, Flag } from '../args/command.ts';
import { chooseProgram, listedSeats, PROGRAM_NOTE, TIMEOUT_FLAG } from '../args/programs.ts';
import { checkSeatCount, refuseTogether } from '../args/seats.ts';
import { gameOf, games } from '../games/installed.ts';
import { badCall, orFail } from '../io/command-error.ts';
import { print } from '../io/output.ts';
import type { SeatComputer } from '../live/computer-seat.ts';
import { liveGamesIn, preferOwnSeat, type LiveRequest } from '../live/rooms.ts';
import { openLibrary } from '../storage/home.ts';
import { MODE_FLAGS, plainSettings } from './mode.ts';

const INVITABLE = multiplayerGames(games);
const NAME_FLAG: Flag = { name: 'name', value: 'N', help: 'Your name.' };
const SERVER_FLAG: Flag = { name: 'server', value: 'URL', help: 'The address that "parlour serve" gave.' };
const LINK_NOTE = "LINK is an invitation's link, or its short code with --server, or an event's link.";

/** Goes to a live room in whichever mode suits the call and the terminal. */
export async function launchLive(call: Call, asked: LiveRequest): Promise<void> {
  // Nobody is at the keyboard of a computer's seat, so it needs no screen.
  const settings = plainSettings(call, asked.computer !== undefined);
  const library = openLibrary();
  const request = orFail(await preferOwnSeat(asked, library));
  if (!settings) return (await import('../screens/start.ts')).openLiveScreen(request);
  return (await import('../plain/live.ts')).playLive(request, library, settings, (game) =>
    gameOf(game).plain(),
  );
}

function chooseName(call: Call): string {
  return orFail(parseName(call.text('name') ?? ''), badCall);
}

/** What `--level` seats in the person's place. A level is checked once the game is known. */
export function chooseComputer(call: Call): SeatComputer | undefined {
  const typed = call.text('level');
  if (typed?.trim() === '') throw badCall(t('--level needs a value, as in --level easy.'));
  return typed === undefined ? undefined : (chooseProgram(call, typed) ?? typed);
}

/** Joins or watches whichever a link leads to: a room or an event. */
async function launchLink(call: Call, kind: 'join' | 'watch'): Promise<void> {
  const [name, computer] = [chooseName(call), chooseComputer(call)];
  if (!isEventLink(call.operand())) {
    const address = orFail(parseRoomLink(call.operand(), call.text('server')));
    return launchLive(call, { kind, address, name, computer });
  }
  const visit = { kind, address: orFail(parseEventLink(call.operand())), name: name || undefined, computer };
  const settings = plainSettings(call, computer !== undefined);
  if (!settings) {
    const entrance = {
      address: visit.address,
      name: visit.name,
      isJoining: kind === 'join',
      isWatching: kind === 'watch',
    };
    return (await import('../screens/start.ts')).openLiveScreen({ kind: 'event', ...entrance });
  }
  return (await import('../plain/event.ts')).playEvent(visit, openLibrary(), settings);
}

export const invite: Command = {
  operands: ['GAME'],
  flags: [
    SERVER_FLAG,
    NAME_FLAG,
    { name: 'second', help: 'Take the second seat.' },
    { name: 'seats', value: 'A,B', help: 'Each seat as "me", "open" or a level. With no "me", you watch.' },
    TIMEOUT_FLAG,
    TIME_FLAG,
    DAYS_FLAG,
    ...MODE_FLAGS,
    ...INVITABLE.flatMap(optionFlags),
    ...INVITABLE.flatMap(openingFlags),
  ],
  notes: [
    `GAME is ${oneOf(INVITABLE.map(({ id }) => id))}. Your friend opens the link in a browser, or gives it to "parlour join".`,
  ],
  examples: [
    'parlour invite othello --server http://192.168.1.20:4173 --name Ann --time 5+3',
    'parlour invite ./hearts.ts --server http://192.168.1.20:4173 --seats me,open,easy',
  ],

  async run(call) {
    const game = chooseGame(call.operand());
    const options = await chooseOptions(call, game);
    refuseTogether(call, 'seats', ['second']);
    const seats = listedSeats(call) ?? withSeat(usualSeats(game, options), Number(call.has('second')), ME);
    checkSeatCount(call, game, options, seats.length);
    const calls = seats.map((who) => chooseProgram(call, who));
    const programs = calls.flatMap((each, seat) => (each ? [{ seat, call: each }] : []));
    const time = chooseTime(call);
    const form = {
      game: game.id,
      name: call.text('name'),
      seats: seats.map((who, seat) => (calls[seat] ? OPEN : chooseLevel(game, who, ME, OPEN))),
      time: time && formatTimeControl(time),
      options,
      balanced: call.choice('opening', ['balanced']) !== undefined,
    };
    const invitation = orFail(await readInvitation(games, form), badCall);
    const server = orFail(parseServerUrl(call.text('server') ?? call.missing('server')), badCall);
    await launchLive(call, { kind: 'invite', server, programs, ...invitation });
  },
};

async function takeSeats(link: string): Promise<void> {
  const arrival = orFail(await liveGamesIn(openLibrary()).takeIn(link));
  print(arrival, t('"parlour history --live" lists those that go on.'));
}

export const join: Command = {
  operands: ['LINK'],
  joinsWords: true,
  flags: [
    NAME_FLAG,
    { name: 'level', value: 'L', help: 'Let the computer, or a program, play the seat from here.' },
    TIMEOUT_FLAG,
    SERVER_FLAG,
    ...MODE_FLAGS,
  ],
  notes: [
    `${LINK_NOTE} If this device has a seat there you return to it, and if no seat is free you watch.`,
    'A link from "parlour seats" gives this device all of the games in it.',
    PROGRAM_NOTE,
  ],
  examples: ['parlour join "http://192.168.1.20:4173/#/live/K7QM-2XBD" --name Bob'],
  run: (call) => (isSeatsLink(call.operand()) ? takeSeats(call.operand()) : launchLink(call, 'join')),
};

export const watch: Command = {
  operands: ['LINK'],
  joinsWords: true,
  flags: [SERVER_FLAG, ...MODE_FLAGS],
  notes: [LINK_NOTE],
  examples: ['parlour watch K7QM-2XBD --server http://192.168.1.20:4173'],
  run: (call) => launchLink(call, 'watch'),
};
