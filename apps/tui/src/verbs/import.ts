import { t } from '@parlour/engine';
import { describeImport, MAX_EXPORT_BYTES } from '@parlour/engine/saves/internal';
import type { Command } from '../args/command.ts';
import { openCollections } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { readFileOrStdin, textOf } from '../io/input.ts';
import { print, reportProblem, showProgress } from '../io/output.ts';
import { openLibrary } from '../storage/home.ts';

export const command: Command = {
  operands: ['FILE'],
  flags: [],
  notes: [
    'FILE is an export from either app, or one saved game; - is stdin. No game is added twice. If a game went two ways, both lines are kept.',
  ],
  examples: ['parlour import games.json'],
  async run(call) {
    const input = await readFileOrStdin(call.operand(), MAX_EXPORT_BYTES);
    showProgress(t('Importing...'));
    const report = await openLibrary().import(textOf(input), await openCollections());
    if (!report.ok)
      throw badInput(t('Cannot import {name}. {cause}', { name: input.name, cause: report.error.message }));
    for (const { message } of report.value.problems) reportProblem(message);
    print(describeImport(report.value));
  },
};
