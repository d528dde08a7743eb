import type { Library, Save } from '@parlour/engine/saves';
import type { Call } from '../args/command.ts';
import { gameOf } from '../games/installed.ts';
import { print } from '../io/output.ts';
import type { Keyboard } from '../plain/keyboard.ts';
import type { Programs } from '../programs/program-seats.ts';
import { plainSettings } from './mode.ts';

/** Plays a game in whichever mode suits the call and the terminal. */
export async function launch(
  call: Call,
  library: Library,
  {
    save,
    notice,
    programs = {},
  }: { readonly save: Save; readonly notice?: string | undefined; readonly programs?: Programs },
  keyboard?: Keyboard,
): Promise<void> {
  const settings = plainSettings(call);
  if (!settings) return (await import('../screens/start.ts')).openScreen(save, notice, programs);
  if (notice !== undefined) print(notice);
  const { playPlain } = await import('../plain/play.ts');
  const { plain } = await gameOf(save.game).plain();
  return playPlain(library, save, plain, settings, keyboard, programs);
}
