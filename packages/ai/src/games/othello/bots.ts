import type { Bot } from '@parlour/engine';
import type { Othello } from '@parlour/engine/othello';
import { bestMove } from './best-move.ts';
import { othelloLevels, othelloSteps, type OthelloLevel } from './levels.ts';

function botFor(level: OthelloLevel): Bot<Othello> {
  return async ({ view, seed, budgetMs }, signal) => {
    const move = await bestMove(view.position, { level, seed, budgetMs, signal });
    if (move === undefined) throw new RangeError('The game is over, so there is no move to choose.');
    return move;
  };
}

export const othelloBots: Readonly<Record<string, Bot<Othello>>> = Object.fromEntries(
  [...othelloLevels, ...othelloSteps].map(({ id }) => [id, botFor(id)]),
);
