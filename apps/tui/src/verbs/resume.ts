import { existsSync } from 'node:fs';
import { canContinue, MAX_SAVE_LENGTH, type Arrival, type Library } from '@parlour/engine/saves';
import type { Ticket } from '@parlour/online';
import type { Command } from '../args/command.ts';
import { badInput, orFail } from '../io/command-error.ts';
import { readInput, textOf } from '../io/input.ts';
import { warn } from '../io/output.ts';
import { isSaveId, openLibrary, ticketFolder } from '../storage/home.ts';
import { launch } from './launch.ts';
import { MODE_FLAGS } from './mode.ts';

const MAX_BYTES = 4 * MAX_SAVE_LENGTH;

/** The latest game that can go on, if there is one that was played after a time. */
async function latest(library: Library, after: string): Promise<Arrival | undefined> {
  const { saves, problems } = await library.list();
  for (const { message } of problems) warn(message);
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
  if (text.trim() === '') throw badInput(`There is nothing in ${input.name}.`);
  if (text.includes('"parlour-export"'))
    throw badInput('That is an export of many games: use "parlour import".');
  const received = await library.takeIn(text);
  if (received.ok) return received.value;
  const { message } = received.error;
  throw badInput(input.path === undefined ? message : `Cannot open ${input.name}. ${message}`);
}

/** The live games that can go on, newest first. Their code is loaded only if one was ever played. */
async function liveGames(library: Library): Promise<Ticket[]> {
  if (!existsSync(ticketFolder())) return [];
  const [{ openTickets }, { keepingIn }] = await Promise.all([
    import('@parlour/online'),
    import('../live/rooms.ts'),
  ]);
  return openTickets(keepingIn(library).tickets);
}

export const command: Command = {
  operands: ['[CODE | LINK | FILE | ID]'],
  joinsWords: true,
  flags: MODE_FLAGS,
  notes: [
    'A code or a link comes from either app, and may be wrapped or padded. A file holds a code or one saved game. "parlour history" shows the ID of each game, live ones too.',
  ],
  examples: ['parlour resume', 'parlour resume --plain', 'parlour resume game.json'],
  async run(call) {
    const library = openLibrary();
    const [operand] = call.operands;
    const isLink = operand?.includes('#/live/') === true;
    const ticket = (await liveGames(library)).find(({ id }) => id === (operand ?? id));
    if (operand !== undefined && !ticket && !isLink)
      return launch(call, library, await given(library, operand));

    const local = operand === undefined ? await latest(library, ticket?.updatedAt ?? '') : undefined;
    if (local) return launch(call, library, local);
    if (!ticket && !isLink)
      throw badInput('There is no unfinished game to go on with: start one with "parlour play GAME".');
    const [{ launchLive }, { parseRoomLink }] = await Promise.all([
      import('./live.ts'),
      import('@parlour/online'),
    ]);
    const linked = ticket ?? orFail(parseRoomLink(operand ?? ''));
    const own = linked.token
      ? undefined
      : (await liveGames(library)).find(
          ({ code, server }) => code === linked.code && server === linked.server,
        );
    return launchLive(call, { kind: 'return', address: own ?? linked });
  },
};
