import type { Result, SessionOptions } from '@parlour/engine';
import type { Library, OpenGame, Save } from '@parlour/engine/saves';

/** Keeps track of the games on screen, so that each is stored however the program ends. */
export class OpenGames {
  readonly #library: Library;
  readonly #optionsFor: (save: Save) => SessionOptions;
  readonly #games = new Set<OpenGame>();

  constructor(library: Library, optionsFor: (save: Save) => SessionOptions) {
    this.#library = library;
    this.#optionsFor = optionsFor;
  }

  open(save: Save): Result<OpenGame> {
    const game = this.#library.play(save, this.#optionsFor(save));
    if (game.ok) this.#games.add(game.value);
    return game;
  }

  async close(game: OpenGame): Promise<void> {
    game.session.close();
    await game.autosave.flush();
    // One that could not be stored is kept, for another try at each flush.
    if (game.autosave.snapshot().unstored !== 'failing') this.#games.delete(game);
  }

  /** Resolves once every move so far is stored, or has failed to be. */
  async flush(): Promise<void> {
    await Promise.all(Array.from(this.#games, ({ autosave }) => autosave.flush()));
  }

  /** Closes every game, and gives any warnings that still stand. */
  async closeAll(): Promise<string[]> {
    await Promise.all(Array.from(this.#games, (game) => this.close(game)));
    return [...new Set([...this.#games].flatMap(({ autosave }) => autosave.snapshot().warning ?? []))];
  }
}
