import { statSync, unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { setEnvironmentData } from 'node:worker_threads';
import { explainFault } from '@parlour/client/game-file';
import type { FileGame } from '@parlour/client/game-loader';
import { Observable } from '@parlour/engine';
import { messageOf, printable } from '@parlour/engine/internal';
import { badInput } from '../../io/command-error.ts';
import { causeOf } from '../../storage/system-error.ts';
import { games, installGames, uninstallGames } from '../installed.ts';
import type { TerminalGame } from '../types.ts';
import { runOnce } from './run.ts';
import { NAMED_FILES, namedFiles, setNamedFiles, type NamedFile } from './state.ts';

/** Polling follows an editor that saves by replacing the file, on every system. */
const POLL_MS = 250;

/** What a front end adds to the loading of a file. */
export interface Host {
  /** More modules that the file may import. */
  readonly lent?: Readonly<Record<string, object>>;
  /** Readies a new version, before anything uses it. If it rejects, the version is not used. */
  readonly prepare?: (game: FileGame, path: string) => Promise<TerminalGame>;
}

function checkExists(typed: string): void {
  let cause: string | undefined;
  try {
    if (!statSync(typed).isFile()) cause = 'it is a folder';
  } catch (error) {
    cause = causeOf(error);
  }
  if (cause) throw badInput(`Cannot read the game file ${printable(typed)}: ${cause}.`);
}

/** A file gives only the parts of plain mode that it words itself. */
function withWholePlain(game: TerminalGame): TerminalGame {
  return {
    ...game,
    async plain() {
      const { generalPlain } = await import('../../plain/general.ts');
      return { plain: { ...generalPlain(game), ...(await game.plain?.())?.plain } };
    },
  };
}

/** The game files that the person named. It installs their games, and publishes whenever it has read one again. */
export class GameFiles extends Observable<readonly NamedFile[]> {
  readonly #isOnly: boolean;
  readonly #host: Host;
  /** Saves and workers know Parlour's own games by these, even while they are left out. */
  readonly #ownIds: readonly string[];

  private constructor(files: readonly NamedFile[], isOnly: boolean, host: Host) {
    super(files);
    this.#isOnly = isOnly;
    this.#host = host;
    this.#ownIds = games.map(({ id }) => id).filter((id) => !files.some(({ loaded }) => loaded?.id === id));
    if (isOnly) uninstallGames(this.#ownIds);
  }

  /** Reads files for the first time. It throws if one is not there, but one with an error only has a `problem`. */
  static async open(typedPaths: readonly string[], isOnly: boolean): Promise<GameFiles> {
    typedPaths.forEach(checkExists);
    const byPath = new Map(typedPaths.map((typed) => [resolve(typed), typed]));
    const files = Array.from(byPath, ([path, typed]) => ({ typed, path, inputs: [path] }));
    const opened = new GameFiles(files, isOnly, {});
    for (const { path } of files) await opened.#read(path);
    return opened;
  }

  /** Takes up the files that {@link open} has compiled, in this bundle or the other. */
  static async resume(host: Host = {}): Promise<GameFiles> {
    const { files = [], isOnly = false } = namedFiles() ?? {};
    const resumed = new GameFiles(files, isOnly, host);
    for (const { path, loaded } of files) if (loaded) await resumed.#read(path, loaded);
    return resumed;
  }

  get problems(): string[] {
    return this.snapshot().flatMap(({ problem }) => problem ?? []);
  }

  /** The message of an error, after its line if it was thrown in one of the files. */
  explain(error: unknown): string {
    return explainFault(
      error,
      this.snapshot().flatMap(({ loaded }) => loaded?.script ?? []),
    );
  }

  /** Reads each file again whenever it, or a file that it imports, changes. This keeps no process running. */
  watch(): void {
    let reading = Promise.resolve();
    for (const { path } of this.snapshot()) {
      let watched: readonly string[] = [];
      const onChange = (): void => void (reading = reading.then(() => this.#read(path)).then(follow));
      const follow = (): void => {
        const inputs = this.snapshot().find((file) => file.path === path)?.inputs ?? [];
        for (const input of watched) if (!inputs.includes(input)) unwatchFile(input, onChange);
        for (const input of inputs)
          if (!watched.includes(input)) watchFile(input, { interval: POLL_MS, persistent: false }, onChange);
        watched = inputs;
      };
      follow();
    }
  }

  async #read(path: string, compiled?: NamedFile['loaded']): Promise<void> {
    const before = this.snapshot().find((file) => file.path === path);
    if (!before) return;
    let { inputs } = before;
    let change: Partial<NamedFile>;
    try {
      const script = compiled?.script ?? (await (await import('./compile.ts')).compile(path, 'node'));
      ({ inputs } = script);
      const game = await runOnce(script, this.#host.lent);
      this.#checkId(game.id, before, script.name);
      installGames([withWholePlain((await this.#host.prepare?.(game, path)) ?? game)]);
      change = { loaded: { id: game.id, script }, problem: compiled && before.problem };
    } catch (error) {
      const suspects = (error as { readonly inputs?: readonly string[] }).inputs ?? [];
      inputs = [...new Set([...inputs, ...suspects])];
      change = { problem: messageOf(error), ...(compiled && { loaded: undefined }) };
    }
    const files = this.snapshot().map((file) => (file === before ? { ...before, ...change, inputs } : file));
    setNamedFiles({ files, isOnly: this.#isOnly });
    setEnvironmentData(NAMED_FILES, { files, isOnly: this.#isOnly });
    this.publish(files);
  }

  #checkId(id: string, file: NamedFile, name: string): void {
    const isTaken = this.snapshot().some((other) => other !== file && other.loaded?.id === id);
    if (isTaken || this.#ownIds.includes(id))
      throw new Error(`${name}: Another game has the id "${id}" already.`);
    if (file.loaded && file.loaded.id !== id)
      throw new Error(`${name}: The game's id has changed. Start Parlour again to use the new one.`);
  }
}
