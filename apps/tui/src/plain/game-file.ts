import { ok, refuse, t, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import type { GameFiles } from '../games/files/game-files.ts';
import { fileOf } from '../games/files/state.ts';
import { gameOf } from '../games/installed.ts';
import { warn } from '../io/output.ts';
import type { Entry, Reply } from './game.ts';
import type { Sitting } from './sitting.ts';

/** Follows the changes of a game's file, and tells of its errors. A game of Parlour's own has none. */
export async function watchFileOf(game: string): Promise<GameFiles | undefined> {
  if (!fileOf(game)) return undefined;
  const files = await (await import('../games/files/game-files.ts')).GameFiles.resume();
  files.subscribe(() => files.problems.forEach((problem) => warn(problem)));
  files.watch();
  return files;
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

async function debug({ table: { match, players }, plain }: Sitting, typed: string): Promise<Reply> {
  const { momentsFor, viewersOf } = await import('@parlour/client/game-file');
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
  return ok([`${shown.caption} (${chosen.label})`, shown.news, ...plain.draw(shown.moment), ...shown.data]);
}

export const DEBUG_ENTRY: Entry<Sitting> = {
  word: 'debug',
  takesName: true,
  get help() {
    return t('Show what a seat saw after a move: debug SEAT MOVE. SEAT may be public or all.');
  },
  applies: ({ table }) => fileOf(table.game.id) !== undefined,
  run: debug,
};
