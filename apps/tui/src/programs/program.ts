import { Forfeit, t } from '@parlour/engine';
import { messageOf, quote } from '@parlour/engine/internal';
import type { Bot, OptionValues, Prompt, Seat, Table, Verdict } from '@parlour/engine';
import { gameOf } from '../games/installed.ts';
import type { Connection } from './connection.ts';

/** A program that its user named on the command line. */
export interface ProgramCall {
  readonly command: string;
  /** How long it may take over one move, beyond any time on its clock. */
  readonly timeoutMs: number;
}

/** Where a program sits. */
export interface ProgramSeat {
  readonly game: string;
  readonly options: OptionValues;
  readonly seat: Seat;
  readonly names: readonly string[];
}

/** A clock of days must not keep a game waiting that long for a program that has hung. */
const LONGEST_BUDGET_MS = 3_600_000;

/** One program's part in one game. It is sent a line of JSON for each turn, and answers with a move. */
export class Program {
  readonly #call: ProgramCall;
  readonly #place: ProgramSeat;
  #connection: Promise<Connection> | undefined;
  /** A turn that was given up, as by an undo, is still answered, and that answer must not pass for the next one's. */
  #lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(call: ProgramCall, place: ProgramSeat) {
    this.#call = call;
    this.#place = place;
  }

  /** A program in one seat of a table. It is told the result, and ended, when the game is over. */
  static at(table: Table, seat: Seat, call: ProgramCall): Program {
    const { game, options } = table;
    const program = new Program(call, { game: game.id, options, seat, names: table.snapshot().names });
    table.subscribe(({ status }) => status.over && void program.end(status.verdicts));
    return program;
  }

  /** It rejects with a `Forfeit` if the program ends, stays silent or gives no legal move. */
  readonly bot: Bot = (prompt, signal) => {
    const answer = this.#lastAnswer.then(() => {
      signal?.throwIfAborted();
      return this.#ask(prompt);
    });
    this.#lastAnswer = answer.catch(() => undefined);
    return answer;
  };

  /** Starts it now, and not at its first turn. */
  start(): Promise<Connection> {
    return (this.#connection ??= import('./connection.ts').then(
      ({ Connection }) => new Connection(this.#call.command),
    ));
  }

  /** Tells it the result, if there is one, and ends it. */
  async end(verdicts?: readonly Verdict[]): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await (await connection)?.close(verdicts ? `${JSON.stringify({ type: 'over', verdicts })}\n` : '');
  }

  async #ask({ view, budgetMs }: Prompt): Promise<unknown> {
    const { game: id, options, seat, names } = this.#place;
    const game = gameOf(id);
    const [{ plain }, connection] = await Promise.all([game.plain(), this.start()]);
    const legal = game.moves(view);
    const moves = legal.map((move) => game.format(move));
    const board = plain.draw({ view, viewer: seat, status: { over: false, turn: seat }, names }).join('\n');
    const leftMs = budgetMs === undefined ? null : Math.floor(budgetMs);
    const turn = { type: 'turn', game: id, seat, options, moves, view, board, leftMs };
    const line = JSON.stringify({ ...turn, ...plain.forPrograms?.(view) });

    const timeoutMs = this.#call.timeoutMs + Math.min(budgetMs ?? 0, LONGEST_BUDGET_MS);
    const [reply] = await connection.ask(line, /\S.*/, timeoutMs, 'turn').catch((error: unknown) => {
      throw new Forfeit(messageOf(error));
    });
    const answer = reply.trim();
    const parsed = game.parse(answer, view);
    const index = moves.indexOf(parsed.ok ? game.format(parsed.value) : answer);
    if (index >= 0) return legal[index];
    throw new Forfeit(
      t('It answered {answer}, which is not one of the legal moves.', { answer: quote(answer) }),
    );
  }
}
