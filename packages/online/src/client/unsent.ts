import type { SaveStore } from '@parlour/engine/saves';
import { checkClientMessage, type ActMessage } from '../protocol.ts';

/** A seat's actions that the server has not yet stored, kept on the device so that they outlast a reload. */
export class UnsentActions {
  readonly #store: SaveStore;
  readonly #id: string;
  #text = '[]';
  #writes: Promise<void> = Promise.resolve();

  constructor(store: SaveStore, code: string, token: string) {
    this.#store = store;
    this.#id = `${code.toLowerCase()}-${token.slice(0, 8)}`;
  }

  /** Gives none if the store is denied or damaged, which must not keep anyone from their game. */
  async load(): Promise<ActMessage[]> {
    try {
      this.#text = (await this.#store.read(this.#id)) ?? '[]';
      return [JSON.parse(this.#text) as unknown].flat().flatMap((each) => {
        const message = checkClientMessage(each);
        return message.ok && message.value.type === 'act' ? [message.value] : [];
      });
    } catch {
      return [];
    }
  }

  /** If this fails, the actions are still sent for as long as the room stays open. */
  save(actions: readonly ActMessage[]): void {
    const text = JSON.stringify(actions);
    if (text === this.#text) return;
    this.#text = text;
    this.#writes = this.#writes
      .then(() =>
        actions.length > 0 ? this.#store.update(this.#id, () => text) : this.#store.remove(this.#id),
      )
      .catch(() => undefined);
  }
}
