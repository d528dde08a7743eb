import { spawn } from 'node:child_process';
import { msg } from '@parlour/engine';
import type { Terminal } from './terminal.ts';

/** Where copied text is known to have gone. If it was only `offered`, the terminal may or may not have taken it. */
export type Copied = 'clipboard' | 'tmux' | 'offered';

type CommandLine = readonly [string, ...string[]];

const PATIENCE_MS = 2000;

/** The commands that may reach this machine's clipboard. Over SSH, that is not the person's. */
function clipboardCommands({ env, platform }: NodeJS.Process): CommandLine[] {
  if (env.SSH_CONNECTION && !env.DISPLAY) return [];
  if (platform === 'darwin') return env.SSH_CONNECTION ? [] : [['pbcopy']];
  if (platform === 'win32') return [['clip']];
  const wayland: CommandLine[] = [['wl-copy']];
  const x11: CommandLine[] = [
    ['xclip', '-selection', 'clipboard'],
    ['xsel', '--clipboard', '--input'],
  ];
  return [...(env.WAYLAND_DISPLAY ? wayland : []), ...(env.DISPLAY ? x11 : [])];
}

// By default tmux ignores the escape code from its programs. With -w, new in 3.2, it sends the code on itself.
const TMUX_COMMANDS: readonly CommandLine[] = [
  ['tmux', 'load-buffer', '-w', '-'],
  ['tmux', 'load-buffer', '-'],
];

function takes([program, ...words]: CommandLine, text: string): Promise<boolean> {
  return new Promise((resolve) => {
    const child = spawn(program, words, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
    // A timer of our own, since `spawn`'s would outlive a program that is not installed.
    const timer = setTimeout(() => child.kill(), PATIENCE_MS).unref();
    const end = (hasTaken: boolean): void => {
      clearTimeout(timer);
      resolve(hasTaken);
    };
    child.on('error', () => end(false)).on('exit', (status) => end(status === 0));
    child.stdin.on('error', () => undefined).end(text);
  });
}

async function anyTakes(commands: readonly CommandLine[], text: string): Promise<boolean> {
  for (const command of commands) if (await takes(command, text)) return true;
  return false;
}

/** Copies text by every means there is, and then says how far it is known to have got. */
export function copy(terminal: Terminal, text: string, onDone?: (copied: Copied) => void): void {
  terminal.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  void Promise.all([
    anyTakes(clipboardCommands(process), text),
    anyTakes(process.env.TMUX ? TMUX_COMMANDS : [], text),
  ]).then(([inClipboard, inTmux]) => onDone?.(inClipboard ? 'clipboard' : inTmux ? 'tmux' : 'offered'));
}

/** What to tell the person. It claims no more than is known. */
export const COPY_REPORTS: Readonly<Record<Copied, string>> = {
  clipboard: msg('Copied.'),
  tmux: msg("Copied to tmux's buffer, and offered to your terminal's clipboard."),
  offered: msg('Your terminal was asked to copy it, though not every terminal does.'),
};
