import { Observable } from '@parlour/engine';
import { countEmpties, START, type Square } from '@parlour/engine/othello';
import type { GameRecord, RecordList, RecordListSnapshot } from '@parlour/engine/othello/records';
import { describeList } from '@parlour/engine/othello/records/internal';
import { lineFrom } from '@parlour/engine/othello/study/internal';
import { openingCalled, queryOf, type Query } from './query.ts';
import { fingerprintOf, Target } from './target.ts';

function reaching(moves: readonly Square[]): (record: GameRecord) => boolean {
  const line = lineFrom(START, moves);
  const target = new Target(line.ok ? line.value.end : START);
  const fingerprint = fingerprintOf(target.position);
  return ({ start, moves: played, end }) => {
    const count = countEmpties(start) - target.empties;
    // Every whole game fills the same squares, so those would all have to be played through.
    if (count === played.length && fingerprintOf(end) !== fingerprint) return false;
    return (
      target.match(start, played, 0, count) !== undefined ||
      moves.every((move, index) => move === played[index])
    );
  };
}

/**
 * A list of games whose filter also finds openings by position, however the board is turned and in whatever order.
 * It takes moves, or a name such as `opening:rose`. Many openings are named after players, so a bare name means
 * the opening only if no game has it among its words.
 */
export class GameSearch {
  readonly snapshot: () => RecordListSnapshot;
  readonly subscribe: (listener: (snapshot: RecordListSnapshot) => void) => () => void;
  readonly #list: RecordList;
  readonly #published: Observable<RecordListSnapshot>;
  readonly #unsubscribe: () => void;
  #filter = '';
  #reaches: ((record: GameRecord) => boolean) | undefined;

  constructor(list: RecordList, filter = '') {
    this.#list = list;
    this.#published = new Observable(list.snapshot());
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
    this.#unsubscribe = list.subscribe((found) => this.#take(found));
    this.setFilter(filter);
  }

  setFilter(filter: string): void {
    this.#filter = filter;
    this.#ask(queryOf(filter));
  }

  /** Lets go of the list, which stays open. */
  close(): void {
    this.#unsubscribe();
  }

  #ask({ words, moves }: Query): void {
    this.#reaches = moves && reaching(moves);
    if (words.trim() === this.#list.snapshot().filter) this.#take(this.#list.snapshot());
    else this.#list.setFilter(words.trim());
  }

  #take(found: RecordListSnapshot): void {
    const reaches = this.#reaches;
    const named = !reaches && !found.busy && found.entries.length === 0 && openingCalled(this.#filter);
    if (named) {
      this.#ask({ words: '', moves: named });
      return;
    }
    const entries = reaches
      ? found.entries.filter((entry) => entry.ok && reaches(entry.value))
      : found.entries;
    const list = { ...found, filter: this.#filter, entries };
    this.#published.publish({ ...list, summary: describeList(list) });
  }
}
