import type { GameScreen } from '../play/game-screen.ts';
import { games } from './installed.ts';

const screens = new Map<string, GameScreen>();

/** Loads every game's screen. The menu draws them all, so this comes before the first frame. */
export async function loadScreens(): Promise<void> {
  await Promise.all(games.map(async (game) => screens.set(game.id, (await game.screen()).screen)));
}

export function setScreen(id: string, screen: GameScreen): void {
  screens.set(id, screen);
}

/** A game's part of the full-screen app. */
export function screenOf(id: string): GameScreen {
  const screen = screens.get(id);
  if (!screen) throw new RangeError(`The screen of ${id} has not been loaded.`);
  return screen;
}
