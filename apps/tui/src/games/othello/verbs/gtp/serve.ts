import { othelloPlugin } from '@parlour/ai/internal';
import { bestMove, type OthelloLevel } from '@parlour/ai/othello';
import { oneOf } from '@parlour/engine';
import { freshSeed } from '@parlour/engine/internal';
import { START } from '@parlour/engine/othello';
import { chooseLevel, chooseSeed, levelIds, SEED_FLAG } from '../../../../args/choices.ts';
import type { Command } from '../../../../args/command.ts';
import { readLines } from '../../../../io/lines.ts';
import { print } from '../../../../io/output.ts';
import { readIn } from '../../../../io/stdio.ts';
import { answer } from './answers.ts';
import { GtpPlayer } from './player.ts';

export const command: Command = {
  staysEnglish: true,
  flags: [
    { name: 'level', value: 'L', help: `One of ${oneOf(levelIds(othelloPlugin))}; master unless told.` },
    SEED_FLAG,
  ],
  notes: [
    'It speaks version 2 of the Go Text Protocol, with a1 at the top left. "list_commands" lists what it knows.',
  ],
  examples: [
    'parlour othello gtp --level hard',
    "printf 'play black f5\\ngenmove white\\n' | parlour othello gtp",
  ],
  async run(call) {
    const level = chooseLevel(othelloPlugin, call.text('level') ?? 'master') as OthelloLevel;
    const player = new GtpPlayer(level, chooseSeed(call) ?? freshSeed());
    // Loads the search now, so that the first move does not pay for it on the clock.
    await bestMove(START, { budgetMs: 0 });
    for await (const line of readLines(readIn())) {
      const reply = await answer(player, line);
      if (reply) print(reply.text, '');
      if (reply?.isLast) return;
    }
  },
};
