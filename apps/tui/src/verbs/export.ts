import { printable } from '@parlour/engine';
import { describeExport } from '@parlour/engine/saves';
import type { Command } from '../args/command.ts';
import { openCollections } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { print, reportProblem } from '../io/output.ts';
import { writeAtomically } from '../storage/atomic.ts';
import { openLibrary } from '../storage/home.ts';
import { causeOf } from '../storage/system-error.ts';

export const command: Command = {
  operands: ['FILE'],
  flags: [],
  notes: ['The web app reads the same file. FILE is replaced if it exists, and - is stdout.'],
  examples: ['parlour export games.json', 'parlour export -'],
  async run(call) {
    const path = call.operand();
    const { text, saves, others, problems } = await openLibrary().export(await openCollections());
    for (const { message } of problems) reportProblem(message);
    // An empty export must not replace a good one just because the games are out of reach.
    if (saves.length === 0 && problems.length > 0)
      throw badInput('No game could be read, so nothing was written.');
    if (path === '-') {
      print(text.trimEnd());
      return;
    }

    await writeAtomically(path, text).catch((error: unknown) => {
      throw badInput(`Cannot write ${printable(path)}: ${causeOf(error)}.`);
    });
    print(`Exported ${describeExport({ saves, others })} to ${printable(path)}.`);
  },
};
