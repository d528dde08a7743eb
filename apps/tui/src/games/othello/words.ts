// Words that Othello's screens and its verbs share.
import type { Exploration } from '@parlour/ai/othello/explorer';
import { t } from '@parlour/engine';
import type { Colour } from '@parlour/engine/othello';

export function countGames(count: number): string {
  return t('{count, plural, one {# game} other {# games}}', { count });
}

export function sideToMove(side: Colour): string {
  return t(side === 'black' ? 'Black to move' : 'White to move');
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
