import {
  analyse,
  compareMove,
  reviewGame,
  type Analysis,
  type AnalyseOptions,
  type ScoredMove,
} from '@parlour/ai/othello';
import { messageOf, printable, quote } from '@parlour/engine/internal';
import { countEmpties, opponent, parseSquare, playMove, squareName, START } from '@parlour/engine/othello';
import type { Colour, OthelloMove, Position } from '@parlour/engine/othello';
import { readRecords, turnsOf, type Turn } from '@parlour/engine/othello/records';

const DEFAULT_DEPTH = 14;
/** A search this shallow takes a millisecond, and gives an answer to one that is stopped at once. */
const GLANCE: AnalyseOptions = { depth: 2, exactEmpties: 0 };

const nameOf = (move: OthelloMove): string => (move === 'pass' ? 'PA' : squareName(move).toUpperCase());

/** Endings are solved from about where that takes as long as a search to this depth. */
const reachOf = (depth: number): AnalyseOptions => ({
  depth,
  exactEmpties: Math.max(16, Math.min(26, depth + 10)),
});

/** The seconds that a GGF clock such as `15:00//02:00` starts with. One of nothing is no limit. */
function secondsIn(clock = ''): number {
  const [start = ''] = clock.split(/[/,]/);
  return start.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0) || 0;
}

/** What an NBoard interface has told its engine, and the answers to its commands. */
export class NBoardEngine {
  readonly #say: (line: string) => void;
  #depth = DEFAULT_DEPTH;
  #start: Position = START;
  #turns: Turn[] = [];
  #hasComplained = false;
  #secondsLeft: Record<Colour, number> = { black: Infinity, white: Infinity };

  constructor(say: (line: string) => void) {
    this.#say = say;
  }

  get #position(): Position {
    return this.#turns.at(-1)?.after ?? this.#start;
  }

  /** Carries out one line, and ignores any that it does not know. Once `signal` aborts, it thinks no further. */
  async obey(line: string, signal: AbortSignal): Promise<void> {
    const [, command = '', rest = ''] = /^\s*((?:set\s+)?\S+)\s*(.*?)\s*$/s.exec(line) ?? [];
    const actions = new Map<string, () => void | Promise<void>>([
      // NBoard shows "Loading" until the first status, and a complaint until the next.
      ['nboard', () => ['set myname Parlour', 'status'].forEach((each) => this.#say(each))],
      ['set depth', () => void (this.#depth = Math.max(1, Math.min(60, parseInt(rest, 10) || this.#depth)))],
      ['set game', () => this.#setGame(rest)],
      ['move', () => this.#move(rest)],
      ['go', () => this.#go(signal)],
      ['hint', () => this.#hint(Math.max(1, parseInt(rest, 10) || 1), signal)],
      ['analyze', () => this.#analyze(signal)],
      ['ping', () => this.#say(`pong ${printable(rest)}`)],
      ['learn', () => this.#say('learned')],
    ]);
    try {
      await actions.get(command.replace(/\s+/, ' '))?.();
    } catch (error) {
      if (signal.aborted) return;
      this.#hasComplained = true;
      this.#say(`status ${printable(messageOf(error))}`);
    }
  }

  #setGame(ggf: string): void {
    const entries = readRecords(ggf);
    const [game] = entries.ok ? entries.value : [entries];
    if (!game?.ok) throw new Error(`That game was not set. ${game?.error.message ?? ''}`);
    if (this.#hasComplained) this.#say('status');
    this.#hasComplained = false;
    this.#start = game.value.start;
    this.#turns = turnsOf(game.value);
    const written = [...ggf.matchAll(/(?<![A-Z])([BW])\[([^\]]*)\]/g)];
    // A record leaves out a last pass, but here it decides who is to move.
    if (/^pa/i.test(written.at(-1)?.[2] ?? '')) this.#play('pass');

    const clock = (side: string): number =>
      secondsIn(new RegExp(`T[I${side}]\\[([^\\]]*)`).exec(ggf)?.[1]) || Infinity;
    this.#secondsLeft = { black: clock('B'), white: clock('W') };
    for (const [, side, move = ''] of written) this.#charge(side === 'B' ? 'black' : 'white', move);
  }

  #charge(side: Colour, written: string): void {
    this.#secondsLeft[side] -= secondsIn(written.split('/')[2]);
  }

  #play(move: OthelloMove): boolean {
    const before = this.#position;
    const after = playMove(before, move);
    if (after) this.#turns.push({ move, side: before.turn, before, after });
    return after !== undefined;
  }

  #move(written: string): void {
    const [name = ''] = written.split(/[/\s]/);
    const move = /^pa(?:ss)?$/i.test(name) ? 'pass' : parseSquare(name);
    const passed = playMove(this.#position, 'pass');
    if (passed && move !== undefined && playMove(passed, move)) this.#play('pass');
    if (move === undefined || !this.#play(move)) throw new Error(`${quote(name)} is not a legal move here.`);
    this.#charge(opponent(this.#position.turn), written);
  }

  async #hint(count: number, signal: AbortSignal): Promise<void> {
    const position = this.#position;
    const began = performance.now();
    const report = ({ moves, depth, exact, nodes }: Analysis): void => {
      for (const { score, variation, move } of moves.slice(0, count)) {
        const line = turnsOf({ start: position, moves: variation }).map((turn) => nameOf(turn.move));
        this.#say(`search ${line.join('') || nameOf(move)} ${score.toFixed(2)} 0 ${exact ? '100%' : depth}`);
      }
      this.#say(`nodestats ${nodes} ${((performance.now() - began) / 1000).toFixed(2)}`);
    };
    report(await analyse(position, { ...GLANCE, depth: 1 }));
    await analyse(position, { ...reachOf(this.#depth), signal, onProgress: report });
  }

  /** Deepens in a few steps, so that there is a move to give when it is stopped or its clock runs low. */
  async #go(stopped: AbortSignal): Promise<void> {
    const position = this.#position;
    const began = performance.now();
    const share = (1000 * this.#secondsLeft[position.turn]) / (2 + countEmpties(position) / 4);
    const clock = share < 2 ** 31 ? [AbortSignal.timeout(Math.max(0, Math.floor(share)))] : [];
    const signal = AbortSignal.any([stopped, ...clock]);
    const steps = [8, 14, 18, 22]
      .filter((depth) => depth < this.#depth)
      .map((depth) => ({ depth, exactEmpties: 0 }));
    let best: ScoredMove | undefined = (await analyse(position, GLANCE)).moves[0];
    try {
      for (const reach of [...steps, reachOf(this.#depth)]) {
        if (!best || best.exact) break;
        best = (await compareMove(position, best.move, { ...reach, signal })).best;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    const seconds = ((performance.now() - began) / 1000).toFixed(2);
    this.#say(best ? `=== ${nameOf(best.move)}/${best.score.toFixed(2)}/${seconds}` : '=== PA');
  }

  /** Unlike every other score, these are from Black's side, as NBoard's graph draws them. */
  async #analyze(signal: AbortSignal): Promise<void> {
    const moves = this.#turns.flatMap(({ move }) => (move === 'pass' ? [] : move));
    const { graph } = await reviewGame({ start: this.#start, moves, depth: this.#depth }, { signal });
    const positions = [this.#start, ...this.#turns.map(({ after }) => after)];
    for (const [count, position] of [...positions.entries()].reverse()) {
      const value = graph[countEmpties(this.#start) - countEmpties(position)]?.value ?? 0;
      this.#say(`analysis ${count} ${value.toFixed(2)}`);
    }
  }
}
