// Usage: hidden-hands [GAMES] [PLAYOUTS]. One `searchBot` among random players at Hearts, for each number of seats.
import { randomBot } from '@parlour/engine';
import { seatCounts } from '@parlour/engine/internal';
import hearts from '../../../examples/hearts/hearts.ts';
import { runArena, searchBot } from '../src/index.ts';

const [games = 300, playouts = 100] = process.argv.slice(2).map(Number);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const chance = randomBot(hearts);

for (const seats of seatCounts(hearts)) {
  const others = Array.from({ length: seats - 2 }, () => chance);
  const sides = [searchBot(hearts, { playouts }), chance, ...others] as const;
  const { score, interval } = await runArena(hearts, sides, { games, seed: 1 });
  console.log(
    `${seats} seats, ${games} games, ${playouts} playouts: ${percent(score)} of the points (${interval.map(percent).join(' to ')}), where chance has ${percent(1 / seats)}.`,
  );
}
