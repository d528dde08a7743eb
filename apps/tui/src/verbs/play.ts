import { gameIds, games, Match, oneOf, type Game } from '@parlour/engine';
import { createSave } from '@parlour/engine/saves';
import {
  chooseGame,
  chooseOptions,
  chooseSeed,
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
  flags: [...SEAT_FLAGS, SEED_FLAG, ...MODE_FLAGS, ...gameIds.flatMap(optionFlags)],
  notes: [`GAME is ${oneOf(gameIds)}.`, levelNotes()],
  examples: [
    'parlour play othello --level hard --second',
    'parlour play battleship --friend --names Ann,Bob --salvo',
    'parlour play sticks --seats medium,perfect --total 30',
    'parlour play dice --target 20 --seed 7 --plain',
  ],
  async run(call) {
    const id = chooseGame(call.operand());
    const game: Game = games[id];
    const players = chooseSeats(call, id);
    const match = Match.start(game, { options: chooseOptions(call, id), seed: chooseSeed(call) });
    await launch(call, openLibrary(), createSave(match, players));
  },
};
