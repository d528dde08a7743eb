import type { Othello } from '@parlour/engine/othello';
import type { BrainBot } from '../../core/brain.ts';
import { bestMove } from './best-move.ts';
import { othelloLevels, othelloSteps, type OthelloLevel } from './levels.ts';

function botFor(level: OthelloLevel): BrainBot<Othello> {
  return async ({ view, seed, budgetMs }, signal, helpers) => {
    const move = await bestMove(view.position, { level, seed, budgetMs, signal, helpers });
    if (move === undefined) throw new RangeError('The game is over, so there is no move to choose.');
    return move;
  };
}

export const othelloBots: Readonly<Record<string, BrainBot<Othello>>> = Object.fromEntries(
  [...othelloLevels, ...othelloSteps].map(({ id }) => [id, botFor(id)]),
);
