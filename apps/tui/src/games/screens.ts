/// <reference types="vite/client" />
import type { GameId } from '@parlour/engine';
import type { GameScreen } from '../play/game-screen.ts';

// The bundler finds these by name. Listed in `command-line.ts`, they would bring Ink into the command's own bundle.
const screens = import.meta.glob<GameScreen>('./*/screen.tsx', { eager: true, import: 'screen' });

/** A game's part of the full-screen app. */
export function screenOf(id: GameId): GameScreen {
  const screen = screens[`./${id}/screen.tsx`];
  if (!screen) throw new Error(`games/${id}/screen.tsx is missing.`);
  return screen;
}
