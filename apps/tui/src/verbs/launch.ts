import type { Library, Save } from '@parlour/engine/saves';
import type { Call, Flag } from '../args/command.ts';
import { commandLineParts } from '../games/command-line.ts';
import { print } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import type { Keyboard } from '../plain/keyboard.ts';
import type { PlainSettings } from '../plain/play.ts';

export const MODE_FLAGS: readonly Flag[] = [
  { name: 'plain', help: 'Play line by line, for screen readers and scripts.' },
  { name: 'brief', help: 'Play line by line, and draw the board only when asked.' },
  {
    name: 'stay',
    help: 'Play line by line, and still take entries, such as undo or review, once the game is over.',
  },
];

/** How to play line by line, or nothing if the full screen is wanted and can be had. */
export function plainSettings(call: Call): PlainSettings | undefined {
  const isAsked = MODE_FLAGS.some(({ name }) => call.has(name));
  // Ink's own switch for screen readers gives text with no layout, over which boards would be drawn.
  const hasScreenReader = process.env.INK_SCREEN_READER === 'true';
  const isPlain = isAsked || hasScreenReader || process.env.TERM === 'dumb' || !isInteractive();
  return isPlain ? { brief: call.has('brief'), stay: call.has('stay') } : undefined;
}

/** Plays a game in whichever mode suits the call and the terminal. */
export async function launch(
  call: Call,
  library: Library,
  { save, notice }: { readonly save: Save; readonly notice?: string | undefined },
  keyboard?: Keyboard,
): Promise<void> {
  const settings = plainSettings(call);
  if (!settings) return (await import('../screens/start.ts')).openScreen(save, notice);
  if (notice !== undefined) print(notice);
  const { playPlain } = await import('../plain/play.ts');
  const { plain } = await commandLineParts[save.game].plain();
  return playPlain(library, save, plain, settings, keyboard);
}
