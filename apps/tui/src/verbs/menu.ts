import type { Command } from '../args/command.ts';
import { MODE_FLAGS, plainSettings } from './mode.ts';

export const command: Command = {
  flags: MODE_FLAGS,
  examples: ['parlour', 'parlour --plain'],
  async run(call) {
    if (!plainSettings(call)) return (await import('../screens/start.ts')).openScreen();
    // The screen has a bundle of its own, and should not wait for these.
    const { openLibrary } = await import('../storage/home.ts');
    const { launch } = await import('./launch.ts');
    const { chooseSave } = await import('../plain/menu.ts');
    const { Keyboard } = await import('../plain/keyboard.ts');
    const library = openLibrary();
    const keyboard = new Keyboard();
    const save = await chooseSave(keyboard, library);
    return save ? launch(call, library, { save }, keyboard) : keyboard.close();
  },
};
