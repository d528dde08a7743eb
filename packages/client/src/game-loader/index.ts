import { searchBot, type GamePlugin } from '@parlour/ai';
import * as engine from './engine.ts';
import {
  faultIn,
  HOST_MODULES,
  locatingFaults,
  refusingFaults,
  rehearse,
  type CompiledFile,
} from '../game-file/index.ts';
import { opponentsFor, type WithBrain } from './opponents.ts';

/** A game that came from a file. */
export interface FileGame extends GamePlugin {
  /** The rules as the file gave them, with no guard around them. */
  readonly unguarded: GamePlugin;
}

const modules: Record<string, object> = { '@parlour/engine': engine, '@parlour/ai': { searchBot } };

function gameIn(exported: unknown, file: CompiledFile): FileGame {
  if (typeof exported !== 'object' || exported === null)
    throw new TypeError('It has no game as its default export: write "export default defineGame({ ... })".');
  // `defineGame` checks what it is given, and keeps the parts that it does not know.
  const unguarded: WithBrain = engine.defineGame(exported as engine.Game);
  if (!/^[a-z][0-9a-z-]{0,31}$/.test(unguarded.id))
    throw new TypeError("A game's id is a lower-case letter, and then up to 31 more, digits or hyphens.");
  const game = locatingFaults(unguarded, file);
  rehearse(game, game.start(engine.unwrap(engine.resolveOptions(game)), engine.createRandom(0)));
  return { ...refusingFaults(game), ...opponentsFor(unguarded, file), unguarded, file: file.name };
}

/** Runs a compiled file's script, which may import `more` too. It rejects with a message that names the file and line. */
export async function loadGameFile(
  file: CompiledFile,
  url: string,
  more: Readonly<Record<string, object>> = {},
): Promise<FileGame> {
  Object.assign(globalThis, { [HOST_MODULES]: Object.assign(modules, more) });
  try {
    const exports = (await import(/* @vite-ignore */ url)) as { readonly default?: unknown };
    return gameIn(exports.default, file);
  } catch (error) {
    throw faultIn(file, error);
  }
}
