import { createRandom, Match, unwrap, type Game } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { arrange } from './arrange.ts';
import type { Area, Spot } from './arrangement.ts';

const MOST_MOVES = 20;
const MOST_CARDS = 3;
const LARGEST_GRID = 150;

/** What a game's picture is made from: its board if it has one, and otherwise some cards. */
export interface Preview {
  readonly grid: Area | undefined;
  /** Failing all else, one card has the title's first letter. */
  readonly cards: readonly Pick<Spot, 'text' | 'colour'>[];
  /** A move as it is typed. */
  readonly example: string;
}

function playPreview(game: Game): Preview {
  const start = Match.start(game, { seed: 1 });
  const random = createRandom(1);
  let match = start;
  for (let tries = 0; tries < MOST_MOVES; tries++) {
    const next = unwrap(match.play(random.pick(match.legalMoves())));
    if (!next.status.over) match = next;
  }
  const areasAt = (moment: Match): Area[] => {
    const { own, middle } = arrange(game, { view: moment.view(0), viewer: 0, names: moment.seats });
    return [...(own?.areas ?? []), ...middle];
  };
  const cards = areasAt(start).flatMap(({ kind, spots }) => (['hand', 'pile'].includes(kind) ? spots : []));
  return {
    grid: areasAt(match).find(({ kind, spots }) => kind === 'grid' && spots.length <= LARGEST_GRID),
    cards: cards.filter(({ isBlank }) => !isBlank).slice(-MOST_CARDS),
    example: printable(game.format(start.legalMoves()[0])),
  };
}

/** Plays a few random moves, to see what a game looks like. */
export function previewOf(game: Game): Preview {
  const initial = [{ text: Array.from(game.title)[0] ?? '?', colour: undefined }];
  try {
    const preview = playPreview(game);
    return preview.cards.length > 0 ? preview : { ...preview, cards: initial };
  } catch {
    // A fault in one game's rules must not take the menu down. It is reported when that game is played.
    return { grid: undefined, cards: initial, example: '' };
  }
}
