import type { DealOptions, GamePlugin, Level, Setup } from '@parlour/ai';
import { AUTO, deal, isAuto, isSetUp } from '@parlour/ai/internal';
import { ok, refuse, resolveOptions, unwrap, type Result } from '@parlour/engine';
import { messageOf, soleSeat } from '@parlour/engine/internal';
import type { Save } from '@parlour/engine/saves';
import { choicesOf, rememberChoices, type SetupMemory } from './setup.ts';

/** The level or step to offer after a game, if a lone person beat the computer and there is a stronger one. */
export function strongerLevel(
  { levels = [], steps = [] }: GamePlugin,
  { seats, outcome }: Save,
): Level | undefined {
  const beaten = seats.find((player) => player.kind === 'computer')?.level;
  if (beaten === undefined || outcome?.verdicts[soleSeat(seats) ?? -1] !== 'win') return undefined;
  const nextIn = (list: readonly Level[]): Level | undefined =>
    list.find((_, index) => list[index - 1]?.id === beaten);
  return nextIn(levels) ?? nextIn(steps);
}

/** A balanced opening follows from the seed, so a save shows by itself that it began with one. */
async function beganBalanced(game: GamePlugin, { options, seed, moves }: Save): Promise<boolean> {
  const opening = isSetUp(game, options) ? undefined : await game.balancedOpening?.(seed);
  return opening?.every((move, index) => game.format(move) === moves[index]) ?? false;
}

/** The set-up of another game like this one, against another level if one is given. */
async function rematchOf(game: GamePlugin, save: Save, level: string | undefined): Promise<Setup> {
  const players = save.seats.map((player) =>
    player.kind === 'computer'
      ? { ...player, level: level ?? (isAuto(player.level) ? AUTO.id : player.level) }
      : player,
  );
  const options = unwrap(resolveOptions(game, save.options));
  const opening = (await beganBalanced(game, save)) ? 'balanced' : undefined;
  // A link would carry both sides' secrets, so such a game is not split between devices again.
  return { game, players, options, time: save.clock, held: game.hasSecrets ? undefined : save.held, opening };
}

/** What an app gives its dealer. */
export interface DealerOptions extends DealOptions {
  readonly memory: SetupMemory;
}

/** A game that was dealt, or none if another was being dealt already. */
export type Dealt = Promise<Result<Save | undefined>>;

/** Deals an app's games. `auto` reads the saved games, which takes a moment, and a second press in it deals nothing. */
export class Dealer {
  readonly #options: DealerOptions;
  #isDealing = false;

  constructor(options: DealerOptions) {
    this.#options = options;
  }

  start(setup: Setup): Dealt {
    return this.deal((options) => deal(setup, options));
  }

  /** Deals another game like this one. If a level is given, it is the opponent from now on. */
  rematch(game: GamePlugin, save: Save, level?: string): Dealt {
    return this.deal(async ({ saves, seed }) => {
      const setup = await rematchOf(game, save, level);
      if (level !== undefined) rememberChoices(this.#options.memory, game, choicesOf(setup));
      // The last game counts towards the rating even if it is not stored yet.
      return deal(setup, { seed, saves: async () => [...(await saves()), save] });
    });
  }

  /** For a game that is made some other way. */
  async deal(make: (options: DealOptions) => Promise<Save>): Dealt {
    if (this.#isDealing) return ok(undefined);
    this.#isDealing = true;
    try {
      return ok(await make(this.#options));
    } catch (error) {
      return refuse('failed', 'The game could not be dealt. {cause}', { cause: messageOf(error) });
    } finally {
      this.#isDealing = false;
    }
  }
}
