import { sortByLevel } from '@parlour/ai';
import { statistics, type Standing } from '@parlour/engine/saves';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { columns } from '../io/columns.ts';
import { print, printJson, reportProblem } from '../io/output.ts';
import { openLibrary } from '../storage/home.ts';

const HEADINGS = ['Game', 'Level', 'Wins', 'Draws', 'Losses', 'Assisted', 'Streak', 'Best streak'];

function rowOf({ game, level = '-', wins, draws, losses, assisted, streak, bestStreak }: Standing): string[] {
  return [game, level, ...[wins, draws, losses, assisted, streak, bestStreak].map(String)];
}

export const command: Command = {
  flags: [JSON_FLAG],
  notes: ['Only finished games count that one person played, alone or against the computer.'],
  examples: ['parlour stats', 'parlour stats --json'],
  async run(call) {
    const { saves, problems } = await openLibrary().list();
    const standings = sortByLevel(statistics(saves));
    if (call.has('json'))
      for (const standing of standings) printJson({ ...standing, level: standing.level ?? null });
    else if (standings.length === 0) print('There are no finished games to count.');
    else print(...columns([HEADINGS, ...standings.map(rowOf)]));
    for (const { message } of problems) reportProblem(message);
  },
};
