import type { Result } from '@parlour/engine';
import type { Position } from '@parlour/engine/othello';
import { readPositions, readRecords, wthorKind } from '@parlour/engine/othello/records';
import type { Call } from '../../../args/command.ts';
import { badInput } from '../../../io/command-error.ts';
import { filledLines, readInput, textOf, type Input } from '../../../io/input.ts';

const MAX_BYTES = 64_000_000;
/** The start of a GGF or SGF game, or of a PGN tag. A board inside one of these is only where the game began. */
const STRUCTURED = /\(\s*;\s*[A-Z]{1,2}\[|^[ \t]*\[\w+\s+"/m;

export const POSITIONS_NOTE =
  'INPUT is a file, - for stdin, or the text itself. Each line is a position: 64 squares from a1 (X black, O white, - empty), then X or O to move, as in an OBF file. ' +
  'A transcript, or a game in any format, stands for the position that it ends in.';

/** A position, or why there is none. Where games are not written one to a line, `line` is the game's number. */
export type GivenPosition = Result<Position> & { readonly line: number };

function some<Item>(items: Iterable<Item>, test: (item: Item) => boolean): boolean {
  for (const item of items) if (test(item)) return true;
  return false;
}

function* endsOfGames(
  bytes: Uint8Array | string,
  lines: readonly number[] = [],
): Generator<GivenPosition, void> {
  const opened = readRecords(bytes);
  const games = opened.ok ? [...opened.value] : [];
  for (const game of games) {
    const line = (games.length === lines.length ? lines[game.number - 1] : undefined) ?? game.number;
    yield game.ok ? { line, ok: true, value: game.value.end } : { line, ok: false, error: game.error };
  }
}

function* positionsOf(input: Input): Generator<GivenPosition, void> {
  if (wthorKind(input.bytes)) {
    yield* endsOfGames(input.bytes);
    return;
  }
  const text = textOf(input);
  const lines = new Map(filledLines(text).map((each) => [each.line, each.text]));
  const isStructured = STRUCTURED.test(text);
  if (isStructured || !some(readPositions(text), ({ ok }) => ok)) {
    const ends = [...endsOfGames(text, [...lines.keys()])];
    const areGames = ends.some((end) => isStructured || end.ok || end.error.code === 'illegal-move');
    if (areGames) {
      yield* ends;
      return;
    }
  }
  for (const entry of readPositions(text)) {
    const { line } = entry;
    if (entry.ok) yield { line, ok: true, value: entry.value.position };
    else {
      const [end] = endsOfGames(lines.get(line) ?? '');
      yield end?.ok ? { ...end, line } : entry;
    }
  }
}

function* atLeastOne(input: Input): Generator<GivenPosition, void> {
  let isEmpty = true;
  for (const given of positionsOf(input)) {
    isEmpty = false;
    yield given;
  }
  if (isEmpty) throw badInput(`There is no position in ${input.name}.`);
}

/** The positions in a call's `INPUT`. Going through them ends the command if there is none. */
export async function givenPositions(call: Call): Promise<Iterable<GivenPosition>> {
  return atLeastOne(await readInput(call.operand(), MAX_BYTES));
}
