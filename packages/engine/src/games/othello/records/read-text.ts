import { isGgf, readGgf } from './ggf.ts';
import { readJson } from './json.ts';
import { PGN_OPENING, readPgnGame } from './pgn.ts';
import { readProperties, TREE_OPENING } from './properties.ts';
import type { PlacedReading } from './record.ts';
import { readSgf } from './sgf.ts';
import { findTable, readTable } from './table.ts';
import { countLineEnds, hasMoves, matchFrom, tidy } from './text.ts';
import { readTranscripts } from './transcript.ts';

const OPENING = new RegExp(`(${TREE_OPENING})|${PGN_OPENING}`, 'gm');

/** Reads text that is no formal record: a table if it is one, and otherwise transcripts and positions. */
function* readLoose(text: string, line: number): Generator<PlacedReading> {
  const table = findTable(text);
  const before = text.slice(0, table?.at);
  // What stands above a table is its title, unless it has moves.
  if (!table || hasMoves(before)) yield* readTranscripts(before, line);
  if (table) yield* readTable(text.slice(table.at), table, line + countLineEnds(before));
}

/** Each game's own opening tells its format, so joined files need not agree. */
function* readEach(text: string): Generator<PlacedReading> {
  for (let at = 0, line = 1; at < text.length;) {
    const opening = matchFrom(OPENING, text, at);
    const loose = text.slice(at, opening?.index);
    if (/\S/.test(loose)) yield* readLoose(loose, line);
    if (!opening) return;
    line += countLineEnds(loose);
    const game = (opening[1] === undefined ? readPgnGame : readProperties)(text, opening.index);
    const { end } = game;
    if ('reading' in game) yield { reading: game.reading, line };
    else if (isGgf(game.properties)) yield { reading: readGgf(game.properties), line };
    else for (const reading of readSgf(game.properties, text)) yield { reading, line };
    line += countLineEnds(text.slice(opening.index, end));
    at = end;
  }
}

/** Reads the games in some text, in whatever formats it holds. */
export function* readText(given: string): Generator<PlacedReading> {
  const text = tidy(given);
  yield* readJson(text) ?? readEach(text);
}
