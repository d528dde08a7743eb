import { refuse, type Game, type Refusal, type Viewer, type Voice } from '@parlour/engine';
import { messageOf, printable } from '@parlour/engine/internal';

/** A game file, with all that it imports, as one script. It is plain data. */
export interface CompiledFile {
  /** The file's name, without its folder. */
  readonly name: string;
  /** What the script is called in a stack trace. It changes whenever the code does. */
  readonly script: string;
  /** Where each line of the script came from, such as `hearts.ts:12`. It is empty for a library's line. */
  readonly sources: readonly string[];
}

/** The global through which a compiled file is given the app's own instance of each module that they share. */
export const HOST_MODULES = 'parlourModules';

/** An error whose message already names its place in a game file. */
class FileFault extends Error {}

function placeOf(error: unknown, { script, sources }: CompiledFile): string | undefined {
  const [, ...frames] = (error instanceof Error ? (error.stack ?? '') : '').split(`${script}:`);
  return frames.map((frame) => sources[Number.parseInt(frame) - 1]).find(Boolean);
}

/** An error's message, after its file and line if it was thrown in one of these files. */
export function explainFault(error: unknown, files: readonly CompiledFile[]): string {
  const place = files.map((file) => placeOf(error, file)).find(Boolean);
  return printable(
    place && !(error instanceof FileFault) ? `${place}: ${messageOf(error)}` : messageOf(error),
  );
}

/** The same error, with a message that names the file, and the line if it has one. */
export function faultIn(file: CompiledFile, error: unknown): Error {
  if (error instanceof FileFault) return error;
  return new FileFault(printable(`${placeOf(error, file) ?? file.name}: ${messageOf(error)}`), {
    cause: error,
  });
}

/** A copy of an object, such as a game, whose functions throw and reject only with errors that name their line. */
export function locatingFaults<Parts extends object>(parts: Parts, file: CompiledFile): Parts {
  const rethrow = (error: unknown): never => {
    throw error instanceof DOMException && error.name === 'AbortError' ? error : faultIn(file, error);
  };
  const locating = (part: (...given: unknown[]) => unknown) =>
    function located(...given: unknown[]): unknown {
      try {
        const result = part.apply(parts, given);
        return result instanceof Promise ? result.catch(rethrow) : result;
      } catch (error) {
        return rethrow(error);
      }
    };
  const entries = Object.entries(parts).map(([name, part]: [string, unknown]) => [
    name,
    typeof part === 'function' ? locating(part as () => unknown) : part,
  ]);
  return Object.fromEntries(entries) as Parts;
}

const ANY_VOICE: Voice = { does: () => '', whose: () => '', say: () => '' };

/** Asks of a state, and of the move that led to it, all that a table will. It throws whatever the game does. */
export function rehearse(
  game: Game,
  state: unknown,
  last?: { readonly from: unknown; readonly move: unknown },
): void {
  const status = game.status(state);
  const before = last && game.status(last.from);
  // A state does not say how many seats are in play, but those up to the mover's are.
  const lastSeat = Math.max(...[status, before].map((each) => (each?.over === false ? each.turn : 0)));
  const viewers: Viewer[] = [...game.seats.slice(0, lastSeat + 1).keys(), 'public', 'omniscient'];
  for (const viewer of viewers) {
    const view = game.view(state, viewer);
    const isMover = !status.over && viewer === status.turn;
    const moves = isMover ? game.moves(view) : [];
    game.layout?.(view, moves);
    if (status.over) game.describeScore?.(game.view(state, 'omniscient'));
    else if (isMover) {
      for (const move of moves) game.format(move);
      game.forced?.(view);
      game.instruct(view);
    }
    if (!last || !before || before.over) continue;
    const played = { seat: before.turn, move: game.format(last.move) };
    for (const event of game.events(game.view(last.from, viewer), view, played))
      game.describe(event, ANY_VOICE);
  }
}

/** A game that refuses any move on which its code would throw, so that no table or server is left half way through one. */
export function refusingFaults<Rules extends Game>(game: Rules): Rules {
  const refusing = <Value>(attempt: () => Value): Value | Refusal<'game-fault'> => {
    try {
      return attempt();
    } catch (error) {
      return refuse('game-fault', messageOf(error));
    }
  };
  const play: Game['play'] = (from, move, random) =>
    refusing(() => {
      const played = game.play(from, move, random);
      if (played.ok) rehearse(game, played.value, { from, move });
      return played;
    });
  const parse: Game['parse'] = (text, view) => {
    const parsed = refusing(() => game.parse(text, view));
    return parsed.ok ? parsed : refuse('unreadable', parsed.error.message);
  };
  return { ...game, play, parse };
}
