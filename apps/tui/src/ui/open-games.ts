import type { Computer } from '@parlour/ai';
import { pacedMs } from '@parlour/client';
import type { Result, Snapshot } from '@parlour/engine';
import type { Library, OpenGame, Save } from '@parlour/engine/saves';
import { gameOf } from '../games/installed.ts';
import { screenOf } from '../games/screens.ts';
import type { SettingsFile } from '../storage/settings.ts';

const STEADY_PACE_MS = 650;

/** Keeps track of the games on screen, so that each is stored however the program ends. */
export class OpenGames {
  readonly #library: Library;
  readonly #computer: Computer;
  readonly #settings: SettingsFile;
  readonly #games = new Set<OpenGame>();

  constructor(library: Library, computer: Computer, settings: SettingsFile) {
    this.#library = library;
    this.#computer = computer;
    this.#settings = settings;
  }

  open(save: Save): Result<OpenGame> {
    const screen = screenOf(save.game);
    const game = this.#library.play(save, {
      bots: (level) => this.#computer.bot(gameOf(save.game), level),
      pace: ({ view }: Snapshot) =>
        screen.isUnseen?.(view) ? 0 : pacedMs(this.#settings.snapshot(), STEADY_PACE_MS),
    });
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
