import { Observable, t } from '@parlour/engine';
import {
  countEmpties,
  formatPosition,
  isFinished,
  type Colour,
  type Position,
  type Square,
} from '@parlour/engine/othello';
import { readFinalPosition } from '@parlour/engine/othello/records';
import { describeSetUp, withDisc } from '@parlour/engine/othello/study/internal';
import type { ShownLine } from '../review/controller.ts';
import { MAX_SOLVED_EMPTIES } from './live-engine.ts';

/** All that a position editor draws. */
export interface EditorSnapshot {
  readonly position: Position;
  /** The text that was given, while it still stands for the position or cannot be read. Otherwise the position's own. */
  readonly text: string;
  /** The count of discs, and who can move. */
  readonly description: string;
  /** Why the text that was given cannot be read, or why the last request was refused. */
  readonly problem: string | undefined;
  /** Whether the position can be analysed or played. It cannot while it is not what the given text says. */
  readonly isUsable: boolean;
  readonly canUndo: boolean;
}

interface GivenText {
  readonly text: string;
  /** Why it cannot be read. */
  readonly fault?: string;
  readonly namesSide?: boolean;
}

const MOST_UNDONE = 200;

/** Sets up any position. An app draws its snapshots and passes on what the person does. */
export class PositionEditor {
  readonly snapshot: () => EditorSnapshot;
  readonly subscribe: (listener: (snapshot: EditorSnapshot) => void) => () => void;
  readonly #published: Observable<EditorSnapshot>;
  /** Each earlier position, with the square that was then painted. */
  readonly #earlier: { readonly position: Position; readonly square: Square | undefined }[] = [];
  #position: Position;
  #given: GivenText | undefined;

  constructor(start: Position) {
    this.#position = start;
    this.#published = new Observable(this.#describe());
    this.snapshot = this.#published.snapshot;
    this.subscribe = this.#published.subscribe;
  }

  /** Shows another position. */
  set(position: Position): void {
    if (formatPosition(position) !== formatPosition(this.#position)) this.#remember(undefined);
    this.#show(position);
  }

  /** Puts a disc on a square, or empties it. It is a step to undo even if the square was so already. */
  paint(square: Square, disc: Colour | undefined): void {
    this.#remember(square);
    this.#show(withDisc(this.#position, square, disc));
  }

  /** Chooses the side to move. Text that could not be read still stands in the way. */
  setTurn(turn: Colour): void {
    this.#remember(undefined);
    this.#show({ ...this.#position, turn }, this.#given?.namesSide ? undefined : this.#given);
  }

  /** Takes a board, a diagram or a game. A board that names no side to move has the side that is chosen here. */
  read(text: string): void {
    const found = readFinalPosition(text);
    const side = this.#position.turn;
    const completions = [side === 'black' ? 'X' : 'O', `${side} to move`];
    const readings =
      found.ok || text.trim() === ''
        ? []
        : completions.map((end) => readFinalPosition(`${text.trimEnd()}\n${end}`));
    const read = readings.find(({ ok }) => ok) ?? found;
    if (read.ok) this.set(read.value);
    this.#show(this.#position, read.ok ? { text, namesSide: found.ok } : { text, fault: read.error.message });
  }

  /** Takes back the last change, and gives the square that it painted, if it painted one. */
  undo(): Square | undefined {
    const last = this.#earlier.pop();
    this.#show(last?.position ?? this.#position);
    return last?.square;
  }

  /** The position, if it can be put to this use. If it cannot, the snapshot says why. */
  positionTo(use: 'analyse' | 'solve' | 'play'): Position | undefined {
    const position = this.#position;
    const refusal = isFinished(position)
      ? t('Neither side can move here.')
      : use === 'solve' && countEmpties(position) > MAX_SOLVED_EMPTIES
        ? t('Only a position with at most {limit} empty squares can be solved.', {
            limit: MAX_SOLVED_EMPTIES,
          })
        : undefined;
    this.#published.publish(this.#describe(refusal));
    return this.snapshot().problem === undefined ? position : undefined;
  }

  /** The position as a game to play on from, if it can be played. */
  lineToPlay(): ShownLine | undefined {
    const start = this.positionTo('play');
    return start && { record: { start, moves: [] }, side: start.turn, origin: 'imported' };
  }

  #remember(square: Square | undefined): void {
    if (this.#earlier.push({ position: this.#position, square }) > MOST_UNDONE) this.#earlier.shift();
  }

  #show(position: Position, given?: GivenText): void {
    this.#position = position;
    this.#given = given;
    this.#published.publish(this.#describe());
  }

  #describe(refusal?: string): EditorSnapshot {
    const position = this.#position;
    return {
      position,
      text: this.#given?.text ?? formatPosition(position),
      description: describeSetUp(position),
      problem: this.#given?.fault ?? refusal,
      isUsable: this.#given?.fault === undefined && !isFinished(position),
      canUndo: this.#earlier.length > 0,
    };
  }
}
