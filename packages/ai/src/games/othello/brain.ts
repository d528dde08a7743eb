import type { Othello } from '@parlour/engine/othello';
import type { Brain } from '../../core/brain.ts';
import { scoreMove } from './analyse.ts';
import { analyseWithBook } from './book/analysis.ts';
import { othelloBots } from './bots.ts';
import { assist } from './kernel/team.ts';
import { replyTo, suggest, warnOf } from './learn/hint.ts';
import { checkPuzzle, makePuzzle } from './learn/make-puzzle.ts';
import { judgeMove, reviewGame } from './review/review.ts';
import { solve } from './solve.ts';
import { analyseTo, deepen } from './study/deepen.ts';

export const brain = {
  bots: othelloBots,
  hint: ({ view }, signal) => suggest(view.position, signal),
  tasks: {
    analyse: analyseWithBook,
    analyseTo,
    deepen,
    assist,
    scoreMove,
    solve,
    review: reviewGame,
    judge: judgeMove,
    reply: replyTo,
    warn: warnOf,
    puzzle: makePuzzle,
    checkPuzzle,
  },
} satisfies Brain<Othello>;

declare module '../../core/brain.ts' {
  interface BrainTypes {
    othello: { shape: Othello; tasks: typeof brain.tasks };
  }
}
