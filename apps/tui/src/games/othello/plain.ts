import type { BlunderGuard } from '@parlour/ai/othello/learn';
import { openingOf } from '@parlour/ai/othello/openings';
import { countOf, ok, refuse, type Table } from '@parlour/engine';
import { colourName, COLOURS, discAt, legalMoves, moveName, othello, SIZE } from '@parlour/engine/othello';
import type { Othello, Position, Square } from '@parlour/engine/othello';
import type { Context, PlainGame, Reply, Scene } from '../../plain/game.ts';
import { listed } from '../../plain/grid.ts';
import { drawPosition, signed } from './plain-board.ts';

const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

function namesOf(squares: readonly Square[]): string[] {
  return squares.map(moveName).sort();
}

/** The board in words. */
export function describePosition(position: Position): string[] {
  return COLOURS.map((colour) => {
    const squares = SQUARES.filter((square) => discAt(position, square) === colour);
    return listed(`${colourName(colour)} has ${countOf(squares.length, 'disc')}`, namesOf(squares));
  });
}

/** An opening is named when one of the last two moves has reached it, so that it is not repeated at every turn. */
function advise({ view: { start, history, position }, status }: Scene<Othello>): string[] {
  if (status.over) return [];
  const name = openingOf(start, history);
  const isNew = name !== undefined && name !== openingOf(start, history.slice(0, -2));
  return [...(isNew ? [`Opening: ${name}.`] : []), listed('Legal moves', namesOf(legalMoves(position)))];
}

async function scoreMoves({ table, computer }: Context<Othello>): Promise<Reply> {
  const prompt = table.consult();
  if (!prompt.ok) return prompt;
  const { moves, exact } = await computer.run('othello', 'analyse', prompt.value.view.position);
  const scores = moves.map(({ move, score }) => `${moveName(move)} ${signed(score)}`);
  return ok([listed(`${exact ? 'Exact' : 'Estimated'} final lead in discs`, scores)]);
}

async function reviewMoves({ table, computer }: Context<Othello>): Promise<Reply> {
  const match = table.finished();
  if (!match) return refuse('not-over', 'The review comes once the game is over.');
  const { tellReview } = await import('./plain-review.ts');
  return ok(await tellReview(match, computer));
}

/** The tables at which a person has asked to be warned of blunders. */
const guards = new WeakMap<Table<Othello>, BlunderGuard>();

async function toggleWarnings({ table, computer }: Context<Othello>): Promise<Reply> {
  if (!table.snapshot().allowsAids) return refuse('no-aids', 'There are no warnings in a live game.');
  if (guards.delete(table)) return ok(['The blunder warning is off.']);
  const learn = await import('@parlour/ai/othello/learn');
  guards.set(table, new learn.BlunderGuard(computer));
  return ok(['The blunder warning is on. A warning marks the game as assisted.']);
}

async function vet({ table, scene }: Context<Othello>, typed: string): Promise<string | undefined> {
  const move = othello.parse(typed, scene.view);
  const verdict =
    move.ok && move.value !== 'pass' ? await guards.get(table)?.vet(table, move.value) : undefined;
  return typeof verdict === 'object' ? verdict.text : undefined;
}

export const plain: PlainGame<Othello> = {
  moves: [['f5', 'Place a disc. A star on the board marks a legal square.']],
  entries: [
    { word: 'scores', help: 'Score every legal move. The game is marked as assisted.', run: scoreMoves },
    { word: 'warnings', help: 'Switch the blunder warning on or off.', run: toggleWarnings },
    { word: 'review', help: 'After the game, with --stay: find the moves that cost most.', run: reviewMoves },
  ],
  draw: ({ view: { position }, status }) => drawPosition(position, status.over ? [] : legalMoves(position)),
  describe: ({ view }) => describePosition(view.position),
  advise,
  vet,
};
