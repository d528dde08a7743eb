import { openingOf } from '@parlour/ai/othello/openings';
import { msg, ok, refuse, t } from '@parlour/engine';
import { discAt, formatPosition, legalMoves, moveName } from '@parlour/engine/othello';
import { colourName, COLOURS, SIZE } from '@parlour/engine/othello/internal';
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
    return listed(
      t('{colour} has {count, plural, one {# disc} other {# discs}}', {
        colour: t(colourName(colour)),
        count: squares.length,
      }),
      namesOf(squares),
    );
  });
}

/** An opening is named when one of the last two moves has reached it, so that it is not repeated at every turn. */
function advise({ view: { start, history, position }, status }: Scene<Othello>): string[] {
  if (status.over) return [];
  const name = openingOf(start, history);
  const isNew = name !== undefined && name !== openingOf(start, history.slice(0, -2));
  return [
    ...(isNew ? [t('Opening: {name}.', { name: t(name) })] : []),
    listed(t('Legal moves'), namesOf(legalMoves(position))),
  ];
}

async function scoreMoves({ table, computer }: Context<Othello>): Promise<Reply> {
  const prompt = table.consult();
  if (!prompt.ok) return prompt;
  const { moves, exact } = await computer.run('othello', 'analyse', prompt.value.view.position);
  const scores = moves.map(({ move, score }) => `${moveName(move)} ${signed(score)}`);
  const known = moves.flatMap(({ move, book }) => (book ? moveName(move) : []));
  return ok([
    listed(t(exact ? 'Exact final lead in discs' : 'Estimated final lead in discs'), scores),
    ...(known.length > 0 ? [listed(t('From the opening book'), known)] : []),
  ]);
}

async function reviewMoves({ table, computer }: Context<Othello>): Promise<Reply> {
  const match = table.finished();
  if (!match) return refuse('not-over', 'The review comes once the game is over.');
  const { tellReview } = await import('./plain-review.ts');
  return ok(await tellReview(match, computer));
}

export const plain: PlainGame<Othello> = {
  moves: [['f5', msg('Place a disc. A star on the board marks a legal square.')]],
  entries: [
    { word: 'scores', help: msg('Score every legal move. The game is marked as assisted.'), run: scoreMoves },
    {
      word: 'review',
      help: msg('After the game, with --stay: find the moves that cost most.'),
      run: reviewMoves,
    },
  ],
  draw: ({ view: { position }, status }) => drawPosition(position, status.over ? [] : legalMoves(position)),
  describe: ({ view }) => describePosition(view.position),
  advise,
  forPrograms: ({ position }) => ({ position: formatPosition(position) }),
};
