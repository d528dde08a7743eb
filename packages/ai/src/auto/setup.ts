import { ok, refuse, t } from '@parlour/engine';
import type { Game, OptionValues, Player, Result, Seat, TimeControl } from '@parlour/engine';
import type { GamePlugin } from '../core/plugin.ts';

/** All that is chosen before a game begins. */
export interface Setup<Which = GamePlugin> {
  readonly game: Which;
  readonly players: readonly Player[];
  readonly options: OptionValues;
  readonly time?: TimeControl | undefined;
  /** The seats that this device holds, if not every person's. */
  readonly held?: readonly Seat[] | undefined;
  /** `balanced` starts after some random moves that leave the game even. */
  readonly opening?: 'balanced' | undefined;
}

/** The option that holds a set-up position, in a game that has one: its only option that is text. */
export function positionOption(game: Game): string | undefined {
  return Object.entries(game.options).find(([, { kind }]) => kind === 'text')?.[0];
}

/** Whether a game starts from a position that someone has set up. */
export function isSetUp(game: Game, options: OptionValues): boolean {
  return Boolean(options[positionOption(game) ?? '']);
}

/** Checks that a set-up can begin with the opening that it asks for. */
export function checkOpening(setup: Setup): Result<Setup, 'bad-option'> {
  const { game, options, opening } = setup;
  if (!opening) return ok(setup);
  if (!game.balancedOpening)
    return refuse('bad-option', '{game} has no balanced openings.', { game: t(game.title) });
  return isSetUp(game, options)
    ? refuse(
        'bad-option',
        'A balanced opening cannot go with a set-up position: both say how the game starts.',
      )
    : ok(setup);
}
