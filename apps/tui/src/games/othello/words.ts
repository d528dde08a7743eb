// Words that Othello's screens and its verbs share.
import type { Exploration } from '@parlour/ai/othello/explorer';
import type { Grade } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import type { Colour } from '@parlour/engine/othello';

export function countGames(count: number): string {
  return t('{count, plural, one {# game} other {# games}}', { count });
}

export function sideToMove(side: Colour): string {
  return t(side === 'black' ? 'Black to move' : 'White to move');
}

/** A grade, short enough for a column of a list of moves. */
export function gradeName(grade: Grade): string {
  return {
    forced: t('forced', undefined, 'column'),
    best: t('best', undefined, 'column'),
    good: t('good', undefined, 'column'),
    inaccuracy: t('inaccuracy', undefined, 'column'),
    mistake: t('mistake', undefined, 'column'),
    blunder: t('blunder', undefined, 'column'),
  }[grade];
}

/** The headings of the explorer's figures for a move. */
export function explorerHeadings(): string[] {
  return [
    t('Games', undefined, 'column of figures'),
    t('Share', undefined, 'column of figures'),
    t('Score', undefined, 'column of figures'),
    t('Engine', undefined, 'column of figures'),
  ];
}

export function describeResults({ blackWins, whiteWins, draws }: Exploration): string {
  return t('Black won {blackWins}, White won {whiteWins}, and {draws} were drawn.', {
    blackWins,
    whiteWins,
    draws,
  });
}
