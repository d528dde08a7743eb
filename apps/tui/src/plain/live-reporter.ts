import type { Table } from '@parlour/engine';
import {
  awaySeats,
  describeDeclined,
  describeOffer,
  describeScore,
  namesIn,
  type RoomState,
} from '@parlour/online';
import { print } from '../io/output.ts';
import type { Seated } from './entries.ts';
import { greet, momentOf, present, type PlainSettings } from './telling.ts';

/** Prints what has changed in a room, once. */
export class Reporter {
  readonly #said = new Map<string, string | undefined>();
  /** Once all seats are ready, their preparations are logged afresh, and must not be told twice. */
  readonly #preparations = new Set<number>();
  #table: Table | undefined;
  #lastTold = 0;

  /** Whether this differs from what was last noted under a topic. */
  isNew(topic: string, text: string | undefined): boolean {
    const isNew = this.#said.get(topic) !== text;
    this.#said.set(topic, text);
    return isNew;
  }

  say(topic: string, text: string | undefined): void {
    if (this.isNew(topic, text) && text !== undefined) print(text);
  }

  async tell(seated: Seated, state: RoomState, settings: PlainSettings): Promise<void> {
    const { table } = seated;
    const snapshot = table.snapshot();
    const names = namesIn(table.game, state);
    if (table !== this.#table) {
      greet(table);
      [this.#table, this.#lastTold] = [table, 0];
      for (const topic of ['position', 'ply']) this.#said.delete(topic);
      this.#preparations.clear();
    }
    for (const { id, ply, seat, sentences } of snapshot.log.filter((entry) => entry.id > this.#lastTold)) {
      const name = names[seat] ?? '';
      const isTold = this.#preparations.has(ply);
      if (state.isPreparing && sentences.length > 0) this.#preparations.add(ply);
      if (!isTold)
        print(
          ...sentences.map((sentence) => (sentence.startsWith(name) ? sentence : `${name}: ${sentence}`)),
        );
      this.#lastTold = id;
    }
    const wasTakenBack = snapshot.ply < Number(this.#said.get('ply'));
    if (this.isNew('ply', String(snapshot.ply)) && wasTakenBack) print('The move is taken back.');
    if (this.isNew('position', `${momentOf(snapshot)} ${snapshot.phase}`)) {
      await present(seated, settings);
      if (!snapshot.summary) print(snapshot.message);
    }
    const away = awaySeats(state).map((seat) => `${names[seat] ?? ''} is not connected.`);
    const offer = describeOffer(table.game, state);
    const score = describeScore(table.game, state);
    if (!snapshot.summary)
      this.say('away', away.join(' ') || (this.#said.get('away') && 'Everyone is connected.'));
    this.say('offer', offer && `${offer.text}${offer.needsAnswer ? ' Type accept or decline.' : ''}`);
    this.say('declined', describeDeclined(state));
    this.say('score', score && `Score: ${score}.`);
  }
}
