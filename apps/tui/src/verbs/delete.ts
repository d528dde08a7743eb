import { t } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { Command } from '../args/command.ts';
import { badInput, orFail } from '../io/command-error.ts';
import { print } from '../io/output.ts';
import { loadLiveGames } from '../live/load.ts';
import { isSaveId, openLibrary } from '../storage/home.ts';
import { describeSave } from '../storage/saves.ts';

export const command: Command = {
  operands: ['ID'],
  flags: [],
  notes: [
    '"parlour history" shows the ID of each game. A file that cannot be read as a game is left alone.',
    'For a live game it removes your seat from this device, which then cannot return to it.',
  ],
  examples: ['parlour delete 1k3x9q0c7d'],
  async run(call) {
    const id = call.operand();
    const library = openLibrary();
    const save = isSaveId(id) ? await library.get(id) : undefined;
    if (!save || (!save.ok && save.error.code === 'not-found')) {
      const live = await loadLiveGames(library);
      if (!live || !(await live.seat(id)))
        throw badInput(t('No saved game has the ID {id}: see "parlour history".', { id: quote(id) }));
      orFail(await live.remove(id));
      print(t('Removed the seat {id} from this device. Its game is not resigned.', { id }));
      return;
    }
    const { title, players, result } = describeSave(orFail(save));
    orFail(await library.remove(id));
    print(t('Deleted {title}, {players}: {result}.', { title, players, result }));
  },
};
