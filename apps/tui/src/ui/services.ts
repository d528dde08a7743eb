import type { Computer } from '@parlour/ai';
import type { Dealer } from '@parlour/client';
import type { Observable } from '@parlour/engine';
import type { Library } from '@parlour/engine/saves';
import { createContext, use, useSyncExternalStore, type Context } from 'react';
import type { Settings, SettingsFile } from '../storage/settings.ts';
import type { Terminal, WindowState } from '../terminal/terminal.ts';
import type { Controls } from './input/controls.ts';
import type { OpenGames } from './open-games.ts';

/** Everything outside React that screens use. */
export interface Services {
  readonly library: Library;
  readonly computer: Computer;
  readonly settings: SettingsFile;
  readonly openGames: OpenGames;
  readonly terminal: Terminal;
  readonly controls: Controls;
  readonly dealer: Dealer;
  /** Tells whenever a game file has been read again, if any were named. */
  readonly files: Pick<Observable<unknown>, 'subscribe'> | undefined;
  /** Keeps input back until some work is done, so that keys which are typed ahead reach the screen that it opens. */
  readonly holdInput: <Value>(work: () => Promise<Value>) => Promise<Value>;
  /** News from a screen beneath the one in view, such as an offer in a live game. Every title bar shows it. */
  readonly banner: Observable<string | undefined>;
  readonly quit: () => void;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

/** Reads a context that the app always provides. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = use(context);
  if (value === undefined) throw new Error('This component must be inside the app.');
  return value;
}

export function useServices(): Services {
  return useProvided(ServicesContext);
}

export function useSettings(): Settings {
  const { settings } = useServices();
  return useSyncExternalStore(settings.subscribe, settings.snapshot);
}

export function useWindow(): WindowState {
  const { terminal } = useServices();
  return useSyncExternalStore(terminal.subscribe, terminal.snapshot);
}
