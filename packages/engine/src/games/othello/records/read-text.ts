import { isGgf, readGgf } from './ggf.ts';
import { readJson } from './json.ts';
import { PGN_OPENING, readPgnGame } from './pgn.ts';
import type { Found, Reading } from './record.ts';
import { readSgf } from './sgf.ts';
import { findTable, readTable } from './table.ts';
import { hasMoves, matchFrom, tidy } from './text.ts';
import { readTranscripts } from './transcript.ts';
import { readTree, TREE_OPENING } from './tree.ts';

const OPENING = new RegExp(`(${TREE_OPENING})|${PGN_OPENING}`, 'g');

function readTreeGame(text: string, start: number): { reading: Reading; end: number } {
  const tree = readTree(text, start);
  return { reading: tree.fault ?? (isGgf(tree) ? readGgf(tree) : readSgf(tree)), end: tree.end };
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Reads text that is no formal record: a table if it is one, and otherwise transcripts and positions. */
function* readLoose(text: string, line: number): Generator<Found> {
  const table = findTable(text);
  const before = text.slice(0, table?.at);
  // What stands above a table is its title, unless it has moves.
  if (!table || hasMoves(before)) yield* readTranscripts(before, line);
  if (table) yield* readTable(text.slice(table.at), table, line + countLineEnds(before));
}

/** Each game's own opening tells its format, so joined files need not agree. */
function* readEach(text: string): Generator<Found> {
  for (let at = 0, line = 1; at < text.length;) {
    const opening = matchFrom(OPENING, text, at);
    const loose = text.slice(at, opening?.index);
    if (/\S/.test(loose)) yield* readLoose(loose, line);
    if (!opening) return;
    line += countLineEnds(loose);
    const { reading, end } = (opening[1] === undefined ? readPgnGame : readTreeGame)(text, opening.index);
    yield { reading, line };
    line += countLineEnds(text.slice(opening.index, end));
    at = end;
  }
}

/** Reads the games in some text, in whatever formats it holds. */
export function* readText(given: string): Generator<Found> {
  const text = tidy(given);
  yield* readJson(text) ?? readEach(text);
}
