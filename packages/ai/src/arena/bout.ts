import type { Match, Outcome, Seat, Shape } from '@parlour/engine';
import { messageOf, pointsOf } from '@parlour/engine/internal';
import type { ArenaGame, BySide, Contender } from './types.ts';

type Bout<T extends Shape> = Omit<ArenaGame<T>, 'number'>;

/** A figure for each side. */
export function bySide<Side>(
  sides: BySide<Side>,
  figure: (each: Side, side: number) => number,
): BySide<number> {
  const [a, b, ...others] = sides;
  return [figure(a, 0), figure(b, 1), ...others.map((each, index) => figure(each, index + 2))];
}

/** Plays one game, with A in `seat` and the other sides in the seats that follow. */
export async function playBout<T extends Shape>(
  start: Match<T>,
  contenders: BySide<Contender<T>>,
  seat: Seat,
  signal?: AbortSignal,
): Promise<Bout<T>> {
  const { length } = contenders;
  const seatOf = (side: number): Seat => (seat + side) % length;
  const spentMs = contenders.map(() => 0);
  let match = start;
  let side = 0;
  let forfeit: Pick<Bout<T>, 'forfeit' | 'forfeiter'> = {};
  try {
    for (side of contenders.keys())
      await contenders[side]?.prepare?.({ seat: seatOf(side), options: start.options });
    while (!match.status.over) {
      signal?.throwIfAborted();
      side = (match.status.turn - seat + length) % length;
      const { bot, clockMs } = contenders[side] ?? contenders[0];
      const spent = spentMs[side] ?? 0;
      const budget = clockMs === undefined ? {} : { budgetMs: Math.max(0, clockMs - spent) };
      const prompt = { ...match.prompt(), ...budget };
      const began = performance.now();
      const move = await bot(prompt, signal);
      spentMs[side] = spent + performance.now() - began;

      const played = match.play(move);
      if (!played.ok) throw new Error(`It chose an illegal move. ${played.error.message}`);
      match = played.value.playForced();
    }
  } catch (error) {
    signal?.throwIfAborted();
    forfeit = { forfeit: messageOf(error), forfeiter: side };
  }

  const left = match.resign(seatOf(side));
  const { status } = left.ok ? left.value : match;
  const outcome: Outcome = status.over ? status : { verdicts: [] };
  await Promise.all(contenders.map(async (each) => each.finish?.(outcome)));
  const points = pointsOf(outcome);
  return {
    seat,
    verdict: outcome.verdicts[seat] ?? 'draw',
    match,
    thinkingMs: bySide(contenders, (_, each) => spentMs[each] ?? 0),
    points: bySide(contenders, (_, each) => points[seatOf(each)] ?? 0),
    ...forfeit,
  };
}
