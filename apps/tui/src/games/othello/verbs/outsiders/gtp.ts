import type { Prompt } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { moveName, parseSquare, type Othello, type OthelloMove } from '@parlour/engine/othello';
import type { Outsider, OutsiderSettings } from '../../../../args/arena-extras.ts';
import { Connection } from '../../../../programs/connection.ts';

/** The first line of a reply: `=` for success or `?` for failure, any id, and the text. */
const REPLY = /^([=?])(?![=?])\d*(.*)/;

/**
 * An outside engine in the arena. It is sent only what every engine is known to take: no passes, no ids,
 * lower-case colours and whole seconds. The score is kept on our side.
 */
export class GtpOutsider implements Outsider<Othello> {
  readonly #commandLine: string;
  readonly #settings: OutsiderSettings;
  #connection: Connection | undefined;
  /** How many moves of this game it knows. */
  #known = 0;

  constructor(commandLine: string, settings: OutsiderSettings) {
    this.#commandLine = commandLine;
    this.#settings = settings;
  }

  async prepare(): Promise<void> {
    const { clockMs, timeoutMs } = this.#settings;
    if (!this.#connection?.isAlive) {
      this.#connection = new Connection(this.#commandLine);
      // Engines that know only Othello may refuse these, and lose nothing by it.
      for (const command of ['set_game Othello', 'boardsize 8'])
        await this.#connection.ask(command, REPLY, timeoutMs);
    }
    await this.#insist('clear_board');
    if (clockMs !== undefined) await this.#insist(`time_settings ${Math.floor(clockMs / 1000)} 0 0`);
    this.#known = 0;
  }

  async bot({ view: { history, position }, budgetMs }: Prompt<Othello>): Promise<OthelloMove> {
    for (const [index, move] of history.entries()) {
      // The history holds passes, so its colours alternate.
      const colour = index % 2 === 0 ? 'black' : 'white';
      if (index >= this.#known && move !== 'pass') await this.#insist(`play ${colour} ${moveName(move)}`);
    }
    if (budgetMs !== undefined) {
      await this.#connection?.ask(
        `time_left ${position.turn} ${Math.floor(budgetMs / 1000)} 0`,
        REPLY,
        this.#settings.timeoutMs,
      );
    }
    const reply = (await this.#insist(`genmove ${position.turn}`, budgetMs)).toLowerCase();
    this.#known = history.length + 1;
    const move = reply === 'pass' ? reply : parseSquare(reply);
    if (move !== undefined) return move;
    throw new Error(
      reply === 'resign' ? 'It resigned.' : `It answered ${quote(reply)}, which is not a move.`,
    );
  }

  async close(): Promise<void> {
    await this.#connection?.close();
  }

  async #insist(command: string, extraMs = 0): Promise<string> {
    const [, mark, text = ''] =
      (await this.#connection?.ask(command, REPLY, this.#settings.timeoutMs + extraMs)) ?? [];
    if (mark !== '=') throw new Error(`It refused "${command}", saying ${quote(text.trim())}.`);
    return text.trim();
  }
}
