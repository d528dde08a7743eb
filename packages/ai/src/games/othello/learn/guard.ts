import { t, type Table } from '@parlour/engine';
import { legalMoves, squareName, type Othello, type Square } from '@parlour/engine/othello';
import type { Computer } from '../../../worker/computer.ts';

/** Why a move should be thought about again. */
export interface Warning {
  readonly text: string;
  /** The move, and then the squares that the text speaks of. */
  readonly marked: readonly Square[];
}

/** Stands between a person and the table, and holds a blunder back once. */
export class BlunderGuard {
  readonly #computer: Pick<Computer, 'run'>;
  /** The moves that have been warned of, each with its turn. */
  readonly #warned = new Set<string>();
  #isChecking = false;

  constructor(computer: Pick<Computer, 'run'>) {
    this.#computer = computer;
  }

  /**
   * Says what to do with a move: `play` it, `drop` it because it is a doubled press or the game has moved on, or
   * show a warning. A warning marks the game as assisted. If the check fails, the move is played.
   */
  async vet(
    table: Pick<Table<Othello>, 'snapshot' | 'consult'>,
    move: Square,
  ): Promise<'play' | 'drop' | Warning> {
    if (this.#isChecking) return 'drop';
    const turnNow = (): string => `${table.snapshot().phase} ${table.snapshot().log.at(-1)?.id ?? 0}`;
    const turn = turnNow();
    const { allowsAids, phase, view } = table.snapshot();
    const choices = legalMoves(view.position);
    const isChoice = phase === 'turn' && choices.length > 1 && choices.includes(move);
    if (!allowsAids || !isChoice || this.#warned.has(`${turn} ${move}`)) return 'play';

    this.#isChecking = true;
    const warning = await this.#computer
      .run('othello', 'warn', { position: view.position, move })
      .catch(() => undefined);
    this.#isChecking = false;
    if (turnNow() !== turn) return 'drop';
    if (!warning || !table.consult().ok) return 'play';
    this.#warned.add(`${turn} ${move}`);
    return {
      ...warning,
      text: t('{warning} Try another move, or play {square} again to keep it.', {
        warning: warning.text,
        square: squareName(move),
      }),
    };
  }
}
