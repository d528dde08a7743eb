import type { GamePlugin, Setup } from '@parlour/ai';
import { isSetUp, positionOption } from '@parlour/ai/internal';
import { Match, Observable, ok, refuse, type OptionValues, type Player, type Result } from '@parlour/engine';
import { forcedOptions, soleSeat } from '@parlour/engine/internal';
import { HUMAN, resized } from './seats.ts';
import { recallChoices, rememberChoices, resolveSetup } from './setup.ts';
import type { SetupChoices, SetupMemory } from './setup.ts';

/** The same options, with any set-up position read from whatever form it was given in. */
export async function readOptions(game: GamePlugin, options: OptionValues): Promise<Result<OptionValues>> {
  const name = positionOption(game);
  if (name === undefined || !options[name]) return ok(options);
  // If the readers cannot be loaded, the option's own form is still understood.
  const read = await game.readPosition?.(String(options[name])).catch(() => undefined);
  if (!read) return ok(options);
  return read.ok ? ok({ ...options, [name]: read.value }) : refuse('bad-option', read.error.message);
}

/** From a set-up position, puts a lone person, or else the computer, on the side to move. Any other game stays as it is. */
export function seatedFirst(setup: Setup, first: Player['kind'] = 'person'): Setup {
  const { game, options, players } = setup;
  if (!isSetUp(game, options) || soleSeat(players) === undefined) return setup;
  const { status } = Match.start(game, { options, seed: 0 }).playForced();
  return status.over || players[status.turn]?.kind === first
    ? setup
    : { ...setup, players: players.toReversed() };
}

/** What a new-game form shows. */
export interface SetupFormState {
  readonly choices: SetupChoices;
  /** The options that the other choices set, with the values in force. */
  readonly forced: OptionValues;
  /** The game that would start, or why none can. */
  readonly setup: Result<Setup>;
}

const peopleIn = ({ seats }: SetupChoices): string => seats.map(({ player }) => player === HUMAN).join();

/** The form for a new game. It opens with what was last chosen, and checks every change. */
export class SetupForm extends Observable<SetupFormState> {
  readonly #game: GamePlugin;
  readonly #memory: SetupMemory;
  readonly #offered: SetupChoices;

  constructor(game: GamePlugin, memory: SetupMemory) {
    const choices = recallChoices(memory, game);
    super({ choices, forced: forcedOptions(game, choices.options), setup: resolveSetup(game, choices) });
    this.#game = game;
    this.#memory = memory;
    this.#offered = choices;
  }

  change(part: Partial<SetupChoices>): void {
    const before = this.snapshot();
    const choices = { ...before.choices, ...part };
    const forced = forcedOptions(this.#game, choices.options);
    // Reading a position takes a moment, and the last verdict stands until then.
    const needsReading = isSetUp(this.#game, choices.options);
    this.publish({ choices, forced, setup: needsReading ? before.setup : resolveSetup(this.#game, choices) });
    if (needsReading) void this.#check(choices);
  }

  /** Changes the number of players. A new seat is played as the last one is. */
  resize(count: number): void {
    const { seats } = this.snapshot().choices;
    this.change({ seats: resized(seats, count, { player: seats.at(-1)?.player ?? HUMAN }) });
  }

  /** Gives the game to deal, and remembers the choices. From a set-up position, a person who chose no side moves first. */
  async submit(): Promise<Result<Setup>> {
    const { choices } = this.snapshot();
    const setup = await this.#check(choices);
    if (!setup.ok) return setup;
    rememberChoices(this.#memory, this.#game, choices);
    return peopleIn(choices) === peopleIn(this.#offered) ? ok(seatedFirst(setup.value)) : setup;
  }

  async #check(choices: SetupChoices): Promise<Result<Setup>> {
    const options = await readOptions(this.#game, choices.options);
    const setup = options.ok ? resolveSetup(this.#game, { ...choices, options: options.value }) : options;
    if (this.snapshot().choices === choices) this.publish({ ...this.snapshot(), setup });
    return setup;
  }
}
