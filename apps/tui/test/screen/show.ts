// The built screens without a process of their own, for what they draw and store. parlour.ts has the pseudo-terminal.
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { EmulatedTerminal } from '../../scripts/pseudo-terminal.ts';
import { runHere } from '../command/call.ts';
import { quickHome, store } from './parlour.ts';

function startHere(args, { cols, rows, cwd, env }) {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => stdin });
  const stdout = Object.assign(new EventEmitter(), {
    ...{ columns: cols, rows, writable: true },
    write: (text) => stdout.emit('data', text),
  });
  const ended = runHere(args, { stdin, stdout, cwd, env });
  return {
    pid: process.pid,
    write: (keys) => stdin.write(keys),
    resize: (columns, rows) => Object.assign(stdout, { columns, rows }).emit('resize'),
    kill: () => stdin.end(),
    onData: (listener) => stdout.on('data', listener),
    onExit: (listener) => ended.then(({ status }) => listener({ exitCode: status })),
  };
}

/** Runs a command line, and waits for its first frame. The next one can start only when this one has quit. */
export async function show(args = [], { home = quickHome(), env, ...options } = {}) {
  const terminal = new EmulatedTerminal((setting) => startHere(args, setting), {
    ...options,
    env: { PARLOUR_HOME: home, ...env },
  });
  onTestFinished(() => terminal.close());
  await terminal.until('? help');
  return Object.assign(terminal, { home });
}

export function showSave(save, options = {}) {
  return show(['resume', save.id], { ...options, home: store([save], options.home) });
}
