import type { Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { createContext, use, type ReactElement } from 'react';
import { useProvided } from './services.ts';

type Where = 'on-top' | 'instead';

/** Screens are a stack, with the menu at the bottom. Those beneath the top keep their state. */
export interface Navigation {
  /** Keys wait for a screen whose code is still loading, and then go to it. */
  readonly push: (screen: ReactElement | Promise<ReactElement | undefined>) => void;
  readonly back: () => void;
  /** Opens a game on top of this screen, or in its place. */
  readonly play: (save: Save, where?: Where, greeting?: string) => Result<void>;
  /** Opens a game from a code, a link or the text of a save. */
  readonly takeIn: (text: string, where?: Where) => Promise<Result<void>>;
  /** Opens a saved game as it now stands, which may be further on than a list shows. */
  readonly resume: (id: string) => Promise<Result<void>>;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

/** Whether a screen is the one in view. */
export const ActiveContext = createContext(true);

export function useNavigation(): Navigation {
  return useProvided(NavigationContext);
}

export function useIsActive(): boolean {
  return use(ActiveContext);
}
