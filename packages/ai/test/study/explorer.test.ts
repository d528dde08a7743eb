import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unwrap } from '@parlour/engine';
import { playMove, squareName, START } from '@parlour/engine/othello';
import {
  readRecords,
  RecordList,
  saveOfRecord,
  transcriptOf,
  turnsOf,
} from '@parlour/engine/othello/records';
import { describe, expect, test } from 'vitest';
import { packFigures, unpackFigures } from '../../src/games/othello/explorer/archive.ts';
import {
  Explorer,
  GameIndex,
  GameSearch,
  loadArchiveFigures,
} from '../../src/games/othello/explorer/index.ts';
import { describeNoGames } from '../../src/games/othello/explorer/explorer.ts';
import { positionKey, turnPosition } from '../../src/games/othello/openings/symmetry.ts';
import { DRAW, FIVE_PASSES, randomEnding, randomGame, recordOf } from '../review/support.ts';

const pgn = (black, year, moves) => `[Black "${black}"]\n[White "Bob"]\n[Date "${year}"]\n${moves}\n\n`;
// The Tiger as it is usually written, by another order, and turned; then two games that never reach it.
const CLUB = [
  pgn('Zoë', 1990, 'f5d6c3d3c4f4'),
  pgn('Ann', 2020, 'f5d6c4d3c3f4'),
  pgn('Rose', 2005, 'c4e3f6e6f5g6'),
  pgn('Ann', 1999, 'f5d6c5f4e3c6d3f6e6d7'),
  pgn('Ann', 2001, DRAW),
].join('');
const TIGER = recordOf('f5d6c3d3c4').end;
const entriesOf = (games) => games.map((value, index) => ({ ok: true, number: index + 1, value }));
const indexOf = (text) => GameIndex.build(unwrap(readRecords(text)));
const counts = ({ moves }) => moves.map(({ move, games }) => `${squareName(move)} ${games}`);
const toMove = (position) => playMove(position, 'pass') ?? position;

describe('an index', () => {
  const games = [
    ...Array.from({ length: 150 }, (_, seed) => randomGame(seed)),
    recordOf(FIVE_PASSES),
    randomEnding(3, 20),
  ];
  const positionsOf = (game) => [game.start, ...turnsOf(game).map(({ after }) => after)];

  test('counts just the games that reach a position, as looking at every position does', async () => {
    const index = GameIndex.fromBytes((await GameIndex.build(entriesOf(games))).toBytes());
    const keys = games.map((game) => new Set(positionsOf(game).map((each) => positionKey(toMove(each)))));
    for (const [step, asked] of games.slice(-6).flatMap(positionsOf).entries()) {
      const position = turnPosition(asked, step % 8);
      const found = index.explore(position);
      expect(found.games).toBe(keys.filter((own) => own.has(positionKey(toMove(position)))).length);
      for (const { move } of found.moves) expect(playMove(toMove(position), move)).toBeDefined();
      const { record, reachedAfter } = found.game(found.games - 1);
      const reached = turnsOf({ ...record, moves: record.moves.slice(0, reachedAfter) }).at(-1)?.after;
      expect(toMove(reached ?? record.start)).toEqual(toMove(position));
    }
  });

  test('lists games newest first, by player and year, and counts reflections as one move', async () => {
    const index = await indexOf(CLUB);
    const found = index.explore(TIGER);
    expect(counts(found)).toEqual(['f4 2', 'b3 1']);
    expect([0, 1, 2].map((place) => found.game(place).record.black)).toEqual(['Ann', 'Rose', 'Zoë']);
    expect(transcriptOf(found.game(1).record)).toBe('f5d6c3d3c4b3');
    const filters = ['ZOE', 'bob 2005', '2000–2020', 'ann 1990'];
    expect(filters.map((filter) => index.explore(TIGER, filter).games)).toEqual([1, 1, 2, 0]);
    expect(index.explore(START)).toMatchObject({
      games: 5,
      draws: 1,
      blackWins: 0,
      moves: [{ move: 37, games: 5 }],
    });
  });

  test.each([
    [{ player: 'ann lee' }, 2],
    [{ player: 'LEE, Ann', side: 'black' }, 1],
    [{ player: 'lee ann', side: 'white' }, 1],
    [{ player: 'ann bob' }, 0],
    [{ words: 'Lee, Ann 1990 - 1999' }, 2],
    [{ words: 'opening:tiger leech' }, 1],
    [{ words: 'opening:tiger', player: 'ann' }, 1],
  ])('filtered by %j has %i games', async (filter, count) => {
    const text = `${pgn('Ann Lee', 1991, 'f5d6c3d3c4')}${pgn('Joanna Leech', 1992, 'c4e3f6e6f5')}[White "Lee Ann"] f5f6`;
    expect((await indexOf(text)).explore(START, filter).games).toBe(count);
  });

  test('is not read from bytes that are cut short, or are something else', async () => {
    const bytes = (await indexOf(CLUB)).toBytes();
    for (const damaged of [bytes.subarray(0, -1), bytes.subarray(0, 30), bytes.subarray(1), new Uint8Array()])
      expect(GameIndex.fromBytes(damaged)).toBeUndefined();
  });

  test('packs into figures that give the same counts', async () => {
    const index = await GameIndex.build(entriesOf(games.slice(0, 150)));
    const figures = await unpackFigures(packFigures(index, 2));
    for (const position of games.slice(0, 20).flatMap((game) => positionsOf(game).slice(2, 5))) {
      const [known, found] = [figures.explore(position), index.explore(position)];
      expect(known.moves).toEqual(found.games >= 2 ? found.moves : []);
    }
  });
});

test('the built-in figures cover the archive from any side, within their budget', async () => {
  const figures = await loadArchiveFigures();
  expect(figures.explore(START).games).toBe(137_548);
  expect(figures.explore(TIGER)).toMatchObject({
    games: 50_775,
    blackWins: 22_889,
    draws: 3392,
    whiteWins: 24_494,
  });
  expect(counts(figures.explore(recordOf('c4e3f6e6f5').end))[0]).toBe('c5 48714');
  expect(figures.explore(randomGame(1, 20).end).games).toBe(0);
  const module = readFileSync(
    new URL('../../src/games/othello/explorer/archive-figures.ts', import.meta.url),
  );
  expect(gzipSync(module).length).toBeLessThan(400_000);
});

describe('an explorer', () => {
  const file = (text, name = 'club.pgn') => [{ name, bytes: Buffer.from(text) }];
  function storage(saves = []) {
    let kept;
    return { read: async () => kept, write: async (bytes) => void (kept = bytes), saves: async () => saves };
  }

  test('keeps its files for next time, through bad ones, until it is told to forget them', async () => {
    const disk = storage();
    unwrap(await new Explorer(disk).openFiles(file(CLUB + pgn('Eve', 2000, 'f5a1'))));
    const next = new Explorer(disk);
    expect((await next.openFiles(file('f5a1'))).error.message).toContain('a1 is not legal');
    expect(next.snapshot()).toMatchObject({
      status: 'ready',
      statusText:
        '5 games from club.pgn, and 1 refused. Game 6 (line 26), move 2: a1 is not legal for White: it would flip nothing.',
    });
    await next.forgetFiles();
    await next.choose('files');
    expect(next.snapshot().status).toBe('empty');
  });

  test('lists a file only once it is stored', async () => {
    const disk = storage();
    const explorer = new Explorer(disk);
    const whenListed = [];
    explorer.subscribe(({ status }) => status === 'ready' && whenListed.push(disk.read()));
    unwrap(await explorer.openFiles(file(CLUB)));
    expect(await Promise.all(whenListed)).toEqual([expect.any(Uint8Array)]);
  });

  test('adds files to the last, from any tab, counts none twice, and removes each', async () => {
    const disk = storage();
    // One index by itself is how the first release stored them.
    await disk.write((await GameIndex.build(unwrap(readRecords(CLUB)), { source: 'club.pgn' })).toBytes());
    const [one, other] = [new Explorer(disk), new Explorer(disk)];
    const names = () => one.snapshot().files.map(({ name, games }) => `${name} ${games}`);
    await one.choose('files');
    unwrap(await other.openFiles(file(pgn('Eve', 2024, 'f5d6c3d3c4g5'), 'eve.pgn')));
    const added = await one.openFiles([
      ...file(CLUB + pgn('Cy', 2000, 'f5f6')),
      ...file('hello', 'bad.txt'),
      ...file('f5f4'),
    ]);
    expect(added.error.message).toMatch(/^bad.txt was not added/);
    expect(names()).toEqual(['eve.pgn 1', 'club.pgn 6', 'club.pgn 1']);
    expect(one.snapshot().explore(TIGER).game(0).record).toMatchObject({ black: 'Eve', date: '2024' });

    one.setFilter({ player: 'eve' });
    expect(one.snapshot().explore(TIGER).games).toBe(1);
    unwrap(await one.forgetFiles(one.snapshot().files[0].id));
    expect([names(), one.snapshot().explore(TIGER).games]).toEqual([['club.pgn 6', 'club.pgn 1'], 0]);
    expect(describeNoGames('files', one.snapshot().explore(TIGER, {}))).toContain(
      '3 games, which the filter',
    );
  });

  test('explores the saved games that are over', async () => {
    const explorer = new Explorer(storage([saveOfRecord(recordOf(DRAW)), saveOfRecord(recordOf('f5d6'))]));
    await explorer.choose('saved');
    expect(explorer.snapshot().explore(START)).toMatchObject({ games: 1, draws: 1 });
  });
});

test.each([
  ['f5 d6 c3 d3 c4', [1, 2, 3]],
  ['f5d6c3d3c4 ann', [2]],
  ['Tiger', [1, 2, 3]],
  ['rose', [3]],
  ['opening:rose', [4]],
  ['opening:tiger ann', [2]],
  ['Bob, Ann', [2, 4, 5]],
  ['1990 - 1999', [1, 4]],
  ['32–32', [5]],
  ['f5f', [5]],
  ['a1', []],
])('a list that is searched for %s has games %j', (filter, numbers) => {
  const search = new GameSearch(new RecordList(unwrap(readRecords(CLUB))), 'zoe');
  search.setFilter(filter);
  const { entries, summary } = search.snapshot();
  expect([entries.map(({ number }) => number), summary]).toEqual([numbers, `${numbers.length} of 5 games`]);
});
