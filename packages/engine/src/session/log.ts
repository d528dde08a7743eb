import type { Shape, Viewer, Voice } from '../core/game.ts';
import type { Match } from '../match/match.ts';
import { reportLastMove, type Report } from './narration.ts';

/** A move in a session's log. */
export interface LogEntry<T extends Shape = Shape> extends Report<T> {
  /**
   * Rises with every move, even across undo and redo. Remember the last id that you announced or animated,
   * and none is missed when several snapshots are drawn as one.
   */
  readonly id: number;
}

interface Line<T extends Shape> {
  readonly id: number;
  readonly notation: string;
  readonly moment: Match<T>;
  readonly entries: Map<Viewer, LogEntry<T>>;
}

/** Follows a match back and forth, giving each move an id and wording it only once for each viewer. */
export class Log<T extends Shape> {
  #voice: Voice;
  #lines: Line<T>[] = [];
  #lastId = 0;

  constructor(voice: Voice) {
    this.#voice = voice;
  }

  /** Tells the same moves, under the same ids, in another voice. */
  reword(voice: Voice): void {
    this.#voice = voice;
    for (const { entries } of this.#lines) entries.clear();
  }

  entries(match: Match<T>, viewer: Viewer): LogEntry<T>[] {
    let hasParted = false;
    this.#lines = match.history.slice(1).map((moment, index) => {
      const known = this.#lines[index];
      const notation = match.game.format(moment.lastMove);
      hasParted ||= known?.notation !== notation;
      return known && !hasParted ? known : { id: ++this.#lastId, notation, moment, entries: new Map() };
    });

    let numbered = 0;
    return this.#lines.map(({ id, moment, entries }) => {
      const entry = entries.get(viewer) ?? { id, ...reportLastMove(moment, viewer, this.#voice, numbered) };
      entries.set(viewer, entry);
      numbered = entry.number ?? numbered;
      return entry;
    });
  }
}
