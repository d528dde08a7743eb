import { existsSync } from 'node:fs';
import { createBot, type Contender } from '@parlour/ai';
import { games, Match, messageOf, printable, randomBot } from '@parlour/engine';
import type { Bot, Game, GameId, OptionValues } from '@parlour/engine';
import type { ArenaExtras } from '../../args/arena-extras.ts';
import { chooseLevel } from '../../args/choices.ts';
import type { Call, Flag } from '../../args/command.ts';
import { badCall, badInput } from '../../io/command-error.ts';
import { breathe } from '../../io/output.ts';

const RANDOM = 'random';
const USUAL_TIMEOUT_SECONDS = 20;
const DAY_SECONDS = 86_400;

export const SIDE_FLAGS: readonly Flag[] = [
  { name: 'clock', value: 'MS', help: 'Our thinking time for a game, at levels that run on a clock.' },
  { name: 'their-clock', value: 'S', help: "An outside engine's thinking time for a game, in seconds." },
  {
    name: 'timeout',
    value: 'S',
    help: `The seconds after which a silent engine forfeits a game; usually ${USUAL_TIMEOUT_SECONDS}.`,
  },
];

/** One side of `parlour arena`. */
export interface Side extends Contender {
  readonly name: string;
  /** Gets it going, off the clock. It ends the command if the side cannot play at all. */
  open(): Promise<void>;
  close(): Promise<void>;
  /** Why it cannot play under these options, if it cannot. */
  objection(options: Partial<OptionValues>): string | undefined;
}

function ourSide(call: Call, id: GameId, typed: string): Side {
  const game: Game = games[id];
  const name = chooseLevel(id, typed, RANDOM);
  // A level's bot is only ever shown views of its own game, which a type for any game cannot say.
  const bot = name === RANDOM ? randomBot(game) : (createBot(id, name) as unknown as Bot);
  return {
    name,
    bot,
    clockMs: call.integer('clock', 1, 1000 * DAY_SECONDS),
    // Quick bots never wait, so without this a signal would go unheard.
    prepare: breathe,
    async open() {
      await bot({ ...Match.start(game).prompt(), budgetMs: 0 });
    },
    close: () => Promise.resolve(),
    objection: () => undefined,
  };
}

/** Reads a side: a level, `random`, or an outside program in the game's protocol. Nothing is started yet. */
export function chooseSide(call: Call, id: GameId, typed: string, { protocol }: ArenaExtras): Side {
  const timeoutMs = 1000 * (call.integer('timeout', 1, DAY_SECONDS) ?? USUAL_TIMEOUT_SECONDS);
  const seconds = call.integer('their-clock', 1, DAY_SECONDS);
  if (!protocol || !typed.toLowerCase().startsWith(`${protocol.name}:`)) return ourSide(call, id, typed);

  // A caller with no shell passes the quotes on.
  const commandLine = typed
    .slice(protocol.name.length + 1)
    .replace(/^"([^"]* [^"]*)"$/, (whole, inner: string) => (existsSync(inner) ? whole : inner));
  if (commandLine.trim() === '') throw badCall(`"${protocol.name}:" needs a command after it.`);
  const name = printable(typed);
  const clockMs = seconds && 1000 * seconds;
  const outsider = protocol.connect(commandLine, { timeoutMs, clockMs });
  return {
    name,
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
