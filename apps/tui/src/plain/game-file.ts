import { msg, ok, refuse, t, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import type { GameFiles } from '../games/files/game-files.ts';
import { fileOf } from '../games/files/state.ts';
import { gameOf } from '../games/installed.ts';
import { badInput } from '../io/command-error.ts';
import { warn } from '../io/output.ts';
import { isInteractive } from '../io/stdio.ts';
import { isQuit } from './entries.ts';
import type { Entry, Reply } from './game.ts';
import { INTERRUPTED } from './keyboard.ts';
import type { Sitting } from './sitting.ts';

/** Follows the changes of a game's file, and tells of its errors. A game of Parlour's own has none. */
export async function watchFileOf(game: string): Promise<GameFiles | undefined> {
  if (!fileOf(game)) return undefined;
  const files = await (await import('../games/files/game-files.ts')).GameFiles.resume();
  files.subscribe(() => files.problems.forEach((problem) => warn(problem)));
  files.watch();
  return files;
}

/**
 * Runs a conversation. If the game's code fails at a terminal, it waits for the file to change, and then gives nothing,
 * as the conversation itself would.
 */
export async function despiteFaults(
  sitting: Sitting,
  files: GameFiles | undefined,
  converse: (sitting: Sitting) => Promise<string[] | undefined>,
): Promise<string[] | undefined> {
  try {
    return await converse(sitting);
  } catch (error) {
    if (!files) throw error;
    if (!isInteractive()) throw badInput(files.explain(error));
    warn(files.explain(error));
    sitting.table.close();
    const typed = await sitting.keyboard.askUntil(
      t('Change the file, press Enter to try again, or type quit.'),
      files,
    );
    return typed === undefined || (typed !== INTERRUPTED && isQuit(typed)) ? [] : undefined;
  }
}

/** Closes a sitting whose file has changed, and gives as much of its game as still plays. */
export async function replayChanged({
  table,
  autosave,
}: Sitting): Promise<Result<{ save: Save; notice: string }>> {
  const { playablePart } = await import('@parlour/client/game-file');
  table.close();
  await autosave.flush();
  return playablePart(gameOf(table.game.id), autosave.snapshot().save);
}

async function debug({ table, plain }: Sitting, typed: string): Promise<Reply> {
  const { match, players } = table;
  const { markDebugged, momentsFor, viewersOf } = await import('@parlour/client/game-file');
  const [who = 'all', number = String(match.ply)] = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = who === 'all' ? 'omniscient' : who === 'public' ? who : Number(who) - 1;
  const chosen = viewersOf(match, players).find(({ viewer }) => viewer === wanted);
  const shown = chosen && momentsFor(match, players, chosen.viewer)[Number(number)];
  if (!chosen || !shown) {
    const limits = { seats: players.length, moves: match.ply };
    return refuse(
      'unreadable',
      'Give a seat from 1 to {seats}, public or all, and then a move from 0 to {moves}.',
      limits,
    );
  }
  markDebugged(table);
  return ok([`${shown.caption} (${chosen.label})`, shown.news, ...plain.draw(shown.moment), ...shown.data]);
}

export const DEBUG_ENTRY: Entry<Sitting> = {
  word: 'debug',
  takesName: true,
  help: msg('Show what a seat saw after a move: debug SEAT MOVE. SEAT may be public or all.'),
  applies: ({ table }) => fileOf(table.game.id) !== undefined,
  run: debug,
};
