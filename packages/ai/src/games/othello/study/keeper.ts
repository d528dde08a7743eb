import type { Result } from '@parlour/engine';
import type { GameRecord } from '@parlour/engine/othello/records';
import { createStudy, STUDIES, type Study } from '@parlour/engine/othello/study';
import type { Collection } from '@parlour/engine/saves';

/** Writes one study as it changes, a write at a time, and never over what another window has added. */
export class StudyKeeper {
  readonly #studies: Collection<Study>;
  /** The stored copy that the board's own grew from. */
  #base: Study | undefined;
  #id: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(studies: Collection<Study>, study: Study | undefined) {
    this.#studies = studies;
    this.#base = study;
    this.#id = study?.id;
  }

  /** Whether a stored copy has more than the board last wrote. */
  hasGrown(stored: Study): boolean {
    return stored.sgf !== this.#base?.sgf;
  }

  /** Tells that the board now shows this copy. */
  adopt(stored: Study): void {
    this.#base = stored;
  }

  /** What another window has made of the study: a copy that has more, or `deleted`. Nothing if it is as it was left. */
  async news(): Promise<Study | 'deleted' | undefined> {
    await this.#queue;
    const base = this.#base;
    const stored = base && (await this.#studies.get(base.id));
    if (!stored?.ok || base !== this.#base) return undefined;
    if (stored.value) return this.hasGrown(stored.value) ? stored.value : undefined;
    [this.#base, this.#id] = [undefined, undefined];
    return 'deleted';
  }

  /** Stores the board's copy, and gives what is now stored: the same, unless another window has changed it too. */
  write(title: string, record: GameRecord): Promise<Result<Study>> {
    const own = createStudy(title, record, this.#id);
    this.#id = own.id;
    const written = this.#queue.then(async () => {
      const result = await this.#studies.update(own.id, (stored) =>
        stored && this.hasGrown(stored) ? STUDIES.merge(stored, own) : own,
      );
      if (result.ok) this.#base = own;
      return result;
    });
    this.#queue = written;
    return written;
  }
}
