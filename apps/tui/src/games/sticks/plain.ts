import { reviewSticks } from '@parlour/ai/sticks';
import { countOf } from '@parlour/engine';
import type { Sticks, SticksView } from '@parlour/engine/sticks';
import type { PlainGame } from '../../plain/game.ts';

function describePile({ options, left }: SticksView): string {
  const stake = `Reaching ${options.total} ${options.lastWins ? 'wins' : 'loses'}.`;
  return `Total ${options.total - left}, with ${countOf(left, 'stick')} left. ${stake}`;
}

function drawPile({ left }: SticksView): string[] {
  return left === 0 ? [] : ['|'.repeat(left).replace(/\|{5}(?!$)/g, '$& ')];
}

export const plain: PlainGame<Sticks> = {
  moves: [['2', 'Take that many sticks.']],
  draw: ({ view }) => [...drawPile(view), describePile(view)],
  describe: ({ view }) => [describePile(view)],
  coach({ scene: { view, status } }) {
    const review = reviewSticks(view, status.over ? status.resigned : undefined);
    return review ? [review.verdict, review.pattern] : [];
  },
};
