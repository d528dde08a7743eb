import { createHash } from 'node:crypto';
import { analyseWithBook } from '@parlour/ai/othello';
import { GameIndex, loadArchiveFigures } from '@parlour/ai/othello/explorer';
import { ARCHIVE_CREDIT, describeNoGames, scoreShare } from '@parlour/ai/othello/explorer/internal';
import type { Exploration, Figures, GameFilter } from '@parlour/ai/othello/explorer';
import { openingName } from '@parlour/ai/othello/openings';
import { t } from '@parlour/engine';
import { commaList, percentOf } from '@parlour/engine/internal';
import { playMove, squareName, type Position } from '@parlour/engine/othello';
import { colourName, COLOURS } from '@parlour/engine/othello/internal';
import { describeRecord, readRecords, transcriptOf, type GameRecord } from '@parlour/engine/othello/records';
import { JSON_FLAG, type Call, type Command } from '../../../args/command.ts';
import { badCall, orFail } from '../../../io/command-error.ts';
import { print, printJson, reportProblem, showProgress } from '../../../io/output.ts';
import { fit, fitRight } from '../../../ui/text.ts';
import { markedScore } from '../plain-board.ts';
import { describeResults, explorerHeadings } from '../words.ts';
import { givenPositions, POSITIONS_NOTE } from './positions-input.ts';
import { readGameFiles } from '../study/game-files.ts';
import { indexFile } from '../storage.ts';

/** Fewer games than this are read again about as quickly as an index is. */
const WORTH_KEEPING = 5000;
const LISTED = 10;
const DEPTH = 10;

/** The index of some files. The last large one is kept, and is used again for files with the same contents. */
async function indexOf(paths: readonly string[]): Promise<GameIndex> {
  const files = orFail(await readGameFiles(paths));
  const hash = createHash('sha256');
  for (const { name, bytes } of files) hash.update(`${name} ${bytes.length}`).update(bytes);
  const source = hash.digest('hex');
  const file = indexFile('last-command.bin');
  const bytes = await file.read();
  const kept = bytes && GameIndex.fromBytes(bytes);
  if (kept?.source === source) return kept;
  const onProgress = (count: number): void => showProgress(t('Reading the games: {count} so far', { count }));
  const index = await GameIndex.build(orFail(readRecords(files)), { source, onProgress });
  // It only saves time, so a folder that cannot be written to is no failure.
  if (index.size >= WORTH_KEEPING) await file.write(index.toBytes()).catch(() => undefined);
  return index;
}

async function figuresFor(call: Call): Promise<Figures> {
  const paths = call.list('games');
  if (paths.length === 0) {
    const needy = ['filter', 'player', 'list'].find((flag) => call.has(flag));
    if (needy)
      throw badCall(
        t('--{flag} needs --games: the built-in figures have no games to look through.', { flag: needy }),
      );
    return loadArchiveFigures();
  }
  const index = await indexOf(paths);
  const untold = index.refused - index.problems.length;
  for (const problem of index.problems) reportProblem(problem);
  if (untold > 0)
    reportProblem(
      t('{count, plural, one {# more game} other {# more games}} could not be read.', { count: untold }),
    );
  return index;
}

function filterOf(call: Call): GameFilter {
  const [player, side] = [call.text('player'), call.choice('side', COLOURS)];
  if (player?.trim() === '') throw badCall(t('--player needs a name.'));
  if (side && player === undefined)
    throw badCall(t('--side needs --player: it is the colour which that person had.'));
  return { words: call.text('filter'), player, side };
}

function gamesOf(found: Exploration, most: number): GameRecord[] {
  return Array.from(
    { length: Math.min(most, found.games) },
    (_, index) => found.game(index)?.record ?? [],
  ).flat();
}

function toJson(line: number, position: Position, found: Exploration, listed: readonly GameRecord[]): object {
  const { games, blackWins, draws, whiteWins } = found;
  const list = listed.map(({ black, white, event, date, moves }) => ({
    black,
    white,
    event,
    date,
    moves: transcriptOf({ moves }),
  }));
  return {
    line,
    name: openingName(position) ?? null,
    ...{ games, blackWins, draws, whiteWins },
    moves: found.moves.map((figures) => ({ ...figures, move: squareName(figures.move) })),
    ...(list.length > 0 && { list }),
  };
}

function row(move: string, ...cells: readonly string[]): string {
  return `  ${fit(move, 4)}${cells.map((cell) => fitRight(cell, 8)).join('')}`;
}

async function toLines(
  asked: Position,
  found: Exploration,
  listed: readonly GameRecord[],
): Promise<string[]> {
  const position = playMove(asked, 'pass') ?? asked;
  const name = openingName(position);
  const heading =
    name === undefined
      ? t('{count, plural, one {# game} other {# games}}.', { count: found.games })
      : t('{name}: {count, plural, one {# game} other {# games}}.', { name: t(name), count: found.games });
  if (found.games === 0) return [heading];
  const { moves: values } = await analyseWithBook(position, { depth: DEPTH });
  return [
    `${heading} ${describeResults(found)}`,
    row(t('Move', undefined, 'column'), ...explorerHeadings()),
    ...found.moves.map((figures) => {
      const points = scoreShare(figures, position.turn);
      const value = values.find(({ move }) => move === figures.move);
      return row(
        squareName(figures.move),
        String(figures.games),
        percentOf(Math.round((100 * figures.games) / found.games)),
        points === undefined ? '' : percentOf(points),
        value ? markedScore(value) : '',
      );
    }),
    t('Score is the share of the points that {colour} took.', { colour: t(colourName(position.turn)) }),
    ...(values.some(({ book }) => book) ? [t('A value marked # is from the opening book.')] : []),
    ...listed
      .map(describeRecord)
      .map(({ players, result, occasion }) => `  ${commaList([players, result, occasion])}`),
  ];
}

export const command: Command = {
  operands: ['INPUT'],
  joinsWords: true,
  flags: [
    { name: 'games', value: 'FILE...', isList: true, help: 'Count the games in these files or folders.' },
    {
      name: 'filter',
      value: 'WORDS',
      help: 'Only games with these names, event or years, as in "tamenori 1990-1999".',
    },
    {
      name: 'player',
      value: 'NAME',
      help: "Only this person's games, by whole words of the name in any order.",
    },
    { name: 'side', value: 'COLOUR', help: 'Only the games in which that person had black, or white.' },
    {
      name: 'list',
      value: 'N',
      help: `List this many of the games, newest first; ${LISTED} unless told, and none in JSON.`,
    },
    JSON_FLAG,
  ],
  notes: [
    POSITIONS_NOTE,
    'A game counts however its board is turned, and in whatever order it reached the position. Without --games, only the commoner positions are known.',
    ARCHIVE_CREDIT,
  ],
  examples: [
    'parlour othello explore f5d6c3d3c4',
    'parlour othello explore f5d6 --games WTH_*.wtb --player "ben seeley" --side white',
  ],
  async run(call) {
    const most = call.integer('list', 0, 1_000_000) ?? (call.has('json') ? 0 : LISTED);
    const filter = filterOf(call);
    const positions = await givenPositions(call);
    const figures = await figuresFor(call);
    for (const entry of positions) {
      if (!entry.ok) {
        reportProblem(entry.error.message);
        continue;
      }
      const { position } = entry.value;
      const found = figures.explore(position, filter);
      if (call.has('json')) printJson(toJson(entry.line, position, found, gamesOf(found, most)));
      else print(...(await toLines(position, found, gamesOf(found, most))));
      if (found.games === 0 && call.has('games') && !call.has('json'))
        print(describeNoGames('files', figures.explore(position)));
    }
    if (!call.has('json') && !call.has('games'))
      print(t('Rare positions are left out, and count as no games.'), t(ARCHIVE_CREDIT));
  },
};
