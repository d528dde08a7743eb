import { existsSync } from 'node:fs';
import { canContinue, MAX_SAVE_LENGTH, type Arrival, type Library } from '@parlour/engine/saves';
import type { Command } from '../args/command.ts';
import { badInput, orFail } from '../io/command-error.ts';
import { readInput, textOf } from '../io/input.ts';
import { warn } from '../io/output.ts';
import { isSaveId, openLibrary } from '../storage/home.ts';
import { launch, MODE_FLAGS } from './launch.ts';

const MAX_BYTES = 4 * MAX_SAVE_LENGTH;

async function latest(library: Library): Promise<Arrival> {
  const { saves, problems } = await library.list();
  for (const { message } of problems) warn(message);
  for (const { id } of saves.filter(canContinue)) {
    const save = await library.get(id);
    if (save.ok) return { save: save.value, notice: undefined };
    warn(save.error.message);
  }
  throw badInput('There is no unfinished game to go on with: start one with "parlour play GAME".');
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

export const command: Command = {
  operands: ['[CODE | LINK | FILE | ID]'],
  joinsWords: true,
  flags: MODE_FLAGS,
  notes: [
    'A code or a link comes from either app, and may be wrapped or padded. A file holds a code or one saved game. "parlour history" shows the ID of each game.',
  ],
  examples: ['parlour resume', 'parlour resume --plain', 'parlour resume game.json'],
  async run(call) {
    const library = openLibrary();
    const [operand] = call.operands;
    await launch(call, library, await (operand === undefined ? latest(library) : given(library, operand)));
  },
};
