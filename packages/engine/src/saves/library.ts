import type { Shape } from '../core/game.ts';
import { msg, t, type MessageValues } from '../core/message.ts';
import { ok, refuse, type Problem, type Result } from '../core/result.ts';
import type { Match } from '../match/match.ts';
import { Session, type SessionOptions } from '../session/session.ts';
import { describeAbsent, keepAbsent } from './absent.ts';
import { Autosave } from './autosave.ts';
import { formatBundle, parseBundle } from './bundle.ts';
import type { Catalogue } from './catalogue.ts';
import { decodeGameIn } from './code.ts';
import type { Collection } from './collection.ts';
import type { ImportCounts } from './describe.ts';
import { parseSaveIn, toAnySave, toSave, type Save, type SaveRefusal } from './format.ts';
import {
  attempt,
  nameIn,
  naming,
  parseItem,
  readListing,
  type LibraryRefusal,
  type Listing,
} from './listing.ts';
import { Shelf, type Stored } from './merge.ts';
import { openSaveIn, verifySave } from './save.ts';
import type { SaveStore } from './store.ts';

/** An export's text, and what it holds. `others` names the collections that had something to give. */
export type ExportReport = Listing & {
  readonly text: string;
  readonly others?: readonly string[];
};

/** How many games of an import had each effect, and a problem naming each that was refused. */
export interface ImportReport extends ImportCounts {
  readonly problems: readonly Problem<LibraryRefusal>[];
}

/** A game that came as a code, as it now stands here. */
export interface Arrival {
  readonly save: Save;
  /** What the person should know: that it went another way than the stored game, or that this is further on. */
  readonly notice: string | undefined;
}

/** A saved game that is being played. */
export interface OpenGame<T extends Shape = Shape> {
  readonly session: Session<T>;
  readonly autosave: Autosave;
}

function noticeOf({ effect, wasBehind, wasCrossed }: Stored): string | undefined {
  if (wasCrossed)
    return t(
      'One player had already resigned or run out of time when the other played on. That result stands.',
    );
  if (wasBehind) return t('That code is behind the game that is saved here, so the saved game is opened.');
  return effect === 'forked'
    ? t(
        'That code went another way than the game that is saved here. Both lines are kept, and only the first to finish counts.',
      )
    : undefined;
}

/**
 * A person's saved games, over any store. It keeps no index, and no method rejects. Each method first waits for the moves
 * that its own games have made so far to be stored.
 */
export class Library<T extends Shape = Shape> {
  readonly #games: Catalogue;
  readonly #store: SaveStore;
  #writes: Promise<void> = Promise.resolve();
  /** Games in play that storage would not take. Lists and exports hold them all the same. */
  readonly #unstored = new Map<string, Save>();

  /** Take this class from `savesFor`, which gives it the games. */
  constructor(store: SaveStore, games: Catalogue) {
    this.#games = games;
    this.#store = store;
  }

  /** Lists the games, trusting each one's stored result. */
  list(): Promise<Listing> {
    return this.#list(false);
  }

  /** Lists the games that a person can go on with. It is quicker than `list`, as finished ones are not parsed. */
  listUnfinished(): Promise<Listing> {
    return this.#list(true);
  }

  /** Reads one game, and checks it by replaying it. */
  async get(id: string): Promise<Result<Save, LibraryRefusal>> {
    const text = await this.#attempt(msg('Cannot read the saved game: {cause}.'), () => this.#store.read(id));
    const unstored = this.#unstored.get(id);
    if (unstored) return ok(unstored);
    if (!text.ok) return text;
    if (text.value === undefined)
      return refuse('not-found', 'That game is not among the saved games. It may have been deleted.');
    const save = parseItem(this.#games, this.#store, { id, text: text.value });
    return save.ok ? naming(nameIn(this.#store, id), verifySave(this.#games, save.value)) : save;
  }

  /** Deletes one game. */
  remove(id: string): Promise<Result<void, 'storage'>> {
    return this.#attempt(msg('Cannot delete the game: {cause}.'), async () => {
      await this.#store.remove(id);
      this.#unstored.delete(id);
    });
  }

  /**
   * Keeps a game that storage had not taken, and that the app kept some other way over a restart. It is listed and
   * exported in place of the stored one, and is stored as soon as it is played and storage allows. A finished game will
   * not be played again, so it is stored now. Resolves with whether it was.
   */
  async keepUnstored(save: Save): Promise<boolean> {
    this.#unstored.set(save.id, save);
    if (!save.outcome) return false;
    const adding = this.add(save).then((added) => added.ok && this.#unstored.delete(save.id));
    this.#writes = adding.then(() => undefined);
    return adding;
  }

  /** Starts or resumes a game, and stores it after every move. Close the session when it leaves the screen. */
  play(
    save: Save,
    options: Omit<SessionOptions<T>, 'assisted' | 'held' | 'clock' | 'dealt'> = {},
  ): Result<OpenGame<T>, LibraryRefusal> {
    const match = naming(nameIn(this.#store, save.id), openSaveIn(this.#games, save));
    if (!match.ok) return match;
    const { assisted, held, clock, dealt } = save;
    const session = new Session(match.value as Match<T>, save.seats, {
      ...options,
      assisted,
      held,
      clock,
      dealt,
    });
    const isUnstored = this.#unstored.has(save.id);
    const onWrite = (done: Promise<void>): void => {
      this.#writes = Promise.allSettled([this.#writes, done]).then(() => undefined);
    };
    const autosave = new Autosave(this.#games, this.#store, session, save, onWrite);

    let { id } = save;
    autosave.subscribe((state) => {
      this.#unstored.delete(id);
      id = state.save.id;
      if (state.unstored === 'failing') this.#unstored.set(id, state.save);
    });
    if (isUnstored) void autosave.storeNow();
    return ok({ session, autosave });
  }

  /**
   * Takes in one game from a code, a link or the text of a save, and gives it as it now stands here, which may be
   * further on. A finished game that is new here is marked as imported. If storage fails, it is still given.
   */
  async takeIn(text: string): Promise<Result<Arrival, SaveRefusal | 'no-code'>> {
    const read = text.trimStart().startsWith('{')
      ? parseSaveIn(this.#games, text)
      : decodeGameIn(this.#games, text);
    const verified = read.ok ? verifySave(this.#games, read.value) : read;
    if (!verified.ok) return verified;
    const { outcome, origin } = verified.value;
    const save: Save = {
      ...verified.value,
      origin: outcome && origin === 'played' ? 'imported' : origin,
    };
    const stored = await this.#attempt(msg('Cannot store the game: {cause}.'), async () =>
      (await Shelf.read(this.#games, this.#store)).take(save, true),
    );
    if (!stored.ok) return ok({ save, notice: undefined });
    return ok({ save: stored.value.save, notice: noticeOf(stored.value) });
  }

  /** The same as `takeIn`, giving only the save. */
  async receive(text: string): Promise<Result<Save, SaveRefusal | 'no-code'>> {
    const arrival = await this.takeIn(text);
    return arrival.ok ? ok(arrival.value.save) : arrival;
  }

  /** Stores a game that was played by this person but not through `play`, such as a live one. */
  async add(save: Save): Promise<Result<Save, 'storage'>> {
    const stored = await this.#attempt(msg('Cannot store the game: {cause}.'), async () =>
      (await Shelf.read(this.#games, this.#store)).take(save),
    );
    return stored.ok ? ok(stored.value.save) : stored;
  }

  /** Every readable game, with the items of any collections, as the text of one file. Past the limits of an import, the oldest are left out and named as a problem. */
  async export(collections: readonly Collection[] = []): Promise<ExportReport> {
    const { saves: playable, absent = [], problems } = await this.list();
    const saves = [...playable, ...absent];
    const others = await Promise.all(
      collections.map(async (each) => ({ ...(await each.list()), name: each.kind.name })),
    );
    const { text, count } = formatBundle(
      saves,
      Object.fromEntries(others.map(({ name, items }) => [name, items])),
    );
    const unreadable = others
      .flatMap((each) => each.problems)
      .map(({ message }) => refuse('damaged', message).error);
    const leftOut = t(
      'The file is as large as an import allows, so it lacks the oldest {count, plural, one {# game} other {# games}}.',
      { count: saves.length - count },
    );
    const overflow = count < saves.length ? [refuse('too-large', leftOut).error] : [];
    const held = others.flatMap(({ name, items }) => (items.length > 0 ? [name] : []));
    return {
      text,
      saves: saves.slice(0, count),
      ...(held.length > 0 && { others: held }),
      problems: [...problems, ...unreadable, ...overflow],
    };
  }

  /** Adds the games of an exported file. None is stored twice, and a bad one does not cost the others. */
  async import(
    text: string,
    collections: readonly Collection[] = [],
  ): Promise<Result<ImportReport, SaveRefusal>> {
    const items = parseBundle(text);
    if (!items.ok) return items;
    const problems: Problem<LibraryRefusal>[] = [];
    const absent: Save[] = [];
    const readable = items.value.saves.flatMap((item, index) => {
      const shaped = toSave(this.#games, item);
      const save = naming(
        t('game {number} of the file', { number: index + 1 }),
        shaped.ok ? verifySave(this.#games, shaped.value) : shaped,
      );
      const unplayable = save.ok ? undefined : toAnySave(item);
      const game = unplayable?.ok && this.#games.find(({ id }) => id === unplayable.value.game);
      // A game whose file is absent or has changed may open another day.
      if (unplayable?.ok && (!game || game.file !== undefined)) absent.push(unplayable.value);
      else if (!save.ok) problems.push(save.error);
      return save.ok ? [{ save: save.value, place: index + 1 }] : [];
    });

    const counts = { added: 0, updated: 0, known: 0, forked: 0 };
    let behind = 0;
    const shelf = await this.#attempt(msg('Cannot store the games: {cause}.'), () =>
      Shelf.read(this.#games, this.#store),
    );
    if (!shelf.ok) return ok({ ...counts, problems: [...problems, shelf.error] });
    for (const { save, place } of shelf.value.inTakingOrder(readable)) {
      const stored = await this.#attempt(
        msg('Cannot store game {place}: {cause}.'),
        () => shelf.value.take(save),
        { place },
      );
      if (stored.ok) counts[stored.value.effect]++;
      else problems.push(stored.error);
      if (stored.ok && stored.value.wasBehind) behind++;
    }
    for (const save of absent) {
      const kept = await this.#attempt(msg('Cannot store the game: {cause}.'), () =>
        keepAbsent(this.#store, save),
      );
      if (kept.ok) counts[kept.value]++;
      else problems.push(kept.error);
    }
    const others: string[] = [];
    const notices = describeAbsent(absent);
    for (const collection of collections) {
      const list = items.value[collection.kind.name];
      if (!Array.isArray(list)) continue;
      others.push(collection.kind.name);
      for (const item of list) {
        const taken = await collection.take(item, (notice) => notices.push(notice));
        if (!taken.ok) problems.push({ code: 'damaged', message: taken.error.message });
      }
    }
    return ok({
      ...counts,
      ...(behind > 0 && { behind }),
      ...(others.length > 0 && { others }),
      ...(notices.length > 0 && { notices }),
      problems,
    });
  }

  async #attempt<Value>(
    failure: string,
    action: () => Promise<Value>,
    values?: MessageValues,
  ): Promise<Result<Value, 'storage'>> {
    await this.#writes;
    return attempt(failure, action, values);
  }

  async #list(onlyUnfinished: boolean): Promise<Listing> {
    await this.#writes;
    return readListing(this.#games, this.#store, onlyUnfinished, this.#unstored);
  }
}
