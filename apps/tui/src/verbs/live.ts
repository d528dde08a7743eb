import { multiplayerGames, readInvitation } from '@parlour/client/live';
import { oneOf, parseName } from '@parlour/engine';
import { parseRoomLink, parseServerUrl, type RoomAddress } from '@parlour/online';
import { chooseGame, chooseOptions, openingFlags, optionFlags, TIME_FLAG } from '../args/choices.ts';
import type { Call, Command, Flag } from '../args/command.ts';
import { gameOf, games } from '../games/installed.ts';
import { badCall, orFail } from '../io/command-error.ts';
import { preferOwnSeat, type LiveRequest } from '../live/rooms.ts';
import { openLibrary } from '../storage/home.ts';
import { MODE_FLAGS, plainSettings } from './mode.ts';

const INVITABLE = multiplayerGames(games);
const NAME_FLAG: Flag = { name: 'name', value: 'N', help: 'Your name.' };
const SERVER_FLAG: Flag = { name: 'server', value: 'URL', help: 'The address that "parlour serve" gave.' };
const LINK_NOTE = "LINK is an invitation's link, or its short code with --server.";

/** Goes to a live room in whichever mode suits the call and the terminal. */
export async function launchLive(call: Call, asked: LiveRequest): Promise<void> {
  const settings = plainSettings(call);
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

function chooseAddress(call: Call): RoomAddress {
  return orFail(parseRoomLink(call.operand(), call.text('server')));
}

export const invite: Command = {
  operands: ['GAME'],
  flags: [
    SERVER_FLAG,
    NAME_FLAG,
    { name: 'second', help: 'Take the second seat.' },
    TIME_FLAG,
    ...MODE_FLAGS,
    ...INVITABLE.flatMap(optionFlags),
    ...INVITABLE.flatMap(openingFlags),
  ],
  notes: [
    `GAME is ${oneOf(INVITABLE.map(({ id }) => id))}. Your friend opens the link in a browser, or gives it to "parlour join".`,
  ],
  examples: ['parlour invite othello --server http://192.168.1.20:4173 --name Ann --time 5+3'],

  async run(call) {
    const game = chooseGame(call.operand());
    const form = {
      game: game.id,
      name: call.text('name'),
      side: call.has('second') ? 'second' : 'first',
      time: call.text('time'),
      options: await chooseOptions(call, game),
      balanced: call.choice('opening', ['balanced']) !== undefined,
    };
    const invitation = orFail(await readInvitation(games, form), badCall);
    const server = orFail(parseServerUrl(call.text('server') ?? call.missing('server')), badCall);
    await launchLive(call, { kind: 'invite', server, ...invitation });
  },
};

export const join: Command = {
  operands: ['LINK'],
  joinsWords: true,
  flags: [NAME_FLAG, SERVER_FLAG, ...MODE_FLAGS],
  notes: [`${LINK_NOTE} If this device has a seat there you return to it, and if no seat is free you watch.`],
  examples: ['parlour join "http://192.168.1.20:4173/#/live/K7QM-2XBD" --name Bob'],
  run: (call) => launchLive(call, { kind: 'join', address: chooseAddress(call), name: chooseName(call) }),
};

export const watch: Command = {
  operands: ['LINK'],
  joinsWords: true,
  flags: [SERVER_FLAG, ...MODE_FLAGS],
  notes: [LINK_NOTE],
  examples: ['parlour watch K7QM-2XBD --server http://192.168.1.20:4173'],
  run: (call) => launchLive(call, { kind: 'watch', address: chooseAddress(call) }),
};
