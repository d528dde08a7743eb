import { messageOf, ok, refuse, type Problem, type Result } from '../core/result.ts';
import { printable, quote } from '../core/text.ts';
import { parseJson } from './format.ts';
import type { SaveStore } from './store.ts';

/** Anything that is stored by id. An id is lower-case letters, digits and hyphens, as it may become a file's name. */
export interface Keepable {
  readonly id: string;
}

/** Describes something other than games that a person keeps, such as studies. */
export interface CollectionKind<Item extends Keepable> {
  /** The field of an export that holds them, such as `studies`. */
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
    const stored = await this.#attempt('read', () => this.#store.readAll());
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
    const text = ID.test(id) ? await this.#attempt('read', () => this.#store.read(id)) : ok(undefined);
    if (!text.ok) return text;
    return text.value === undefined ? ok(undefined) : this.#parse(id, text.value);
  }

  /** Replaces an item with what `change` makes of it, with no other writer in between. One that cannot be read is left alone. */
  async update(id: string, change: (stored: Item | undefined) => Item): Promise<Result<Item>> {
    let outcome: Result<Item> = refuse('damaged', 'Its id is not valid.');
    if (!ID.test(id)) return outcome;
    const written = await this.#attempt('store', () =>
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
      return refuse(
        incoming.error.code,
        `Cannot open one of the ${this.kind.name}. ${incoming.error.message}`,
      );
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
    return this.#attempt('delete from', async () => (ID.test(id) ? this.#store.remove(id) : undefined));
  }

  #check(text: string): Result<Item> {
    const data = parseJson(text, this.kind.maxLength);
    return data.ok ? this.kind.parse(data.value) : data;
  }

  #parse(id: string, text: string): Result<Item> {
    const item = this.#check(text);
    const name = printable(this.#store.nameOf?.(id) ?? `${id}, of the ${this.kind.name}`);
    return item.ok ? item : refuse(item.error.code, `Cannot open ${name}. ${item.error.message}`);
  }

  async #attempt<Value>(verb: string, action: () => Promise<Value>): Promise<Result<Value, 'storage'>> {
    try {
      return ok(await action());
    } catch (error) {
      return refuse(
        'storage',
        `Cannot ${verb} the ${this.kind.name}: ${printable(messageOf(error)).replace(/\.$/, '')}.`,
      );
    }
  }
}
