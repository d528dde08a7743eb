import type { ArenaResult } from '@parlour/ai';

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function describeProgress({ games, wins, draws, losses, score }: ArenaResult, wanted: number): string {
  return `Game ${games} of ${wanted}: +${wins} =${draws} -${losses}, ${percent(score)}`;
}

export function describeResult(result: ArenaResult, names: readonly string[], seed: number): string[] {
  const { games, wins, draws, losses, score, scores, interval, thinkingMs, forfeits } = result;
  const [a = ''] = names;
  const eachSide = (figures: readonly number[], format: (figure: number) => string): string =>
    figures.map((figure, side) => `${format(figure)} for ${names[side] ?? ''}`).join(', ');
  return [
    `${names.join(' v ')}, ${games} ${games === 1 ? 'game' : 'games'}, seed ${seed}`,
    `${a} won ${wins}, drew ${draws} and lost ${losses}.`,
    `Score: ${percent(score)} (95% confidence interval ${interval.map(percent).join(' to ')})`,
    ...(names.length > 2 ? [`Share of the points: ${eachSide(scores, percent)}`] : []),
    `Thinking time a game: ${eachSide(thinkingMs, (ms) => `${(ms / games).toFixed(1)} ms`)}`,
    ...(forfeits.some(Boolean) ? [`Forfeits: ${eachSide(forfeits, String)}`] : []),
  ];
}
