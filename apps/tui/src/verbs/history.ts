import type { ListedGame } from '@parlour/client/live';
import { t } from '@parlour/engine';
import { commaList, printable } from '@parlour/engine/internal';
import type { Library, Save } from '@parlour/engine/saves';
import { canContinue, describeAbsent } from '@parlour/engine/saves/internal';
import { chooseGame } from '../args/choices.ts';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { columns } from '../io/columns.ts';
import { print, printJson, reportProblem, warn } from '../io/output.ts';
import { loadLiveGames } from '../live/load.ts';
import { openLibrary } from '../storage/home.ts';
import { describeSave, encodeGame } from '../storage/saves.ts';

function localTime(iso: string): string {
  const time = new Date(iso);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function rowOf(save: Save): string[] {
  const { players, result, notes } = describeSave(save);
  const remarks = [...(save.outcome ? [] : [t('unfinished')]), ...notes];
  const [first, ...others] = save.seats;
  const isAlone = others.length === 0 && first?.kind === 'person' && first.name === '';
  const who = isAlone ? '' : `${players}: `;
  const account = `${who}${result}${remarks.length > 0 ? ` (${commaList(remarks)})` : ''}`;
  return [save.id, localTime(save.updatedAt), save.game, account];
}

function absentRowOf({ id, updatedAt, game }: Save): string[] {
  return [id, localTime(updatedAt), printable(game), t('Its game file is not loaded')];
}

async function printObject(library: Library, save: Save): Promise<void> {
  const { id, game, moves, outcome, seats, options, assisted, origin, startedAt, updatedAt } = save;
  const code = encodeGame(save);
  if (code.ok) {
    const details = { id, seats, options, outcome, assisted, origin, startedAt, updatedAt };
    printJson({ game, finished: outcome !== null, moves: moves.length, code: code.value, ...details });
    return;
  }
  // The library's refusal names the file as well as the cause.
  const opened = await library.get(id);
  reportProblem((opened.ok ? code : opened).error.message);
}

function liveRowOf({ id, updatedAt, game, players, standing }: ListedGame): string[] {
  return [id, localTime(updatedAt), game, t('{players}: {standing} (live)', { players, standing })];
}

export const command: Command = {
  flags: [
    { name: 'game', value: 'GAME', help: 'List only this game.' },
    { name: 'unfinished', help: 'List only the games that can go on.' },
    { name: 'live', help: 'List only the live games. Without this, JSON leaves them out.' },
    JSON_FLAG,
  ],
  notes: ['"parlour resume ID" opens one of them, and "parlour delete ID" deletes it.'],
  examples: ['parlour history', 'parlour history --json'],
  async run(call) {
    const library = openLibrary();
    const typed = call.text('game');
    const game = typed === undefined ? undefined : chooseGame(typed).id;
    const listsLive = call.has('live') || !call.has('json');
    const news = await (await loadLiveGames(library))?.refresh(listsLive ? 'all' : 'active');
    const live = news?.games.filter((each) => listsLive && each.game === (game ?? each.game)) ?? [];
    const { saves: all, absent = [], problems } = await library.list();
    const isWanted = (save: Save): boolean =>
      !call.has('live') &&
      save.game === (game ?? save.game) &&
      (!call.has('unfinished') || canContinue(save));
    const [saves, closed] = [all.filter(isWanted), absent.filter(isWanted)];
    if (call.has('json')) {
      for (const { id, game: of, server, players, standing, status, updatedAt } of live)
        printJson({ id, game: of, server, players, standing, status, updatedAt });
      for (const save of saves) await printObject(library, save);
    } else if (saves.length + live.length + closed.length === 0) print(t('There are no saved games.'));
    else
      print(
        columns([
          ['ID', t('Last played'), t('Game'), t('Result')],
          ...live.map(liveRowOf),
          ...saves.map(rowOf),
          ...closed.map(absentRowOf),
        ]).join('\n'),
      );
    for (const note of describeAbsent(closed)) warn(note);
    for (const { id, note } of live) if (note) warn(`${id}: ${note}`);
    for (const { message } of [...problems, ...(news?.problems ?? [])]) reportProblem(message);
  },
};
