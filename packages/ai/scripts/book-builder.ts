import {
  countEmpties,
  legalMoves,
  playMove,
  START,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import type { GameRecord } from '@parlour/engine/othello/records';
import {
  findEntry,
  hashOf,
  LEAST_BOOK_EMPTIES,
  packBook,
  type Deviation,
} from '../src/games/othello/book/format.ts';
import { DISC } from '../src/games/othello/kernel/exports.ts';
import { withSearcher } from '../src/games/othello/kernel/searcher.ts';
import { canonical } from '../src/games/othello/openings/symmetry.ts';
import { rootOf, scoreBest } from '../src/games/othello/search/root.ts';
import { midgameStages, tableBits } from '../src/games/othello/search/stages.ts';

/** Each move of a line counts as this much of an error, so that the book grows wide as well as deep. */
const MOVE_COST = DISC / 8;

interface Node {
  /** As `canonical` turns it. */
  readonly position: Position;
  /** The hash of the position after each legal move. */
  readonly children: ReadonlyMap<Square, number>;
  deviation: Deviation | undefined;
}

function after(position: Position, move: Square): Position {
  return canonical(playMove(position, move) ?? position);
}

function belongsInBook(position: Position): boolean {
  return countEmpties(position) >= LEAST_BOOK_EMPTIES && legalMoves(position).length > 0;
}

/** An opening book while it grows. Every position in it can be reached from the start by way of others. */
export class BookBuilder {
  readonly #nodes = new Map<number, Node>();

  /** Goes on from a file that {@link pack} wrote, which may be empty. */
  constructor(file: Uint8Array) {
    this.#add(canonical(START));
    for (const [hash, node] of this.#nodes) {
      node.deviation = findEntry(file, hash)?.deviation;
      for (const [move, child] of node.children)
        if (findEntry(file, child)) this.#add(after(node.position, move));
    }
  }

  get size(): number {
    return this.#nodes.size;
  }

  /** Adds the positions that at least `least` of the games reach, by way of others that are as common. */
  addGames(games: readonly GameRecord[], least: number): void {
    const start = hashOf(canonical(START));
    let playing = games
      .filter((game) => hashOf(canonical(game.start)) === start)
      .map((game) => ({ at: game.start, moves: game.moves }));
    for (let played = 0; playing.length > 0; played++) {
      const groups = new Map<number, typeof playing>();
      for (const { at, moves } of playing) {
        const next = playMove(at, moves[played] ?? -1);
        if (!next || !belongsInBook(next)) continue;
        const hash = hashOf(canonical(next));
        if (!groups.get(hash)?.push({ at: next, moves })) groups.set(hash, [{ at: next, moves }]);
      }
      const common = [...groups.values()].filter((group) => group.length >= least);
      for (const [first] of common) if (first) this.#add(canonical(first.at));
      playing = common.flat();
    }
  }

  /** Adds the deviations that end the best lines. */
  addDeviations(most: number): void {
    const ends = this.#lines().flatMap(({ node: { position, deviation }, cost, value }) =>
      deviation ? { position: after(position, deviation.move), cost: cost + value - deviation.score } : [],
    );
    const best = ends.filter(({ position }) => belongsInBook(position)).sort((a, b) => a.cost - b.cost);
    for (const { position } of best.slice(0, most)) this.#add(position);
  }

  /**
   * Searches each position whose deviation is missing, too shallow or now in the book, and yields after each.
   * The best lines go first, so that a deeper run that is stopped has done what matters most.
   */
  async *search(depth: number): AsyncGenerator<void> {
    for (const { node } of this.#lines()) {
      const exits = this.#exits(node);
      if (node.deviation && !exits.includes(node.deviation.move)) node.deviation = undefined;
      if (exits.length === 0 || (node.deviation?.depth ?? 0) >= depth) continue;
      const { empties, candidates } = rootOf(node.position);
      const root = {
        empties,
        candidates: candidates.filter(({ move }) => exits.some((exit) => exit === move)),
      };
      await withSearcher(tableBits(depth + 4), undefined, async (searcher) => {
        for (const stage of midgameStages(empties, depth)) await scoreBest(searcher, root, stage);
      });
      const [best] = root.candidates;
      node.deviation =
        best && best.move !== 'pass' ? { move: best.move, score: best.score, depth } : undefined;
      yield;
    }
  }

  /** The book's file. It can be resumed from at any time, but a position has no value until it is searched. */
  pack(): Uint8Array {
    const values = this.#values();
    return packBook(
      [...this.#nodes].map(([hash, { deviation }]) => [hash, { value: values.get(hash) ?? 0, deviation }]),
    );
  }

  #add(position: Position): void {
    const hash = hashOf(position);
    if (this.#nodes.has(hash)) return;
    const children = new Map(legalMoves(position).map((move) => [move, hashOf(after(position, move))]));
    this.#nodes.set(hash, { position, children, deviation: undefined });
  }

  /** The moves that lead out of the book, without those that are reflections of others. */
  #exits({ children }: Node): Square[] {
    const distinct = new Map([...children].map(([move, child]) => [child, move]));
    return [...distinct].flatMap(([child, move]) => (this.#nodes.has(child) ? [] : move));
  }

  #fromStart(): [number, Node][] {
    return [...this.#nodes].sort(([, a], [, b]) => countEmpties(b.position) - countEmpties(a.position));
  }

  /** Each position, with the least that both sides' errors add up to on the way there. The cheapest is first. */
  #lines(): { node: Node; value: number; cost: number }[] {
    const values = this.#values();
    const costs = new Map<number, number>();
    const lines = this.#fromStart().map(([hash, node]) => {
      const [value, cost] = [values.get(hash) ?? 0, costs.get(hash) ?? 0];
      for (const child of node.children.values()) {
        if (!this.#nodes.has(child)) continue;
        const error = value + (values.get(child) ?? -value);
        costs.set(child, Math.min(costs.get(child) ?? Infinity, cost + error + MOVE_COST));
      }
      return { node, value, cost };
    });
    return lines.sort((a, b) => a.cost - b.cost);
  }

  /** Backs the scores up by minimax. */
  #values(): Map<number, number> {
    const values = new Map<number, number>();
    for (const [hash, { children, deviation }] of this.#fromStart().reverse()) {
      const scores = [...children.values()].map((child) => -(values.get(child) ?? Infinity));
      const best = Math.max(deviation?.score ?? -Infinity, ...scores);
      if (best > -Infinity) values.set(hash, best);
    }
    return values;
  }
}
