import { createRandom, unwrap, type Bot } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import {
  battleship,
  type Battleship,
  type BattleshipOptions,
  type Ship,
  type Square,
} from '@parlour/engine/battleship';
import { createSea } from '@parlour/engine/battleship/internal';
import { CLASSIC_RULES } from './fleet-line.ts';

const PLACING = 0;
const FIRING = 1;

/** How {@link sinkFleet} runs. */
export interface SinkSettings {
  readonly seed: number;
  /** The classic rules unless given. Nobody fires back, so a salvo is always of full size. */
  readonly options?: BattleshipOptions;
  readonly signal?: AbortSignal;
}

/** How a bot sank a fleet. */
export interface Sinking {
  /** Every square fired at, in order. */
  readonly shots: readonly Square[];
  /** The longest that the bot took over one shot. */
  readonly slowestMs: number;
}

/**
 * Lets a bot fire at a whole, legal fleet until it is sunk. The bot's chance depends only on the seed and the
 * shot's number, so two fleets draw the same shots until an announcement differs.
 */
export async function sinkFleet(
  bot: Bot<Battleship>,
  fleet: readonly Ship[],
  { seed, options = CLASSIC_RULES, signal }: SinkSettings,
): Promise<Sinking> {
  const table = createRandom(seed);
  let state = battleship.start(options, table);
  // As in a game, the bot lays a fleet first. So the time that its code takes to load is not that of a shot.
  while (state.turn === 0) {
    const prompt = { view: battleship.view(state, 0), seed: deriveSeed(seed, PLACING, state.seas[0].placed) };
    state = unwrap(battleship.play(state, await bot(prompt, signal), table));
  }
  state = { ...state, stage: 'firing', turn: 0, seas: [state.seas[0], createSea(options, fleet)] };
  let slowestMs = 0;
  for (let shot = 0; state.stage === 'firing'; shot++) {
    signal?.throwIfAborted();
    const view = battleship.view(state, 0);
    const asked = performance.now();
    const move = await bot({ view, seed: deriveSeed(seed, FIRING, shot) }, signal);
    slowestMs = Math.max(slowestMs, performance.now() - asked);
    state = { ...unwrap(battleship.play(state, move, table)), turn: 0 };
  }
  return { shots: state.seas[1].shots.map(({ square }) => square), slowestMs };
}
