import { Computer, type BySide, type Contender, type GamePlugin } from '@parlour/ai';
import { Match, randomBot, type OptionValues } from '@parlour/engine';
import { messageOf, printable, seatsOf } from '@parlour/engine/internal';
import type { ArenaExtras } from '../../args/arena-extras.ts';
import { chooseLevel } from '../../args/choices.ts';
import type { Call, Flag } from '../../args/command.ts';
import { chooseProgram, TIMEOUT_FLAG } from '../../args/programs.ts';
import { badInput } from '../../io/command-error.ts';
import { breathe } from '../../io/output.ts';
import { inThisThread } from '../../io/this-thread.ts';
import { spawnWorker } from '../../io/workers.ts';
import { Program, type ProgramCall } from '../../programs/program.ts';

const RANDOM = 'random';
const USUAL_DEPTH = 12;
const DAY_SECONDS = 86_400;

export const SIDE_FLAGS: readonly Flag[] = [
  { name: 'clock', value: 'MS', help: 'Our thinking time for a game, at levels that run on a clock.' },
  {
    name: 'their-clock',
    value: 'S',
    help: "A program's or GTP engine's thinking time for a game, in seconds.",
  },
  { name: 'their-depth', value: 'N', help: `An NBoard engine's depth of search; usually ${USUAL_DEPTH}.` },
  TIMEOUT_FLAG,
];

/** One side of `parlour arena`. */
export interface Side extends Contender {
  readonly name: string;
  readonly isOutsider: boolean;
  /** Gets it going, off the clock. It ends the command if the side cannot play at all. */
  open(): Promise<void>;
  close(): Promise<void>;
  /** Why it cannot play under these options, if it cannot. */
  objection(options: Partial<OptionValues>): string | undefined;
}

function ourSide(call: Call, game: GamePlugin, typed: string, computer: Computer): Side {
  const name = chooseLevel(game, typed, RANDOM);
  const bot = name === RANDOM ? randomBot(game) : computer.bot(game, name);
  return {
    name,
    isOutsider: false,
    bot,
    clockMs: call.integer('clock', 1, 1000 * DAY_SECONDS),
    // Quick bots never wait, so without this a signal would go unheard.
    prepare: breathe,
    async open() {
      await bot({ ...Match.start(game).prompt(), budgetMs: 0 });
    },
    close() {
      computer.close();
      return Promise.resolve();
    },
    objection: () => undefined,
  };
}

/** A program that is started afresh for each game. */
function programSide(game: GamePlugin, name: string, call: ProgramCall, clockMs: number | undefined): Side {
  let program: Program | undefined;
  return {
    name,
    isOutsider: true,
    clockMs,
    async prepare({ seat, options }) {
      program = new Program(call, { game: game.id, options, seat, names: seatsOf(game, options) });
      await program.start();
    },
    bot: (prompt, signal) => program?.bot(prompt, signal),
    finish: ({ verdicts }) => program?.end(verdicts),
    open: () => Promise.resolve(),
    close: async () => program?.end(),
    objection: () => undefined,
  };
}

/** Reads a side: a level, a program, or an outside engine in the game's protocol. Nothing is started yet. */
function chooseSide(
  call: Call,
  game: GamePlugin,
  typed: string,
  { protocols }: ArenaExtras,
  computer: Computer,
): Side {
  const seconds = call.integer('their-clock', 1, DAY_SECONDS);
  const depth = call.integer('their-depth', 1, 60) ?? USUAL_DEPTH;
  const protocol = protocols?.find(({ name }) => typed.toLowerCase().startsWith(`${name}:`));
  const program = chooseProgram(call, typed, protocol?.name);
  if (!program) return ourSide(call, game, typed, computer);

  const name = printable(typed);
  const clockMs = seconds && 1000 * seconds;
  if (!protocol) return programSide(game, name, program, clockMs);
  const outsider = protocol.connect(program.command, { timeoutMs: program.timeoutMs, clockMs, depth });
  return {
    name,
    isOutsider: true,
    clockMs,
    bot: (prompt, signal) => outsider.bot(prompt, signal),
    prepare: () => outsider.prepare(),
    open: () =>
      outsider.prepare().catch((error: unknown) => {
        throw badInput(`Cannot start ${name}. ${messageOf(error)}`);
      }),
    close: () => outsider.close(),
    objection: (options) => protocol.objection(options),
  };
}

/** The sides that a call names. With `hasThread`, our levels think in a thread that is this set's own. */
export function chooseSides(
  call: Call,
  game: GamePlugin,
  extras: ArenaExtras,
  hasThread: boolean,
): BySide<Side> {
  const computer = new Computer(hasThread ? spawnWorker : inThisThread);
  const sideOf = (typed: string): Side => chooseSide(call, game, typed, extras, computer);
  return [sideOf(call.operand(1)), sideOf(call.operand(2)), ...call.words.slice(3).map(sideOf)];
}
