import { Computer } from '@parlour/ai';
import { parseLevel } from '@parlour/ai/internal';
import type { BotSource } from '@parlour/server';
import { gameOf } from '../games/installed.ts';
import { spawnWorker } from '../io/workers.ts';

/** The opponents of a server's games. They share one thread, which starts when it is first needed. */
export function serverComputer(): { readonly bots: BotSource; readonly close: () => void } {
  const computer = new Computer(spawnWorker);
  return {
    bots(game, level) {
      const known = parseLevel(gameOf(game.id), level);
      return known.ok && known.value.id === level ? computer.bot(game, level) : undefined;
    },
    close: () => computer.close(),
  };
}
