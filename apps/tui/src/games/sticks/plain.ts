import { reviewSticksTable } from '@parlour/ai/sticks';
import { msg, t } from '@parlour/engine';
import type { Sticks, SticksView } from '@parlour/engine/sticks';
import type { PlainGame } from '../../plain/game.ts';

function describePile({ options, left }: SticksView): string {
  const { total, lastWins } = options;
  const stake = t(lastWins ? 'Reaching {total} wins.' : 'Reaching {total} loses.', { total });
  const pile = t('Total {taken}, with {left, plural, one {# stick} other {# sticks}} left.', {
    taken: total - left,
    left,
  });
  return `${pile} ${stake}`;
}

function drawPile({ left }: SticksView): string[] {
  return left === 0 ? [] : ['|'.repeat(left).replace(/\|{5}(?!$)/g, '$& ')];
}

export const plain: PlainGame<Sticks> = {
  moves: [['2', msg('Take that many sticks.')]],
  draw: ({ view }) => [...drawPile(view), describePile(view)],
  describe: ({ view }) => [describePile(view)],
  coach({ table }) {
    const review = reviewSticksTable(table.snapshot());
    return review ? [review.verdict, review.pattern] : [];
  },
};
