import { t } from '@parlour/engine';
import { isLoopback, LOOPBACK_WARNING } from '@parlour/online/internal';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { badInput } from '../io/command-error.ts';
import { print, printJson, warn } from '../io/output.ts';
import { liveGamesIn } from '../live/rooms.ts';
import { openLibrary } from '../storage/home.ts';

export const command: Command = {
  flags: [JSON_FLAG],
  notes: [
    'It prints one link for each server. On your other device, open it in a browser or give it to "parlour join".',
    'Keep it private: whoever has it can play for you.',
  ],
  examples: ['parlour seats'],
  async run(call) {
    const links = await liveGamesIn(openLibrary()).links();
    if (links.length === 0) throw badInput(t('No server has a game of yours.'));
    for (const { link, about } of links) {
      if (call.has('json')) printJson({ link });
      else print(about, link);
      if (isLoopback(link)) warn(t(LOOPBACK_WARNING));
    }
  },
};
