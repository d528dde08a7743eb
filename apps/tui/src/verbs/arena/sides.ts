import { existsSync } from 'node:fs';
import { Computer, type Contender, type GamePlugin } from '@parlour/ai';
import { Match, messageOf, printable, randomBot } from '@parlour/engine';
import type { OptionValues } from '@parlour/engine';
import type { ArenaExtras } from '../../args/arena-extras.ts';
import { chooseLevel } from '../../args/choices.ts';
import type { Call, Flag } from '../../args/command.ts';
import { badCall, badInput } from '../../io/command-error.ts';
import { breathe } from '../../io/output.ts';
import { inThisThread } from '../../io/this-thread.ts';
import { spawnWorker } from '../../io/workers.ts';

const RANDOM = 'random';
const USUAL_TIMEOUT_SECONDS = 20;
const USUAL_DEPTH = 12;
const DAY_SECONDS = 86_400;

export const SIDE_FLAGS: readonly Flag[] = [
  { name: 'clock', value: 'MS', help: 'Our thinking time for a game, at levels that run on a clock.' },
  { name: 'their-clock', value: 'S', help: "A GTP engine's thinking time for a game, in seconds." },
  { name: 'their-depth', value: 'N', help: `An NBoard engine's depth of search; usually ${USUAL_DEPTH}.` },
  {
    name: 'timeout',
    value: 'S',
    help: `The seconds after which a silent engine forfeits a game; usually ${USUAL_TIMEOUT_SECONDS}.`,
  },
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

/** Reads a side: a level, `random`, or an outside program in the game's protocol. Nothing is started yet. */
function chooseSide(
  call: Call,
  game: GamePlugin,
  typed: string,
  { protocols }: ArenaExtras,
  computer: Computer,
): Side {
  const timeoutMs = 1000 * (call.integer('timeout', 1, DAY_SECONDS) ?? USUAL_TIMEOUT_SECONDS);
  const seconds = call.integer('their-clock', 1, DAY_SECONDS);
  const depth = call.integer('their-depth', 1, 60) ?? USUAL_DEPTH;
  const protocol = protocols?.find(({ name }) => typed.toLowerCase().startsWith(`${name}:`));
  if (!protocol) return ourSide(call, game, typed, computer);

  // A caller with no shell passes the quotes on.
  const commandLine = typed
    .slice(protocol.name.length + 1)
    .replace(/^"([^"]* [^"]*)"$/, (whole, inner: string) => (existsSync(inner) ? whole : inner));
  if (commandLine.trim() === '') throw badCall(`"${protocol.name}:" needs a command after it.`);
  const name = printable(typed);
  const clockMs = seconds && 1000 * seconds;
  const outsider = protocol.connect(commandLine, { timeoutMs, clockMs, depth });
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

/** A and B, who play one game at a time. */
export type Pair = readonly [a: Side, b: Side];

/** The two sides that a call names. With `hasThread`, our levels think in a thread that is this pair's own. */
export function choosePair(call: Call, game: GamePlugin, extras: ArenaExtras, hasThread: boolean): Pair {
  const computer = new Computer(hasThread ? spawnWorker : inThisThread);
  return [
    chooseSide(call, game, call.operand(1), extras, computer),
    chooseSide(call, game, call.operand(2), extras, computer),
  ];
}
