import type { Result } from '@parlour/engine';
import type { OpenGame, Save } from '@parlour/engine/saves';

type GameOnScreen = OpenGame & { readonly endPrograms?: () => Promise<unknown> };

/** Keeps track of the games on screen, so that each is stored however the program ends. */
export class OpenGames {
  readonly #open: (save: Save) => Result<GameOnScreen>;
  readonly #games = new Set<GameOnScreen>();

  constructor(open: (save: Save) => Result<GameOnScreen>) {
    this.#open = open;
  }

  open(save: Save): Result<OpenGame> {
    const game = this.#open(save);
    if (game.ok) this.#games.add(game.value);
    return game;
  }

  async close(game: GameOnScreen): Promise<void> {
    game.session.close();
    await Promise.all([game.autosave.flush(), game.endPrograms?.()]);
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
