import { setImmediate } from 'node:timers/promises';
import { Computer } from '@parlour/ai';
import type { Save } from '@parlour/engine/saves';
import { spawnWorker, usualThreads } from '../io/workers.ts';
import { homeFolder, openLibrary } from '../storage/home.ts';
import type { ScreenOptions } from './run.tsx';

/** Runs the full-screen app until the person leaves it. This starts a bundle of its own, so it takes only plain data. */
async function open(first: Pick<ScreenOptions, 'save' | 'programs' | 'greeting' | 'live'>): Promise<void> {
  // Ink draws nothing if it finds these as it loads, even on a terminal.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  // With this, it would look for React's developer tools, which the bundle leaves out.
  delete process.env.DEV;
  // Its layout engine reads its own text with `fetch` if there is one, and so loads Node's whole HTTP client.
  Reflect.deleteProperty(globalThis, 'fetch');
  const { runScreen } = await import('./run.tsx');
  // Node gets here from outside its event loop, and would hold the first frame back until its compilers were idle.
  await setImmediate();

  const computer = new Computer(spawnWorker, { threads: usualThreads({ hasScreen: true }) });
  try {
    await runScreen({ library: openLibrary(), computer, home: homeFolder(), ...first });
  } finally {
    computer.close();
  }
}

/** Opens the menu, or a game with something to say about it. */
export function openScreen(
  save?: Save,
  greeting?: string,
  programs?: ScreenOptions['programs'],
): Promise<void> {
  return open({ save, greeting, programs });
}

export function openLiveScreen(live: NonNullable<ScreenOptions['live']>): Promise<void> {
  return open({ live });
}
