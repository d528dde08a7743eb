import { t } from '../../../core/message.ts';
import { quote } from '../../../core/text.ts';
import { canMove, isFinished, mustPass, playMove, type OthelloMove } from '../moves.ts';
import { colourName } from '../notation.ts';
import { discAt, opponent, START, type Colour, type Position } from '../position.ts';
import { squareName, type Square } from '../square.ts';
import { cleanDetails, type GameDetails, type GameRecord, type GameRefusal, type Reading } from './record.ts';

/** Why some text cannot stand where a move should. */
export function notAMove(text: string): string {
  return t('{text} is not a move: squares run from a1 to h8.', { text: quote(text) });
}

/**
 * Follows a game's moves by the one rule that every format shares: a side with no move passes, and a written
 * pass is accepted only when it is forced. After its first failure it ignores what it is given.
 */
export class Replay {
  readonly #start: Position;
  #moves: Square[] = [];
  #position: Position;
  #end: Position;
  #passes = 0;
  #failure: Reading | undefined;

  constructor(start: Position = START) {
    this.#start = this.#position = this.#end = start;
  }

  /** How many discs have been placed. */
  get length(): number {
    return this.#moves.length;
  }

  get failed(): boolean {
    return this.#failure !== undefined;
  }

  get finished(): boolean {
    return isFinished(this.#position);
  }

  /** Whether the next move could have this number, counting moves or pairs of them, with or without passes. */
  couldNumberNext(number: number): boolean {
    const turns = this.length + this.#passes;
    const counts = [this.length, turns, mustPass(this.#position) ? turns + 1 : turns];
    return counts.some((count) => number === count + 1 || number === count / 2 + 1);
  }

  /** A replay that goes on from here without changing this one. */
  fork(): Replay {
    const copy = new Replay(this.#start);
    copy.#moves = [...this.#moves];
    copy.#position = this.#position;
    copy.#end = this.#end;
    copy.#passes = this.#passes;
    copy.#failure = this.#failure;
    return copy;
  }

  /** Plays a move. Where the file says whose it is, that must be so. */
  play(move: OthelloMove, side?: Colour): void {
    if (this.#failure) return;
    if (move === 'pass') this.#writtenPass(side);
    else this.#place(move, side);
  }

  /** Refuses the game at its next move. */
  fail(code: GameRefusal, cause: string): void {
    this.#failure ??= { ok: false, code, cause, move: this.length + 1 };
  }

  /** Refuses the game because this text stands where its next move should. */
  stumble(text: string): void {
    this.fail('unreadable', notAMove(text));
  }

  finish(details: GameDetails = {}): Reading {
    if (this.#failure) return this.#failure;
    // A copy has no spare capacity, which counts when a list holds a whole archive.
    const moves = this.#moves.slice();
    return { ok: true, value: { start: this.#start, moves, end: this.#end, ...cleanDetails(details) } };
  }

  #place(square: Square, side: Colour | undefined): void {
    let next = playMove(this.#position, square);
    if (!next && mustPass(this.#position)) {
      this.#pass();
      next = playMove(this.#position, square);
    }
    const { turn } = this.#position;
    if (next && (side ?? turn) === turn) {
      this.#position = this.#end = next;
      this.#moves.push(square);
    } else this.fail('illegal-move', this.#whyNot(square, side ?? turn));
  }

  #pass(): void {
    this.#position = { ...this.#position, turn: opponent(this.#position.turn) };
    this.#passes++;
  }

  #writtenPass(side: Colour = this.#position.turn): void {
    if (canMove(this.#position, side)) {
      this.fail(
        'illegal-move',
        t('A pass is written, but {side} has a move.', { side: t(colourName(side)) }),
      );
    } else if (side === this.#position.turn) this.#pass();
  }

  #whyNot(square: Square, side: Colour): string {
    const name = squareName(square);
    const mover = t(colourName(this.#position.turn));
    if (this.finished) return t('{name} comes after the end of the game.', { name });
    if (side !== this.#position.turn)
      return t("{name} is given to {side}, but it is {mover}'s turn.", {
        name,
        side: t(colourName(side)),
        mover,
      });
    if (discAt(this.#position, square)) return t('{name} is already taken.', { name });
    return t('{name} is not legal for {mover}: it would flip nothing.', { name, mover });
  }
}

/** One turn of a game: who took it, and the positions on either side of it. */
export interface Turn {
  readonly move: OthelloMove;
  readonly side: Colour;
  readonly before: Position;
  readonly after: Position;
}

/** A game's turns, with the passes between its moves filled in. It throws if a move is not legal. */
export function turnsOf({ start, moves }: Pick<GameRecord, 'start' | 'moves'>): Turn[] {
  const turns: Turn[] = [];
  let before = start;
  const take = (move: OthelloMove): boolean => {
    const after = playMove(before, move);
    if (!after) return false;
    turns.push({ move, side: before.turn, before, after });
    before = after;
    return true;
  };
  for (const [index, move] of moves.entries()) {
    if (take(move) || (take('pass') && take(move))) continue;
    throw new RangeError(`Move ${index + 1} of the record, ${squareName(move)}, is not legal.`);
  }
  return turns;
}
