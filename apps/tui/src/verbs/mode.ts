import type { Call, Flag } from '../args/command.ts';
import { isInteractive } from '../io/stdio.ts';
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
export function plainSettings(call: Call, needsNoScreen = false): PlainSettings | undefined {
  const isAsked = needsNoScreen || MODE_FLAGS.some(({ name }) => call.has(name));
  // Ink's own switch for screen readers gives text with no layout, over which boards would be drawn.
  const hasScreenReader = process.env.INK_SCREEN_READER === 'true';
  const isPlain = isAsked || hasScreenReader || process.env.TERM === 'dumb' || !isInteractive();
  return isPlain ? { brief: call.has('brief'), stay: call.has('stay') } : undefined;
}
