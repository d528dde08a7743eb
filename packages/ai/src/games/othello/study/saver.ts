import { t, type Problem } from '@parlour/engine';
import type { Study, StudyDraft } from '@parlour/engine/othello/study';
import type { Collection } from '@parlour/engine/saves';

/** Keeps a draft and its stored study in step, one exchange at a time. Each gets what the other has. */
export class StudySaver {
  readonly #studies: Collection<Study>;
  readonly #draft: StudyDraft;
  /** The stored copy as it was last seen, all of which the draft has. */
  #stored: Study | undefined;
  #wasEverSaved: boolean;
  #changes = 0;
  #savedChanges = 0;
  #problem: string | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(studies: Collection<Study>, draft: StudyDraft, stored: Study | undefined) {
    this.#studies = studies;
    this.#draft = draft;
    this.#stored = stored;
    this.#wasEverSaved = stored !== undefined;
  }

  get id(): string | undefined {
    return this.#stored?.id;
  }

  get wasEverSaved(): boolean {
    return this.#wasEverSaved;
  }

  /** Whether the draft has changes that are not stored. */
  get isBehind(): boolean {
    return this.#changes > this.#savedChanges;
  }

  /** Why the last change could not be saved. */
  get problem(): string | undefined {
    return this.#problem;
  }

  noteChange(): void {
    this.#changes++;
  }

  /** Stores the draft, as a new study if it is none yet. */
  save(): Promise<void> {
    this.noteChange();
    return (this.#queue = this.#queue.then(async () => {
      await this.#exchange();
      if (!this.#stored) await this.#write();
    }));
  }

  sync(): Promise<void> {
    return (this.#queue = this.#queue.then(() => this.#exchange()));
  }

  async #exchange(): Promise<void> {
    if (!this.#stored) return;
    const { id } = this.#stored;
    const found = await this.#studies.get(id);
    if (found.ok && !found.value) {
      this.#stored = undefined;
      this.#problem = t('This study was deleted in another window. Save it again to keep it.');
    } else if (this.isBehind) await this.#write(id);
    else if (found.ok && found.value && !this.#isKnown(found.value)) {
      this.#draft.absorb(found.value);
      this.#stored = found.value;
    }
  }

  async #write(id?: string): Promise<void> {
    const changes = this.#changes;
    const own = this.#draft.toStudy(id);
    const { kind } = this.#studies;
    const met = { isNews: false };
    const written = await this.#studies.update(own.id, (stored) => {
      met.isNews = stored !== undefined && !this.#isKnown(stored);
      return stored && met.isNews ? kind.merge(stored, own) : own;
    });
    this.#problem = written.ok ? undefined : whyUnsaved(written.error);
    if (!written.ok) return;
    if (met.isNews) this.#draft.absorb(written.value);
    this.#stored = written.value;
    this.#savedChanges = changes;
    this.#wasEverSaved = true;
  }

  #isKnown(stored: Study): boolean {
    return JSON.stringify(stored) === JSON.stringify(this.#stored);
  }
}

function whyUnsaved({ code, message }: Problem): string {
  return code === 'too-large'
    ? t('This is too large to save, but it can be exported as a file. {cause}', { cause: message })
    : message;
}
