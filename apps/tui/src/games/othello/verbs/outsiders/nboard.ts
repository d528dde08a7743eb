import type { Prompt } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { moveName, parseSquare, type Othello, type OthelloMove } from '@parlour/engine/othello';
import { writeRecord } from '@parlour/engine/othello/records';
import type { Outsider, OutsiderSettings } from '../../../../args/arena-extras.ts';
import { Connection } from '../../../../programs/connection.ts';

/** An outside engine that speaks the NBoard protocol, version 2. It thinks to a depth, and has no clock. */
export class NBoardOutsider implements Outsider<Othello> {
  readonly #commandLine: string;
  readonly #settings: OutsiderSettings;
  #connection: Connection | undefined;
  #pings = 0;
  /** How many moves of this game it knows, once it has been told where the game starts. */
  #known: number | undefined;

  constructor(commandLine: string, settings: OutsiderSettings) {
    this.#commandLine = commandLine;
    this.#settings = settings;
  }

  async prepare(): Promise<void> {
    const { depth, timeoutMs } = this.#settings;
    if (!this.#connection?.isAlive) {
      this.#connection = new Connection(this.#commandLine);
      this.#connection.tell('nboard 2');
      this.#connection.tell(`set depth ${depth}`);
    }
    // All that it says before this answer belongs to its start-up, or to an earlier game.
    const ping = ++this.#pings;
    await this.#connection.ask(`ping ${ping}`, new RegExp(`^pong\\s+${ping}\\b`), timeoutMs);
    this.#known = undefined;
  }

  async bot({ view: { start, history } }: Prompt<Othello>): Promise<OthelloMove> {
    const connection = this.#connection;
    if (!connection) throw new Error('It has not been started.');
    if (this.#known === undefined)
      connection.tell(`set game ${writeRecord({ start, moves: [], end: start }, 'ggf').trim()}`);
    for (const move of history.slice(this.#known))
      connection.tell(`move ${move === 'pass' ? 'PA' : moveName(move).toUpperCase()}`);
    // It does not play the move that it chooses, so it is told that one with the rest.
    this.#known = history.length;

    const [, reply = ''] = await connection.ask('go', /^===\s*([^\s/]*)/, this.#settings.timeoutMs);
    const move = /^pa(?:ss)?$/i.test(reply) ? 'pass' : parseSquare(reply.toLowerCase());
    if (move === undefined) throw new Error(`It answered ${quote(reply)}, which is not a move.`);
    return move;
  }

  async close(): Promise<void> {
    await this.#connection?.close();
  }
}
