import { randomUUID } from 'node:crypto';
import { loadGameFile, type FileGame } from '@parlour/client/game-loader';
import type { Script } from './state.ts';

const loaded = new Map<string, Promise<FileGame>>();

/** Runs a script, unless this bundle has run it in this thread already. It may import `lent` too. */
export function runOnce(script: Script, lent?: Readonly<Record<string, object>>): Promise<FileGame> {
  const known = loaded.get(script.script);
  if (known) return known;
  // Node keeps a module by its address, and the two bundles each need one that is bound to their own engine.
  const code = `${script.code}\n// ${randomUUID()}\n//# sourceURL=${script.script}`;
  const game = loadGameFile(
    script,
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`,
    lent,
  );
  loaded.set(script.script, game);
  return game;
}
