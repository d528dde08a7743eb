import { Match, unwrap } from '@parlour/engine';
import { savesFor, type Save } from '@parlour/engine/saves';
import { withClock } from '@parlour/engine/saves/internal';
import { AUTO, autoLevel } from '../core/levels.ts';
import type { GamePlugin } from '../core/plugin.ts';
import { ratePlayer } from './rating.ts';
import { checkOpening, type Setup } from './setup.ts';

/** What dealing a game may need to know. */
export interface DealOptions {
  /** Reads the person's saved games. It is called only for `auto`. */
  readonly saves: () => Promise<readonly Save[]>;
  readonly seed?: number | undefined;
}

/** The level that a game against `chosen` is played at: `auto` becomes the step that suits the person. */
export async function dealLevel(game: GamePlugin, chosen: string, { saves }: DealOptions): Promise<string> {
  const step = chosen === AUTO.id ? ratePlayer(game, await saves())?.step : undefined;
  return step ? autoLevel(step).id : chosen;
}

/**
 * Makes the save of a new game. `auto` is given its step here, so that it cannot change strength during the game.
 * It rejects if the set-up cannot have the opening that it asks for, or the openings cannot be loaded.
 */
export async function deal(setup: Setup, dealing: DealOptions): Promise<Save> {
  const { game, players, options, time, held, opening } = unwrap(checkOpening(setup));
  const seated = await Promise.all(
    players.map(async (player) =>
      player.kind === 'computer'
        ? { ...player, level: await dealLevel(game, player.level, dealing) }
        : player,
    ),
  );
  const start = Match.start(game, { options, ...(dealing.seed !== undefined && { seed: dealing.seed }) });
  // The moves follow from the seed, so a save shows by itself that it began with them.
  const moves = (opening && (await game.balancedOpening?.(start.seed))) ?? [];
  const match = moves.reduce<Match>((before, move) => unwrap(before.play(move)), start);
  const save = withClock(savesFor([game]).createSave(match, seated), time);
  return { ...save, ...(held && { held }), ...(match.ply > 0 && { dealt: match.ply }) };
}
