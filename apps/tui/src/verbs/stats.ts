import { sortByLevel } from '@parlour/ai';
import { describeRivalry, rivalries, statistics, type Standing } from '@parlour/engine/saves';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { columns } from '../io/columns.ts';
import { print, printJson, reportProblem } from '../io/output.ts';
import { openLibrary } from '../storage/home.ts';

const HEADINGS = ['Game', 'Level', 'Wins', 'Draws', 'Losses', 'Assisted', 'Streak', 'Best streak'];

function rowOf({ game, level = '-', wins, draws, losses, assisted, streak, bestStreak }: Standing): string[] {
  return [game, level, ...[wins, draws, losses, assisted, streak, bestStreak].map(String)];
}

export const command: Command = {
  flags: [JSON_FLAG, { name: 'people', help: 'With --json, give the games between people instead.' }],
  notes: ['Only games that were finished here count. Those between people are listed apart, by name.'],
  examples: ['parlour stats', 'parlour stats --json'],
  async run(call) {
    const { saves, problems } = await openLibrary().list();
    const standings = sortByLevel(statistics(saves));
    const friends = rivalries(saves);
    if (call.has('json')) {
      const rows = call.has('people')
        ? friends
        : standings.map((each) => ({ ...each, level: each.level ?? null }));
      for (const row of rows) printJson(row);
    } else {
      if (standings.length + friends.length === 0) print('There are no finished games to count.');
      if (standings.length > 0) print(...columns([HEADINGS, ...standings.map(rowOf)]));
      if (friends.length > 0)
        print('Between people:', ...friends.map((each) => `${each.game}: ${describeRivalry(each)}`));
    }
    for (const { message } of problems) reportProblem(message);
  },
};
