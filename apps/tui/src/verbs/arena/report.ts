import type { ArenaResult } from '@parlour/ai';
import { countOf } from '@parlour/engine';

type Names = readonly [a: string, b: string];

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeProgress({ games, wins, draws, losses, score }: ArenaResult, wanted: number): string {
  return `Game ${games} of ${wanted}: +${wins} =${draws} -${losses}, ${percent(score)}`;
}

export function describeResult(result: ArenaResult, names: Names, seed: number): string[] {
  const { games, wins, draws, losses, score, interval, thinkingMs, forfeits } = result;
  const [a, b] = names;
  const eachSide = (figures: readonly number[], format: (figure: number) => string): string =>
    figures.map((figure, side) => `${format(figure)} for ${names[side] ?? ''}`).join(', ');
  return [
    `${a} v ${b}, ${countOf(games, 'game')}, seed ${seed}`,
    `${a} won ${wins}, drew ${draws} and lost ${losses}.`,
    `Score: ${percent(score)} (95% confidence interval ${interval.map(percent).join(' to ')})`,
    `Thinking time a game: ${eachSide(thinkingMs, (ms) => `${(ms / games).toFixed(1)} ms`)}`,
    ...(forfeits.some(Boolean) ? [`Forfeits: ${eachSide(forfeits, String)}`] : []),
  ];
}
