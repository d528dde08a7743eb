// From an element's attributes and text to what it shows.
import { RecordViewer, VIEWER_MODES, type ViewerOptions } from '@parlour/ai/othello/study/internal';
import { ok, refuse, type Result } from '@parlour/engine';
import { formatPosition, parsePosition, START } from '@parlour/engine/othello';
import type { GameRecord } from '@parlour/engine/othello/records';
import { cleanDetail, lineFrom, squaresIn } from '@parlour/engine/othello/study/internal';

export const ATTRIBUTES: readonly string[] = ['position', 'moves', 'at', 'mode', 'black', 'white'];
const REPLY_MS = 700;

const SERVICES: Pick<ViewerOptions, 'solve' | 'pause'> = {
  // A page cannot start a worker from another origin. The search yields often enough to run beside the page.
  solve: async (position) => (await import('./search.ts')).solve(position),
  pause: () => new Promise((resolve) => setTimeout(resolve, REPLY_MS)),
};

let readAny: ((text: string) => Result<GameRecord>) | undefined;

export async function loadReaders(): Promise<void> {
  ({ readAny } = await import('./read-any.ts'));
}

function attribute(element: Element, name: string): string | undefined {
  const value = element.getAttribute(name)?.trim();
  return value === '' ? undefined : value;
}

function readGame(element: Element): Result<GameRecord> | undefined {
  const position = attribute(element, 'position');
  const moves = attribute(element, 'moves') ?? element.textContent.trim();
  const start = position === undefined ? ok(START) : parsePosition(position);
  if (!start.ok) return start;
  const squares = squaresIn(moves);
  const plain = squares.ok ? lineFrom(start.value, squares.value) : undefined;
  if (plain?.ok) return plain;
  // As a PGN tag, a position may be followed by comments and variations. SGF and GGF carry their own.
  const isSetUp = position !== undefined && !moves.startsWith('(');
  return readAny?.(isSetUp ? `[Position "${formatPosition(start.value)}"]\n${moves}` : moves);
}

/** Gives nothing if the game is more than a position and plain moves, until {@link loadReaders} has finished. */
export function openViewer(element: Element): Result<RecordViewer> | undefined {
  const [at, named = 'replay'] = [attribute(element, 'at'), attribute(element, 'mode')];
  const mode = VIEWER_MODES.find((each) => each === named.toLowerCase());
  if (!mode)
    return refuse('bad-mode', '“mode” must be replay, play or puzzle, not “{given}”.', { given: named });
  if (at !== undefined && !/^\d+$/.test(at))
    return refuse('bad-at', '“at” must be a number of moves, not “{given}”.', { given: at });
  const game = readGame(element);
  if (!game?.ok) return game;
  const [black, white] = (['black', 'white'] as const).map(
    (side) => cleanDetail(attribute(element, side)) ?? game.value[side],
  );
  return RecordViewer.open(
    { ...game.value, black, white },
    { ...SERVICES, mode, at: at === undefined ? undefined : Number(at) },
  );
}
