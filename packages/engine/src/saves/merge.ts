import { deriveSeed } from '../core/random.ts';
import type { Assistance } from '../session/snapshot.ts';
import type { Catalogue } from './catalogue.ts';
import { overrules } from './crossing.ts';
import { formatSave, parseSaveIn, type Save } from './format.ts';
import { identityOf, lineOf, orderOf, relationOf, rootOf, sharedLength } from './lines.ts';
import type { SaveStore } from './store.ts';

/**
 * What storing a save did: `added` a new game, `updated` a stored one, found it `known` already (or further on),
 * or `forked` it beside a stored game that had gone another way.
 */
export type Effect = 'added' | 'updated' | 'known' | 'forked';

/** A save as the store now holds it, and how it came to. */
export interface Stored {
  readonly save: Save;
  readonly effect: Effect;
  /** Whether the stored game was further on than the one that came. */
  readonly wasBehind: boolean;
  /** Whether a forfeit in one of the two replaced the moves that crossed it in the other. */
  readonly wasCrossed?: boolean;
}

export function eitherAssisted(one: Assistance, other: Assistance): Assistance {
  return { hint: one.hint || other.hint, undo: one.undo || other.undo };
}

/** One line that is known twice. A result dates from when it was first reached, and counts if either copy does. */
function united(stored: Save, incoming: Save): Save {
  const [earlier, later] = orderOf(incoming) < orderOf(stored) ? [incoming, stored] : [stored, incoming];
  const { updatedAt, orderAt } = stored.outcome ? earlier : later;
  return {
    ...stored,
    updatedAt,
    orderAt,
    assisted: eitherAssisted(stored.assisted, incoming.assisted),
    origin: incoming.origin === 'played' ? 'played' : stored.origin,
    held: stored.held ?? incoming.held,
  };
}

/**
 * The stored games, read once, for taking in copies from elsewhere. It goes by moves alone. A copy is matched to a
 * stored line that holds it, or else extends the longest that it goes on from, or else is stored as a new line.
 * No stored line is matched twice, so a game and its shorter fork in one file stay two games.
 */
export class Shelf {
  readonly #games: Catalogue;
  readonly #store: SaveStore;
  /** The text of each item, by the root of its id and then by id. One that could not be read is empty. */
  readonly #families = new Map<string, Map<string, string>>();
  /** The id that each line was matched to. */
  readonly #matches = new Map<string, string>();
  readonly #matched = new Set<string>();

  private constructor(games: Catalogue, store: SaveStore) {
    this.#games = games;
    this.#store = store;
  }

  static async read(games: Catalogue, store: SaveStore): Promise<Shelf> {
    const shelf = new Shelf(games, store);
    for (const item of await store.readAll())
      shelf.#familyOf(item.id).set(item.id, 'text' in item ? item.text : '');
    return shelf;
  }

  /** The time of the game that was last played, which is ahead of a system clock that has gone back. */
  latestOrder(): number {
    let latest = 0;
    for (const family of this.#families.values()) {
      // Parsing every save for one number would hold up a game's first move.
      for (const text of family.values()) {
        const order =
          Number(/"orderAt":\s*(\d+)/.exec(text)?.[1]) ||
          Date.parse(/"updatedAt":\s*"(.*?)"/.exec(text)?.[1] ?? '');
        if (order > latest) latest = order;
      }
    }
    return latest;
  }

  /** The order in which to take saves so that the outcome does not depend on the order in which they came. */
  inTakingOrder<Item extends { readonly save: Save }>(items: readonly Item[]): Item[] {
    const rankOf = ({ save }: Item): number =>
      this.#copiesOf(save).some((copy) => relationOf(save, copy) === 'same')
        ? Number.MAX_SAFE_INTEGER
        : lineOf(save).length;
    const ranked = items.map((item) => ({ item, rank: rankOf(item) }));
    return ranked.sort((a, b) => b.rank - a.rank).map(({ item }) => item);
  }

  /** Stores a save, and drops no stored move unless a forfeit crossed it. With `keepsOrigin`, a game that it extends counts as it did before. */
  async take(incoming: Save, keepsOrigin = false): Promise<Stored> {
    const family = this.#familyOf(incoming.id);
    const line = `${identityOf(incoming)} ${lineOf(incoming).join()}`;
    for (;;) {
      const { write, ...stored } = this.#plan(incoming, this.#matches.get(line), keepsOrigin);
      const { id } = stored.save;
      const expected = family.get(id);
      let found = expected;
      if (write) {
        await this.#store.update(id, (text) =>
          (found = text) === expected ? formatSave(stored.save) : undefined,
        );
      }
      if (found === expected) {
        if (write) family.set(id, formatSave(stored.save));
        this.#matches.set(line, id);
        this.#matched.add(id);
        return stored;
      }
      // Another writer came between, so the plan is made again.
      if (found === undefined) family.delete(id);
      else family.set(id, found);
    }
  }

  #plan(
    incoming: Save,
    matchedBefore: string | undefined,
    keepsOrigin: boolean,
  ): Stored & { write: boolean } {
    const copies = this.#copiesOf(incoming);
    const open = copies
      .filter(({ id }) => id === matchedBefore || !this.#matched.has(id))
      .sort((a, b) => lineOf(a).length - lineOf(b).length);
    const revised = (stored: Save, save: Save): Save => ({
      ...save,
      id: stored.id,
      revision: stored.revision + 1,
    });

    const same = open.find((copy) => relationOf(incoming, copy) === 'same');
    if (same) {
      const both = united(same, incoming);
      const write = formatSave(both) !== formatSave(same);
      return { save: write ? revised(same, both) : same, effect: 'known', wasBehind: false, write };
    }
    const further = open.find((copy) => relationOf(incoming, copy) === 'behind');
    if (further) return { save: further, effect: 'known', wasBehind: true, write: false };

    const replacing = (old: Save): Stored & { write: boolean } => {
      const { origin } = keepsOrigin ? old : incoming;
      const save = { ...incoming, origin, held: old.held ?? incoming.held, partedAt: old.partedAt };
      return { save: revised(old, save), effect: 'updated', wasBehind: false, write: true };
    };
    const start = open.findLast((copy) => relationOf(incoming, copy) === 'ahead');
    if (start) return replacing(start);

    const standing = open.find((copy) => overrules(this.#games, copy, incoming));
    if (standing)
      return { save: standing, effect: 'known', wasBehind: false, wasCrossed: true, write: false };
    const crossed = open.find((copy) => overrules(this.#games, incoming, copy));
    if (crossed) return { ...replacing(crossed), wasCrossed: true };

    // Every line of a game that this device plays with a friend is its own, whoever made the last move.
    const origin = (keepsOrigin ? copies.find(({ held }) => held)?.origin : undefined) ?? incoming.origin;
    return { ...this.#asNewLine({ ...incoming, origin }, copies), wasBehind: false, write: true };
  }

  #asNewLine(incoming: Save, copies: readonly Save[]): Pick<Stored, 'save' | 'effect'> {
    const family = this.#familyOf(incoming.id);
    const letters = Array.from(lineOf(incoming).join(), (letter) => letter.charCodeAt(0));
    let { id } = incoming;
    for (let attempt = 0; family.has(id); attempt++) {
      id = `${rootOf(incoming.id)}-${deriveSeed(attempt, ...letters).toString(36)}`;
    }
    const save = { ...incoming, id, revision: incoming.revision + 1 };
    if (copies.length === 0) return { save, effect: id === incoming.id ? 'added' : 'forked' };

    const partedAt = Math.max(...copies.map((copy) => sharedLength(incoming, copy)));
    const held = copies.find((copy) => copy.held)?.held ?? incoming.held;
    return { save: { ...save, partedAt, held }, effect: 'forked' };
  }

  #copiesOf(save: Save): Save[] {
    return [...this.#familyOf(save.id)].flatMap(([id, text]) => {
      const parsed = parseSaveIn(this.#games, text);
      const copy = parsed.ok && { ...parsed.value, id };
      return copy && identityOf(copy) === identityOf(save) ? [copy] : [];
    });
  }

  #familyOf(id: string): Map<string, string> {
    const family = this.#families.get(rootOf(id)) ?? new Map<string, string>();
    this.#families.set(rootOf(id), family);
    return family;
  }
}
