import { describeRating, RATING_NOTE } from '@parlour/ai/internal';
import { resultsOf } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import type { Standing } from '@parlour/engine/saves';
import { describeRivalry } from '@parlour/engine/saves/internal';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { gameOf, games } from '../games/installed.ts';
import { badCall } from '../io/command-error.ts';
import { columns } from '../io/columns.ts';
import { print, printJson, reportProblem } from '../io/output.ts';
import { loadLiveGames } from '../live/load.ts';
import { openLibrary } from '../storage/home.ts';
import { rivalries } from '../storage/saves.ts';

const HEADINGS = [
  msg('Game'),
  msg('Level'),
  msg('Wins'),
  msg('Draws'),
  msg('Losses'),
  msg('Assisted'),
  msg('Streak'),
  msg('Best streak'),
];

function rowOf({ game, level = '-', wins, draws, losses, assisted, streak, bestStreak }: Standing): string[] {
  return [game, levelName(level), ...[wins, draws, losses, assisted, streak, bestStreak].map(String)];
}

export const command: Command = {
  flags: [
    JSON_FLAG,
    { name: 'people', help: 'With --json, give the games between people instead.' },
    { name: 'rating', help: 'With --json, give each rating and its history instead.' },
  ],
  notes: ['Only games that were finished here count. Those between people are listed apart.'],
  examples: ['parlour stats', 'parlour stats --json'],
  async run(call) {
    if (call.has('people') && call.has('rating'))
      throw badCall('--people cannot go with --rating: each says which rows to give.');
    const library = openLibrary();
    const live = await (await loadLiveGames(library))?.refresh('active');
    const { saves, problems } = await library.list();
    const results = resultsOf(games, saves);
    const standings = results.flatMap((each) => each.standings);
    const friends = rivalries(saves);
    const ratings = results.flatMap(({ game, rating }) => (rating ? [{ game: game.id, ...rating }] : []));
    if (call.has('json') && call.has('rating')) {
      for (const rating of ratings) printJson({ ...rating, step: rating.step.number });
    } else if (call.has('json')) {
      const rows = call.has('people')
        ? friends
        : standings.map((each) => ({ ...each, level: each.level ?? null }));
      for (const row of rows) printJson(row);
    } else {
      if (standings.length + friends.length === 0) print(t('There are no finished games to count.'));
      if (standings.length > 0)
        print(...columns([HEADINGS.map((heading) => t(heading)), ...standings.map(rowOf)]));
      for (const each of ratings.filter(({ history }) => history.length > 0))
        print(
          t('{title} rating: {rating}. {details}', {
            title: t(gameOf(each.game).title),
            rating: each.rating,
            details: describeRating(each),
          }),
          t(RATING_NOTE),
        );
      if (friends.length > 0)
        print(t('Between people:'), ...friends.map((each) => `${each.game}: ${describeRivalry(each)}`));
    }
    for (const { message } of [...problems, ...(live?.problems ?? [])]) reportProblem(message);
  },
};
