import { msg, t } from '../core/message.ts';
import { Observable } from '../core/observable.ts';
import { messageOf } from '../core/result.ts';
import { printable } from '../core/text.ts';
import { seatsOfPeople } from '../session/players.ts';
import type { Session } from '../session/session.ts';
import type { Catalogue } from './catalogue.ts';
import { overrules } from './crossing.ts';
import { formatSave, parseSaveIn, type Save } from './format.ts';
import { identityOf, lineOf, relationOf, sharedLength } from './lines.ts';
import { eitherAssisted, Shelf } from './merge.ts';
import { freshId, openSaveIn, progressOf } from './save.ts';
import type { SaveStore } from './store.ts';

/** What an {@link Autosave} knows. */
export interface AutosaveState {
  /** The game as it stands, whether or not it could be stored. Its id changes if the game forks. */
  readonly save: Save;
  /** One sentence to show: that storage is failing, or what became of this game somewhere else. */
  readonly warning: string | undefined;
  /** Why the game as it stands is not stored, if it is not. */
  readonly unstored?: 'failing' | 'deleted' | undefined;
}

const WARNINGS = {
  forked: msg('This game also went on somewhere else, so both lines are kept as separate games.'),
  behind: msg(
    'This game has gone further somewhere else, and that line is kept. Open it again to go on from there.',
  ),
  finished: msg('This game was already finished somewhere else, and that result stands.'),
  deleted: msg('This game was deleted somewhere else, so it is no longer saved.'),
  practice: msg('The result stands. This is a practice copy, which counts nowhere.'),
} as const;

/** What is needed of a session, whatever its game's types. */
type SavedSession = Pick<Session, 'match' | 'clock' | 'players' | 'snapshot' | 'subscribe' | 'adopt'>;

/** What a write found under the game's id. */
type Finding =
  | { readonly kind: 'deleted' }
  | { readonly kind: 'new' }
  | { readonly kind: 'written' | 'behind' | 'finished'; readonly stored: Save; readonly write: boolean };

/** Stores a session after every change. A game that nobody has moved in is not stored. */
export class Autosave {
  /** The current state. It is the same object until something changes. */
  readonly snapshot: () => AutosaveState;
  /** Calls the listener after every change, until the returned function is called. */
  readonly subscribe: (listener: (state: AutosaveState) => void) => () => void;

  readonly #games: Catalogue;
  readonly #store: SaveStore;
  readonly #session: SavedSession;
  readonly #onWrite: ((done: Promise<void>) => void) | undefined;
  readonly #state: Observable<AutosaveState>;
  /** The stored game as this session last saw it. Any difference is another writer's doing. */
  #known: Save | undefined;
  /** How many of the stored moves another writer has a share in. An undo here may not drop them. */
  #shared = 0;
  /** Saves that are still to be written, by game. There are two if an undo follows a result at once. */
  readonly #unwritten = new Map<string, Save>();
  #lasting: string | undefined;
  #latestOrder: number | undefined;
  #seen: string;
  #isAdopting = false;
  #writes: Promise<void> = Promise.resolve();

  /** `onWrite` is given each write as it is queued, and may wait for it. */
  constructor(
    games: Catalogue,
    store: SaveStore,
    session: SavedSession,
    save: Save,
    onWrite?: (done: Promise<void>) => void,
  ) {
    this.#games = games;
    this.#store = store;
    this.#session = session;
    this.#onWrite = onWrite;
    this.#known = save.revision > 0 ? save : undefined;
    this.#lasting = save.practiceOf && t(WARNINGS.practice);
    this.#seen = this.#fingerprint();
    this.#state = new Observable<AutosaveState>({ save, warning: this.#lasting });
    this.snapshot = this.#state.snapshot;
    this.subscribe = this.#state.subscribe;
    session.subscribe(() => this.#notice());
    if (this.#known) void this.#queue(() => this.#lookForStored(save.id));
  }

  /** Whether a change is still to be stored, either because its write is under way or because that failed. */
  get hasUnstoredChanges(): boolean {
    return this.#unwritten.size > 0;
  }

  /** Resolves once every change so far is stored, or has failed to be. Wait for it before exiting. */
  flush(): Promise<void> {
    // A write that failed is tried once more, as this may be the last chance.
    return this.#queue(() => this.#write());
  }

  /** Stores the game as it stands, even if nobody has moved in it. */
  storeNow(): Promise<void> {
    const save = { ...this.snapshot().save, ...this.#progress() };
    this.#unwritten.set(identityOf(save), save);
    this.#record(save);
    return this.flush();
  }

  /** Stores how long the move in hand has taken, if a clock is running. Call it when the app may be about to end. */
  storeClock(): Promise<void> {
    return this.#session.snapshot().clock?.running === undefined ? this.flush() : this.storeNow();
  }

  /** Brings the session up to the stored game, after another tab has changed or deleted it. */
  follow(): Promise<void> {
    return this.#queue(async () => {
      const { save } = this.snapshot();
      const text = await this.#store.read(save.id).catch(() => '');
      if (this.#unwritten.size > 0) return;
      if (text === undefined && this.#known)
        this.#state.publish({ save, warning: t(WARNINGS.deleted), unstored: 'deleted' });
      const stored = this.#copyIn(text, save);
      if (stored && (stored.revision !== this.#known?.revision || relationOf(save, stored) === 'behind'))
        this.#adopt(stored);
    });
  }

  /** A save that came from some other store is new to this one, and must not be taken for one that was deleted. */
  async #lookForStored(id: string): Promise<void> {
    if ((await this.#store.read(id).catch(() => '')) === undefined) this.#known = undefined;
  }

  #queue(work: () => Promise<void>): Promise<void> {
    this.#writes = this.#writes.then(work);
    this.#onWrite?.(this.#writes);
    return this.#writes;
  }

  #progress(): Pick<Save, 'moves' | 'outcome' | 'assisted' | 'held' | 'clock'> {
    const { match, clock, players } = this.#session;
    const { assisted, held } = this.#session.snapshot();
    const holdsAll = held.length === seatsOfPeople(players).length;
    return { ...progressOf(match), assisted, held: holdsAll ? undefined : held, ...(clock && { clock }) };
  }

  /** Changes whenever there is something to store. The time of a move in hand counts only once its clock stops. */
  #fingerprint(): string {
    const { clock, ...progress } = this.#progress();
    const isStopped = this.#session.snapshot().clock?.running === undefined;
    return JSON.stringify([
      progress,
      isStopped && progress.moves.length > 0 && !progress.outcome ? clock?.spentMs : 0,
    ]);
  }

  #notice(): void {
    const before = this.#seen;
    this.#seen = this.#fingerprint();
    if (this.#seen === before || this.#isAdopting) return;

    const { save } = this.snapshot();
    const now = new Date().toISOString();
    const current = { ...save, ...this.#progress() };
    if (!save.outcome) this.#record({ ...current, updatedAt: now });
    else if (!current.outcome) this.#record(this.#practiceCopy(current, now));
    void this.flush();
  }

  #practiceCopy(save: Save, now: string): Save {
    this.#lasting = t(WARNINGS.practice);
    const fresh = { id: freshId(), revision: 0, startedAt: now, updatedAt: now, partedAt: undefined };
    return { ...save, ...fresh, origin: 'retry', practiceOf: save.practiceOf ?? save.id };
  }

  #record(save: Save): void {
    const identity = identityOf(save);
    const isWorthKeeping = lineOf(save).length > 0 || save.revision > 0 || save.held !== undefined;
    if (isWorthKeeping || this.#unwritten.has(identity)) this.#unwritten.set(identity, save);
    this.#state.publish({ ...this.snapshot(), save });
  }

  async #write(): Promise<void> {
    for (const [identity, save] of [...this.#unwritten]) {
      try {
        const state = await this.#put(save);
        if (this.#unwritten.get(identity) === save) this.#unwritten.delete(identity);
        this.#state.publish({ save: this.snapshot().save, ...state });
      } catch (error) {
        const warning = t('This game is not being saved: {cause}.', {
          cause: printable(messageOf(error)).replace(/\.$/, ''),
        });
        this.#state.publish({ ...this.snapshot(), warning, unstored: 'failing' });
        return;
      }
    }
  }

  async #put(unstamped: Save): Promise<Omit<AutosaveState, 'save'>> {
    if (this.#known && identityOf(this.#known) !== identityOf(unstamped))
      [this.#known, this.#shared] = [undefined, 0];
    const firstLook =
      this.#latestOrder === undefined ? await Shelf.read(this.#games, this.#store) : undefined;
    this.#latestOrder ??= firstLook?.latestOrder();
    const ours = { ...this.#stamped(unstamped), id: this.#known?.id ?? unstamped.id };
    let finding = await this.#writeOver(ours);
    if (finding.kind === 'deleted') return { warning: t(WARNINGS.deleted), unstored: 'deleted' };

    if (finding.kind === 'new') {
      const { save, effect, wasCrossed } = await (
        firstLook ?? (await Shelf.read(this.#games, this.#store))
      ).take(ours);
      if (effect !== 'added' && !wasCrossed) this.#lasting = t(WARNINGS.forked);
      this.#shared = effect === 'added' || effect === 'forked' ? 0 : lineOf(save).length;
      finding = { kind: 'written', stored: save, write: false };
      this.#known = undefined;
      // Another line holds these moves, and its writer must learn that they are shared.
      if (effect === 'known') finding = await this.#writeOver({ ...ours, id: save.id });
    }
    if (!('stored' in finding)) throw new Error(t('it was changed somewhere else at the same moment'));
    const { kind, stored } = finding;
    this.#known = stored;
    const { save } = this.snapshot();
    if (identityOf(save) === identityOf(stored)) {
      const { id, revision, partedAt } = stored;
      this.#state.publish({
        ...this.snapshot(),
        save: { ...save, id, revision, ...(partedAt !== undefined && { partedAt }) },
      });
      if (kind === 'finished') this.#adopt(stored);
    }
    return { warning: kind === 'written' ? this.#lasting : t(WARNINGS[kind]) };
  }

  async #writeOver(ours: Save): Promise<Finding> {
    let finding = { kind: 'new' } as Finding;
    await this.#store.update(ours.id, (text) => {
      finding = this.#examine(ours, text);
      return 'stored' in finding && finding.write ? formatSave(finding.stored) : undefined;
    });
    return finding;
  }

  #stamped(save: Save): Save {
    const now = Date.parse(save.updatedAt);
    this.#latestOrder = Math.max(now, (this.#latestOrder ?? 0) + 1);
    return { ...save, orderAt: this.#latestOrder > now ? this.#latestOrder : undefined };
  }

  #examine(ours: Save, text: string | undefined): Finding {
    if (text === undefined) return { kind: this.#known ? 'deleted' : 'new' };
    // What cannot be read is never written over.
    const stored = this.#copyIn(text, ours);
    if (!stored) return { kind: 'new' };

    const isUntouched =
      stored.revision === this.#known?.revision && relationOf(stored, this.#known) === 'same';
    if (!isUntouched) this.#shared = lineOf(stored).length;
    const revision = stored.revision + 1;
    const shared = sharedLength(ours, stored);
    const relation = relationOf(ours, stored);

    if (stored.outcome && relation !== 'parted')
      return { kind: relation === 'same' ? 'written' : 'behind', stored, write: false };
    // To give up a game that is already over changes nothing.
    if (stored.outcome)
      return shared === ours.moves.length || overrules(this.#games, stored, ours)
        ? { kind: 'finished', stored, write: false }
        : { kind: 'new' };
    if (shared >= this.#shared) {
      const { origin, partedAt } = stored;
      const held = isUntouched ? ours.held : (stored.held ?? ours.held);
      const assisted = eitherAssisted(stored.assisted, ours.assisted);
      return {
        kind: 'written',
        stored: { ...ours, revision, origin, partedAt, held, assisted },
        write: true,
      };
    }
    // The new revision tells the other writer that these moves are no longer its alone.
    return relation === 'behind'
      ? { kind: 'behind', stored: { ...stored, revision }, write: true }
      : { kind: 'new' };
  }

  #copyIn(text: string | undefined, ours: Save): Save | undefined {
    const parsed = parseSaveIn(this.#games, text ?? '');
    const stored = parsed.ok && { ...parsed.value, id: ours.id };
    return stored && identityOf(stored) === identityOf(ours) ? stored : undefined;
  }

  #adopt(stored: Save): void {
    const match = openSaveIn(this.#games, stored);
    if (!match.ok) return;
    [this.#known, this.#shared] = [stored, 0];
    this.#isAdopting = true;
    this.#session.adopt(match.value, { ...stored, held: stored.held ?? seatsOfPeople(stored.seats) });
    this.#isAdopting = false;
    this.#state.publish({ save: stored, warning: this.#lasting });
  }
}
