import { newGame, seatedFirst } from '@parlour/ai';
import { gameIds, oneOf } from '@parlour/engine';
import {
  chooseGame,
  chooseOptions,
  chooseSeed,
  chooseTime,
  TIME_FLAG,
  levelNotes,
  optionFlags,
  SEED_FLAG,
} from '../args/choices.ts';
import type { Command } from '../args/command.ts';
import { chooseSeats, SEAT_FLAGS } from '../args/seats.ts';
import { openLibrary } from '../storage/home.ts';
import { launch, MODE_FLAGS } from './launch.ts';

export const command: Command = {
  operands: ['GAME'],
  flags: [...SEAT_FLAGS, TIME_FLAG, SEED_FLAG, ...MODE_FLAGS, ...gameIds.flatMap(optionFlags)],
  notes: [`GAME is ${oneOf(gameIds)}.`, levelNotes()],
  examples: [
    'parlour play othello --level hard --second --time 5+3',
    'parlour play battleship --friend --names Ann,Bob --salvo',
    'parlour play sticks --seats medium,perfect --total 30',
    'parlour play dice --target 20 --seed 7 --plain',
  ],
  async run(call) {
    const game = chooseGame(call.operand());
    const setup = {
      game,
      players: chooseSeats(call, game),
      options: chooseOptions(call, game),
      time: chooseTime(call),
    };
    // With --second the computer moves first, whichever colour that is.
    const seated = call.has('seats') ? setup : seatedFirst(setup, call.has('second') ? 'computer' : 'person');
    await launch(call, openLibrary(), { save: newGame(seated, chooseSeed(call)) });
  },
};
