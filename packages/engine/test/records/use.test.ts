import { describe, expect, test, vi } from 'vitest';
import { Match, unwrap } from '../../src/index.ts';
import { dice } from '../../src/games/dice/index.ts';
import {
  matchOfRecord,
  RecordList,
  recordFilter,
  recordOfMatch,
  recordOfSave,
  readRecords,
  saveOfRecord,
  writeRecord,
} from '../../src/games/othello/records/index.ts';
import { createSave, openSave } from '../support/saves.ts';
import { codeOf, computer, othelloAfter, PASS8, person, sessionOf } from '../support/table.ts';
import { entriesOf, FULL, recordOf, STUCK, WIPE_OUT } from './support.ts';

describe('from a game to a record', () => {
  test('an export after an undo holds the game as it now stands', () => {
    const session = sessionOf(othelloAfter('f5d6c3'), [person(), person()]);
    session.undo();
    session.undo();
    unwrap(session.enter('f6'));
    expect(writeRecord(recordOfMatch(session.match), 'transcript')).toBe('f5f6\n');
  });

  test('a loss on time is its result', () => {
    expect(recordOfMatch(unwrap(othelloAfter(PASS8).timeOut(0))).recorded).toEqual({
      winner: 'white',
      by: 'time',
    });
  });

  test('a save keeps its names, date and resignation', () => {
    const save = createSave(unwrap(othelloAfter(PASS8).resign(1)), [person('Ann'), computer()]);
    expect(unwrap(recordOfSave(save))).toEqual({
      ...recordOf(PASS8),
      black: 'Ann',
      white: 'Computer (easy)',
      date: save.startedAt.slice(0, 10),
      recorded: { winner: 'black', by: 'resignation' },
    });
  });

  test('a save of another game is refused', () => {
    expect(codeOf(recordOfSave(createSave(Match.start(dice), [person()])))).toBe('wrong-game');
  });
});

describe('from a record to a game', () => {
  test('every move of a game with passes can be played on from', () => {
    const record = recordOf(FULL);
    for (let moves = 0; moves <= 60; moves++) {
      const match = unwrap(openSave(saveOfRecord(record, { moves })));
      expect(recordOfMatch(match).moves).toEqual(record.moves.slice(0, moves));
      expect(match.status.over).toBe(moves === 60);
    }
  });

  test('a board with no move passes, and the person takes the side that can move', () => {
    const record = recordOf(`${STUCK} X`);
    expect(matchOfRecord(record).forcedMove()).toBe('pass');
    expect(saveOfRecord(record, { level: 'easy' })).toMatchObject({
      seats: [computer(), person()],
      origin: 'imported',
    });
  });

  test('long names are cut to what a save can hold', () => {
    const { seats } = saveOfRecord({ ...recordOf('f5'), black: '\u{1f600}'.repeat(50) });
    expect(seats).toEqual([person('\u{1f600}'.repeat(40)), person()]);
  });
});

describe('a list of games', () => {
  const FILE = `[Black "Zo\xeb Ash"] [White "Bob"] [Date "1999"] ${WIPE_OUT} * [Black "Bob"] f5d6 * [Black "Cy"] f5d9 *`;

  test.each([
    ['', [1, 2, 3]],
    ['BOB', [1, 2]],
    ['bob zoe', [1]],
    ['1999 64-0', [1]],
    ['F5d6', [2]],
    ['#3', [3]],
    ['d9', [3]],
    ['.*', []],
  ])('filtered by %j has games %j', (query, numbers) => {
    expect(
      entriesOf(FILE)
        .filter(recordFilter(query))
        .map(({ number }) => number),
    ).toEqual(numbers);
  });

  test('of a small file is complete at once', () => {
    const list = new RecordList(unwrap(readRecords(FILE)));
    expect(list.snapshot()).toMatchObject({ busy: false, summary: '3 games, 1 refused' });
    list.setFilter('bob');
    expect(list.snapshot().summary).toBe('2 of 3 games, 1 refused');
  });

  test('of a large file shows its first games at once, and can be filtered while the rest are read', async () => {
    const list = new RecordList(unwrap(readRecords('f5d6\nf5f6\n'.repeat(1000))));
    expect(list.snapshot()).toMatchObject({ busy: true, summary: '500 games so far' });
    list.setFilter('f5f6');
    await vi.waitUntil(() => !list.snapshot().busy, { timeout: 60_000 });
    expect(list.snapshot().summary).toBe('1000 of 2000 games');
    expect(list.snapshot().entries.at(-1).number).toBe(2000);
  });

  test('reads no more once it is closed', () => {
    vi.useFakeTimers();
    const list = new RecordList(unwrap(readRecords('f5d6\n'.repeat(2000))));
    list.close();
    vi.runAllTimers();
    vi.useRealTimers();
    expect(list.snapshot().total).toBe(500);
  });
});
