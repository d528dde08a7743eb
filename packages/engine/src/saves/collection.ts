import { msg, t } from '../core/message.ts';
import { ok, refuse, type Problem, type Result } from '../core/result.ts';
import { printable, quote } from '../core/text.ts';
import { parseJson } from './format.ts';
import { attempt } from './listing.ts';
import type { SaveStore } from './store.ts';

/** Anything that is stored by id. An id is lower-case letters, digits and hyphens, as it may become a file's name. */
export interface Keepable {
  readonly id: string;
}

/** Describes something other than games that a person keeps, such as studies. */
export interface CollectionKind<Item extends Keepable> {
  /** The field of an export that holds them, such as `studies`. Messages show it through `t`. */
  readonly name: string;
  /** The longest item that is read, in characters of JSON. */
  readonly maxLength: number;
  /** Checks an item from storage or from a file. */
  parse(data: unknown): Result<Item>;
  /** Unites two copies of an item. It must lose nothing, and give the same in either order. */
  merge(stored: Item, incoming: Item): Item;
  /** What the person should know about a merge, such as that both copies changed one thing. */
  describeMerge?(stored: Item, incoming: Item, merged: Item): string | undefined;
  /** What a message calls an item. It is the id unless this says otherwise. */
  titleOf?(item: Item): string;
}

const ID = /^[0-9a-z][0-9a-z-]{0,79}$/;
const CANNOT_READ = msg('Cannot read the {kind}: {cause}.');

/** Items of one kind, in a store of their own. They are exported and imported with the games. No method rejects. */
export class Collection<Item extends Keepable = Keepable> {
  readonly kind: CollectionKind<Item>;
  readonly #store: SaveStore;

  constructor(kind: CollectionKind<Item>, store: SaveStore) {
    this.kind = kind;
    this.#store = store;
  }

  /** Every readable item, and a problem naming each that is not. */
  async list(): Promise<{ readonly items: readonly Item[]; readonly problems: readonly Problem[] }> {
    const stored = await this.#attempt(CANNOT_READ, () => this.#store.readAll());
    if (!stored.ok) return { items: [], problems: [stored.error] };
    const read = stored.value.map((item) =>
      'text' in item ? this.#parse(item.id, item.text) : refuse('storage', item.error),
    );
    return {
      items: read.flatMap((each) => (each.ok ? [each.value] : [])),
      problems: read.flatMap((each) => (each.ok ? [] : [each.error])),
    };
  }

  /** One item, or nothing if there is none with this id. */
  async get(id: string): Promise<Result<Item | undefined>> {
    const text = ID.test(id) ? await this.#attempt(CANNOT_READ, () => this.#store.read(id)) : ok(undefined);
    if (!text.ok) return text;
    return text.value === undefined ? ok(undefined) : this.#parse(id, text.value);
  }

  /** Replaces an item with what `change` makes of it, with no other writer in between. One that cannot be read is left alone. */
  async update(id: string, change: (stored: Item | undefined) => Item): Promise<Result<Item>> {
    let outcome: Result<Item> = refuse('damaged', 'Its id is not valid.');
    if (!ID.test(id)) return outcome;
    const written = await this.#attempt(msg('Cannot store the {kind}: {cause}.'), () =>
      this.#store.update(id, (text) => {
        const stored = text === undefined ? ok(undefined) : this.#parse(id, text);
        const changed = stored.ok ? `${JSON.stringify(change(stored.value))}\n` : '';
        // Whatever is written must be readable again. If it is not, the fault is not the stored item's.
        outcome = stored.ok ? this.#check(changed) : stored;
        return outcome.ok && changed !== text ? changed : undefined;
      }),
    );
    return written.ok ? outcome : written;
  }

  /** Takes in a copy from elsewhere, still unchecked, and unites it with the stored one. `tell` hears of a conflict. */
  async take(data: unknown, tell?: (notice: string) => void): Promise<Result<Item>> {
    const incoming = this.kind.parse(data);
    if (!incoming.ok)
      return refuse(incoming.error.code, 'Cannot open one of the {kind}. {cause}', {
        kind: t(this.kind.name),
        cause: incoming.error.message,
      });
    const { value } = incoming;
    const met: { stored?: Item } = {};
    const taken = await this.update(value.id, (stored) => {
      met.stored = stored;
      return stored ? this.kind.merge(stored, value) : value;
    });
    if (!met.stored) return taken;
    if (!taken.ok) {
      const title = quote(this.kind.titleOf?.(value) ?? value.id);
      return refuse(
        taken.error.code,
        'The two copies of {title} are left as they were, because what they make together cannot be kept. {cause}',
        { title, cause: taken.error.message },
      );
    }
    const notice = this.kind.describeMerge?.(met.stored, value, taken.value);
    if (notice !== undefined) tell?.(notice);
    return taken;
  }

  remove(id: string): Promise<Result<void>> {
    return this.#attempt(msg('Cannot delete from the {kind}: {cause}.'), async () =>
      ID.test(id) ? this.#store.remove(id) : undefined,
    );
  }

  #check(text: string): Result<Item> {
    const data = parseJson(text, this.kind.maxLength);
    return data.ok ? this.kind.parse(data.value) : data;
  }

  #parse(id: string, text: string): Result<Item> {
    const item = this.#check(text);
    const name = printable(
      this.#store.nameOf?.(id) ?? t('{id}, of the {kind}', { id, kind: t(this.kind.name) }),
    );
    return item.ok
      ? item
      : refuse(item.error.code, 'Cannot open {name}. {cause}', { name, cause: item.error.message });
  }

  #attempt<Value>(failure: string, action: () => Promise<Value>): Promise<Result<Value, 'storage'>> {
    return attempt(failure, action, { kind: t(this.kind.name) });
  }
}
