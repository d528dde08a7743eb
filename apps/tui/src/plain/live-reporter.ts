import { t, type Table } from '@parlour/engine';
import type { RoomPanel, RoomState } from '@parlour/online';
import { tellMove } from '@parlour/online/internal';
import { print } from '../io/output.ts';
import type { Seated } from './entries.ts';
import { greet, present, type PlainSettings } from './telling.ts';

/** Prints what has changed in a room, once. */
export class Reporter {
  readonly #said = new Map<string, unknown>([['away', '[]']]);
  /** Once all seats are ready, their preparations are logged afresh, and must not be told twice. */
  readonly #preparations = new Set<number>();
  #table: Table | undefined;
  #lastId = 0;
  #ply = 0;

  /** Prints a text if there is one, unless the facts that it tells are as they were the last time under this topic. */
  announce(topic: string, text: string | undefined, facts: readonly unknown[]): void {
    if (this.isNew(topic, text && JSON.stringify(facts)) && text !== undefined) print(text);
  }

  async tell(seated: Seated, state: RoomState, panel: RoomPanel, settings: PlainSettings): Promise<void> {
    const { table } = seated;
    const { log, phase, summary, message } = table.snapshot();
    if (table !== this.#table) {
      greet(table);
      if (panel.watching) print(panel.watching);
      [this.#table, this.#lastId, this.#ply] = [table, 0, 0];
      this.#said.delete('position');
      this.#preparations.clear();
    }
    for (const entry of log.filter(({ id }) => id > this.#lastId)) {
      if (!this.#preparations.has(entry.ply)) print(...tellMove(table.game, state, entry));
      if (state.isPreparing && entry.events.length > 0) this.#preparations.add(entry.ply);
      this.#lastId = entry.id;
    }
    const ply = state.logFrom + state.log.length;
    if (ply < this.#ply && !state.status.over) print(t('The move is taken back.'));
    this.#ply = ply;
    if (this.isNew('position', `${log.at(-1)?.id ?? 0} ${phase}`)) {
      await present(seated, settings);
      if (!summary) print(message);
    }

    const { offer, away, notice, score } = panel;
    const presence = away.length > 0 ? away.map(({ text }) => text).join(' ') : t('Everyone is connected.');
    if (!summary)
      this.announce(
        'away',
        presence,
        away.map(({ seat }) => seat),
      );
    this.announce(
      'offer',
      offer?.needsAnswer ? `${offer.text} ${t('Type accept or decline.')}` : offer?.text,
      [state.offer?.id ?? state.offer?.kind],
    );
    this.announce('notice', notice, [state.offer ? undefined : state.declined?.at(-1)]);
    this.announce(
      'score',
      score && t('Score: {score}.', { score }),
      state.occupants.map((occupant) => occupant?.score),
    );
  }

  /** Whether this differs from what was last noted under a topic. */
  isNew(topic: string, key: unknown): boolean {
    const isNew = this.#said.get(topic) !== key;
    this.#said.set(topic, key);
    return isNew;
  }
}
