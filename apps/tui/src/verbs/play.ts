import { checkOpening, deal } from '@parlour/ai/internal';
import { seatedFirst } from '@parlour/client';
import { oneOf } from '@parlour/engine';
import {
  chooseGame,
  chooseOptions,
  chooseSeed,
  chooseTime,
  TIME_FLAG,
  levelNotes,
  openingFlags,
  optionFlags,
  SEED_FLAG,
} from '../args/choices.ts';
import type { Command } from '../args/command.ts';
import { PROGRAM_NOTE } from '../args/programs.ts';
import { chooseSeats, SEAT_FLAGS } from '../args/seats.ts';
import { games } from '../games/installed.ts';
import { badCall, orFail } from '../io/command-error.ts';
import { openLibrary } from '../storage/home.ts';
import { launch } from './launch.ts';
import { MODE_FLAGS } from './mode.ts';

export const command: Command = {
  operands: ['GAME'],
  // The bundle loads this module with plain mode, which may be before any game file is installed.
  get flags() {
    return [
      ...SEAT_FLAGS,
      TIME_FLAG,
      SEED_FLAG,
      ...MODE_FLAGS,
      ...games.flatMap(optionFlags),
      ...games.flatMap(openingFlags),
    ];
  },
  get notes() {
    return [
      `GAME is ${oneOf(games.map(({ id }) => id))}, or the path of a game file.`,
      levelNotes(),
      PROGRAM_NOTE,
    ];
  },
  examples: [
    'parlour play othello --level hard --second --time 5+3',
    'parlour play othello --level auto --opening balanced',
    'parlour play battleship --friend --names Ann,Bob --salvo',
    'parlour play sticks --seats medium,perfect --total 30',
    'parlour play othello --level run:"python3 player.py"',
    'parlour play dice --target 20 --seed 7 --plain',
  ],
  async run(call) {
    const game = chooseGame(call.operand());
    const { programs, ...seating } = chooseSeats(call, game, await chooseOptions(call, game));
    const setup = {
      game,
      ...seating,
      time: chooseTime(call),
      opening: call.choice('opening', ['balanced']),
    };
    orFail(checkOpening(setup), badCall);
    // From a set-up position a person takes the side to move, unless they chose.
    const seated = call.has('seats') ? setup : seatedFirst(setup, call.has('second') ? 'computer' : 'person');
    const library = openLibrary();
    const save = await deal(seated, {
      seed: chooseSeed(call),
      saves: async () => (await library.list()).saves,
    });
    await launch(call, library, { save, programs });
  },
};
