import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MAX_NAME_LENGTH, parseName, playerNames } from '../src/session/players.ts';
import { describeOptions, explainOptions } from '../src/core/options.ts';
import { gameIds } from '../src/games/registry.ts';
import { parseSeed } from '../src/core/random.ts';
import * as E from '../src/index.ts';
import { playRandomly } from './support/table.ts';

const { dice, sticks, battleship } = E.games;

describe('options', () => {
  test('take numbers as text, and fill in the defaults', () => {
    expect(E.unwrap(E.resolveOptions(sticks, { total: '30' }))).toEqual({
      total: 30,
      maxTake: 2,
      lastWins: false,
    });
  });

  test.each([
    [dice, { target: 31 }, 'Target must be a whole number from 6 to 30, not "31".'],
    [dice, { target: '1e1' }, 'Target must be a whole number from 6 to 30, not "1e1".'],
    [dice, { constructor: 1 }, 'Normtech\'s Revenge has no option "constructor".'],
    [sticks, { lastWins: 'yes' }, 'Last stick wins must be true or false, not "yes".'],
    [battleship, { fleet: 'dutch' }, 'Fleet must be classic or russian, not "dutch".'],
  ])('are refused with the cause', (game, given, message) => {
    expect(E.resolveOptions(game, given).error.message).toBe(message);
  });

  test('are described where they differ from the classic rules', () => {
    expect(explainOptions(sticks, { total: 30, maxTake: 2 })).toEqual([
      { rule: 'Total: 30', help: sticks.options.total.help },
    ]);
    expect(describeOptions(sticks, { total: 30, maxTake: 2, lastWins: true })).toEqual([
      'Total: 30',
      'Last stick wins',
    ]);
  });
});

describe('chance', () => {
  test('differs for seeds that share their low 32 bits', () => {
    expect(E.createRandom(5).fraction()).not.toBe(E.createRandom(5 + 2 ** 32).fraction());
  });
  test.each(['-1', '1.5', 'abc', '', '9'.repeat(17)])('refuses the seed %j', (text) => {
    expect(parseSeed(text).ok).toBe(false);
  });
  test('gives each move of each seat its own seed', () => {
    const { history } = playRandomly(E.Match.start(battleship, { seed: 1 }), 1, 50);
    expect(new Set(history.map((match) => match.prompt().seed)).size).toBe(51);
  });
});

describe('playMatch', () => {
  test.each(gameIds)('repeats a seeded game of %s', async (id) => {
    const game = E.games[id];
    const play = async (seed) =>
      (
        await E.playMatch(
          game,
          game.seats.map(() => E.randomBot(game)),
          { seed },
        )
      ).match.view();
    expect(await play(3)).toEqual(await play(3));
    expect(await play(3)).not.toEqual(await play(4));
  });

  test('names the seat whose bot played illegally', async () => {
    await expect(E.playMatch(sticks, [() => 1, () => 7])).rejects.toMatchObject({
      name: 'BotError',
      seat: 1,
    });
  });

  test('stops when it is aborted', async () => {
    const controller = new AbortController();
    const bot = () => (controller.abort(new Error('Enough')), 1);
    await expect(E.playMatch(sticks, [bot, bot], { signal: controller.signal })).rejects.toThrow('Enough');
  });
});

describe('names', () => {
  test.each([
    ['<b>"Zoë"</b>', '<b>"Zoë"</b>'],
    ['李明 👩‍👩‍👧', '李明 👩‍👩‍👧'],
    ['\u001b[31mAl\n\u202eB', '[31mAl B'],
  ])('%j is kept as %j', (given, kept) => expect(E.unwrap(parseName(given))).toBe(kept));
  test('over the limit are refused', () => {
    expect(parseName('x'.repeat(MAX_NAME_LENGTH + 1)).error.code).toBe('name-too-long');
  });
  test('that clash are told apart', () => {
    const ann = { kind: 'person', name: 'Ann' };
    expect(playerNames(E.games.othello, [ann, ann])).toEqual(['Ann (Black)', 'Ann (White)']);
  });
});

test("a prompt's seed is a cryptographic hash, so it tells nothing of the match's", () => {
  const expected = createHash('sha256').update('123456789012345 0 0').digest().readUInt32BE();
  expect(E.Match.start(E.games.battleship, { seed: 123_456_789_012_345 }).prompt().seed).toBe(expected);
});
