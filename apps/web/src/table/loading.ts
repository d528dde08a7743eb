import { ok, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { gameOf } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import { findSave } from '../services/library.ts';
import { notifyLoadFailure } from '../services/notices.ts';

/** A saved game, with the screens that draw it. */
export interface LoadedGame {
  readonly save: Save;
  readonly screens: GameScreens;
}

/** Finds a game and fetches its screens. It gives nothing if they cannot be fetched, having offered a retry. */
export async function loadGame(id: string): Promise<Result<LoadedGame> | undefined> {
  const save = await findSave(id);
  if (!save.ok) return save;
  const loaded = await gameOf(save.value.game)
    .load()
    .catch(() => notifyLoadFailure());
  return loaded ? ok({ save: save.value, screens: loaded.screens }) : undefined;
}
