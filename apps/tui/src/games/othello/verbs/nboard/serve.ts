import { basename, dirname } from 'node:path';
import type { Command } from '../../../../args/command.ts';
import { readLines } from '../../../../io/lines.ts';
import { print } from '../../../../io/output.ts';
import { readIn } from '../../../../io/stdio.ts';
import { NBoardEngine } from './engine.ts';

/** NBoard splits a command at spaces, and looks for its program in the working directory, never along PATH. */
function setUpLines(): string[] {
  const [node, script = ''] = [process.execPath, process.argv[1]];
  const [folder, words] = /\s/.test(script)
    ? [dirname(script), [node, basename(script)]]
    : [dirname(node), [basename(node), script]];
  return [`Working directory: ${folder}`, `Command: ${words.join(' ')} othello nboard`];
}

export const command: Command = {
  staysEnglish: true,
  flags: [],
  notes: [
    'It speaks version 2 of the NBoard protocol. In NBoard, add an engine with these two settings:',
    ...setUpLines(),
    'Commands are answered in order. A ping stops all the thinking that was asked for before it.',
  ],
  examples: ["printf 'nboard 2\\nset depth 10\\nmove F5\\nhint 2\\ngo\\n' | parlour othello nboard"],
  async run() {
    const engine = new NBoardEngine(print);
    let thinking = new AbortController();
    let queue = Promise.resolve();
    // Input is read while the engine thinks, so that a ping is heard.
    for await (const line of readLines(readIn(() => true))) {
      const [word] = line.trim().split(/\s/, 1);
      if (word === 'ping' || word === 'quit') {
        thinking.abort();
        thinking = new AbortController();
      }
      if (word === 'quit') break;
      const { signal } = thinking;
      queue = queue.then(() => engine.obey(line, signal));
    }
    await queue;
  },
};
