import { createRandom, Match, unwrap, type Bot } from '@parlour/engine';
import { deriveSeed } from '@parlour/engine/internal';
import {
  battleship,
  fleetOf,
  randomFleet,
  type Battleship,
  type BattleshipOptions,
  type Ship,
} from '@parlour/engine/battleship';
import { layShip } from '@parlour/engine/battleship/internal';
import { berthsOf, isOnBorder } from '../../src/games/battleship/berths.ts';
import { CLASSIC_RULES } from '../../src/games/battleship/fleet-line.ts';

/** Makes the fleet for one seed. */
export type FleetSource = (seed: number) => readonly Ship[] | Promise<readonly Ship[]>;

/** The benchmark and the tuner draw their games from separate streams, so nothing is tuned on what it is judged by. */
export function gameSeed(stream: 'benchmark' | 'tuning', run: number, game: number): number {
  return deriveSeed(stream === 'benchmark' ? 1 : 2, run, game);
}

/** The seed of the shooter in a game, which must tell it nothing about the fleet. */
export function shooterSeed(seed: number): number {
  return deriveSeed(seed, 1);
}

export function randomFleets(options: BattleshipOptions = CLASSIC_RULES): FleetSource {
  return (seed) => randomFleet(options, createRandom(seed));
}

/** Uniform over the classic layouts that have every square on the border. */
export function borderFleets(): FleetSource {
  const choices = fleetOf(CLASSIC_RULES).map((kind) =>
    berthsOf(kind.length)
      .filter(({ squares }) => squares.every(isOnBorder))
      .map((berth) => layShip(kind, berth)),
  );
  return (seed) => {
    const random = createRandom(seed);
    for (;;) {
      const fleet = choices.map((ships) => random.pick(ships));
      const squares = fleet.flatMap((ship) => ship.squares);
      if (new Set(squares).size === squares.length) return fleet;
    }
  };
}

/** The fleets that a bot lays in real matches. */
export function fleetsLaidBy(bot: Bot<Battleship>): FleetSource {
  return async (seed) => {
    let match = Match.start(battleship, { seed });
    while (match.view().turn === 0) match = unwrap(match.play(await bot(match.prompt())));
    return match.view(0).seas[0].ships ?? [];
  };
}
