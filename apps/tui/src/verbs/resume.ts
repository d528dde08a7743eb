import { existsSync } from 'node:fs';
import { t } from '@parlour/engine';
import type { Arrival, Library } from '@parlour/engine/saves';
import { canContinue, describeAbsent, MAX_SAVE_LENGTH } from '@parlour/engine/saves/internal';
import type { RoomAddress } from '@parlour/online';
import type { Call, Command } from '../args/command.ts';
import { chooseProgram, TIMEOUT_FLAG } from '../args/programs.ts';
import { badCall, badInput, orFail } from '../io/command-error.ts';
import { readInput, textOf } from '../io/input.ts';
import { warn } from '../io/output.ts';
import { loadLiveGames } from '../live/load.ts';
import { isProgramLevel } from '../programs/program-seats.ts';
import { isSaveId, openLibrary } from '../storage/home.ts';
import { launch } from './launch.ts';
import { MODE_FLAGS } from './mode.ts';

const MAX_BYTES = 4 * MAX_SAVE_LENGTH;

/** The latest game that can go on, if there is one that was played after a time. */
async function latest(library: Library, after: string): Promise<Arrival | undefined> {
  const { saves, absent, problems } = await library.list();
  for (const { message } of problems) warn(message);
  for (const note of describeAbsent(absent?.filter(canContinue))) warn(note);
  for (const { id } of saves.filter(
    (save) => canContinue(save) && Date.parse(save.updatedAt) >= (Date.parse(after) || 0),
  )) {
    const save = await library.get(id);
    if (save.ok) return { save: save.value, notice: undefined };
    warn(save.error.message);
  }
  return undefined;
}

async function given(library: Library, operand: string): Promise<Arrival> {
  if (isSaveId(operand) && !existsSync(operand)) {
    const save = await library.get(operand);
    if (save.ok || save.error.code !== 'not-found') return { save: orFail(save), notice: undefined };
  }
  const input = await readInput(operand, MAX_BYTES);
  const text = textOf(input);
  if (text.trim() === '') throw badInput(t('There is nothing in {name}.', { name: input.name }));
  if (text.includes('"parlour-export"'))
    throw badInput(t('That is an export of many games: use "parlour import".'));
  const received = await library.takeIn(text);
  if (received.ok) return received.value;
  const { message } = received.error;
  throw badInput(
    input.path === undefined
      ? message
      : t('Cannot open {name}. {cause}', { name: input.name, cause: message }),
  );
}

/** A save holds no command, so a program plays on only if this call names it again. */
function goOn(call: Call, library: Library, arrival: Arrival): Promise<void> {
  const typed = call.text('level');
  if (typed === undefined) return launch(call, library, arrival);
  const program = chooseProgram(call, typed);
  const levels = arrival.save.seats.flatMap((player) =>
    player.kind === 'computer' && isProgramLevel(player.level) ? [player.level] : [],
  );
  if (!program || levels.length === 0)
    throw badCall(t('Here, --level is run:COMMAND, for a game that a program was playing.'));
  return launch(call, library, {
    ...arrival,
    programs: Object.fromEntries(levels.map((level) => [level, program])),
  });
}

async function returnTo(call: Call, linkOrSeat: string | RoomAddress): Promise<void> {
  if (call.has('level')) throw badCall(t('For a live game, give --level to "parlour join".'));
  const [{ launchLive }, { parseRoomLink, parseServerUrl }] = await Promise.all([
    import('./live.ts'),
    import('@parlour/online/internal'),
  ]);
  const address = typeof linkOrSeat === 'string' ? orFail(parseRoomLink(linkOrSeat)) : linkOrSeat;
  const server = orFail(parseServerUrl(call.text('server') ?? address.server), badCall);
  return launchLive(call, { kind: 'return', address: { ...address, server } });
}

export const command: Command = {
  operands: ['[CODE | LINK | FILE | ID]'],
  joinsWords: true,
  flags: [
    { name: 'server', value: 'URL', help: "With a live game's ID: its server's new address." },
    { name: 'level', value: 'run:COMMAND', help: 'The program for each seat that a program had.' },
    TIMEOUT_FLAG,
    ...MODE_FLAGS,
  ],
  notes: [
    'A code or a link comes from either app, and may be wrapped or padded. A file holds a code or one saved game. "parlour history" shows the ID of each game, live ones too.',
  ],
  examples: ['parlour resume', 'parlour resume --plain', 'parlour resume game.json'],
  async run(call) {
    const library = openLibrary();
    const [operand] = call.operands;
    if (operand?.includes('#/live/')) return returnTo(call, operand);
    const live = await loadLiveGames(library);
    const named = operand === undefined ? undefined : await live?.seat(operand);
    if (named) return returnTo(call, named);
    if (call.has('server')) throw badCall(t('--server goes with the ID of a live game.'));
    if (operand !== undefined) return goOn(call, library, await given(library, operand));

    await live?.reload();
    const games = live?.snapshot().games ?? [];
    const newest = games.find(({ status }) => status !== 'gone');
    const local = await latest(library, newest?.updatedAt ?? '');
    if (local) return goOn(call, library, local);
    // A game that was gone may be back, so it is tried if there is no other.
    const seat = await live?.seat((newest ?? games[0])?.id ?? '');
    if (seat) return returnTo(call, seat);
    throw badInput(t('There is no unfinished game to go on with: start one with "parlour play GAME".'));
  },
};
