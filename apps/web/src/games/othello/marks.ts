import type { ScoredMove } from '@parlour/ai/othello';
import { t } from '@parlour/engine';

/** A few characters drawn on a square, such as a score. */
export interface SquareMark {
  readonly text: string;
  /** The same, as a screen reader should say it. */
  readonly spoken: string;
  /** A word in small print under the text. */
  readonly caption?: string;
  readonly tone?: 'best' | 'bad';
}

/** A score in discs as it is shown: whole and signed, and captioned if it is proven or the book's. */
export function scoreMark(
  { score, exact, book }: Pick<ScoredMove, 'score' | 'exact' | 'book'>,
  isBest = false,
): SquareMark {
  const discs = Math.round(score);
  const signed = discs === 0 ? '0' : `${discs > 0 ? '+' : '−'}${Math.abs(discs)}`;
  if (book) {
    const spoken = isBest
      ? t('scores about {signed} by the book, the best', { signed })
      : t('scores about {signed} by the book', { signed });
    return { text: signed, caption: t('book'), spoken, tone: isBest ? 'best' : undefined };
  }
  return {
    text: signed,
    caption: exact ? t('exact') : undefined,
    spoken: exact
      ? t(isBest ? 'scores exactly {signed}, the best' : 'scores exactly {signed}', { signed })
      : t(isBest ? 'scores about {signed}, the best' : 'scores about {signed}', { signed }),
    tone: isBest ? 'best' : undefined,
  };
}
