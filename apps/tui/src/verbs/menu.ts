import type { Command } from '../args/command.ts';
import { openLibrary } from '../storage/home.ts';
import { launch, MODE_FLAGS, plainSettings } from './launch.ts';

export const command: Command = {
  flags: MODE_FLAGS,
  examples: ['parlour', 'parlour --plain'],
  async run(call) {
    if (!plainSettings(call)) return (await import('../screens/start.ts')).openScreen();
    const { chooseSave } = await import('../plain/menu.ts');
    const { Keyboard } = await import('../plain/keyboard.ts');
    const library = openLibrary();
    const keyboard = new Keyboard();
    const save = await chooseSave(keyboard, library);
    return save ? launch(call, library, { save }, keyboard) : keyboard.close();
  },
};
