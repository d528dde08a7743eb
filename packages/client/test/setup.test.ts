import { Match, unwrap } from '@parlour/engine';
import { memoryStore, savesFor } from '@parlour/engine/saves';
import { describe, expect, test } from 'vitest';
import {
  Dealer,
  defaultLevel,
  ratingNews,
  recallChoices,
  resolveSeats,
  resolveSetup,
  resultsOf,
  seatsAgainst,
  searchSaves,
  SetupForm,
  strongerLevel,
} from '../src/index.ts';
import { battleship, dice, memoryOf, othello, PERSON, sticks } from './support.ts';

const { createSave, decodeGame, encodeGame, Library, openSave } = savesFor([sticks, othello]);
const computer = (level) => ({ kind: 'computer', level });
const won = (level, game = othello) => ({
  ...createSave(Match.start(game), [PERSON, computer(level)]),
  outcome: { verdicts: ['win', 'loss'] },
});
const setupOf = (level, more = {}) =>
  resolveSetup(othello, { seats: seatsAgainst(othello, level), options: {}, ...more });

describe('seats', () => {
  test.each([
    [dice, []],
    [sticks, ['classic']],
    [battleship, ['classic']],
    [othello, ['easy']],
  ])('a command seats a person at $id against its default level', (game, levels) => {
    expect(unwrap(resolveSeats(game, seatsAgainst(game, defaultLevel(game))))).toEqual([
      PERSON,
      ...levels.map(computer),
    ]);
  });

  test.each([
    [sticks, ['human', 'hard'], 'Twenty-One Sticks has no level "hard": choose classic, medium or perfect.'],
    [sticks, ['human', 'auto'], 'Twenty-One Sticks has no level "auto": choose classic, medium or perfect.'],
    [dice, ['easy'], "Normtech's Revenge has no computer opponent."],
    [othello, ['human'], 'Othello is for 2 players, not 1.'],
  ])('bad seats at $id are refused with the cause', (game, players, message) => {
    expect(
      resolveSeats(
        game,
        players.map((player) => ({ player })),
      ).error.message,
    ).toBe(message);
  });
});

describe('the form', () => {
  test('offers auto to a newcomer, but not in place of a remembered level', () => {
    const offered = (game, stored) => recallChoices(memoryOf({ [game.id]: stored }), game).seats[1].player;
    const remembered = { seats: seatsAgainst(othello, 'easy') };
    expect([offered(othello), offered(othello, remembered), offered(sticks)]).toEqual([
      'auto',
      'easy',
      'classic',
    ]);
  });

  test("opens with what version 1 of the terminal's settings holds", () => {
    const stored = {
      'seat 0': 'perfect',
      'name 0': '',
      'seat 1': 'person',
      'name 1': 'Ann',
      total: 30,
      time: '5+3',
    };
    expect(new SetupForm(sticks, memoryOf({ sticks: stored })).snapshot().choices).toEqual({
      seats: [
        { player: 'perfect', name: '' },
        { player: 'human', name: 'Ann' },
      ],
      options: { total: 30 },
      time: '5+3',
    });
  });

  test('drops only the part that no longer makes sense', () => {
    const stored = { seats: seatsAgainst(sticks, 'medium'), options: { total: 1000 }, time: '1+0' };
    expect(recallChoices(memoryOf({ sticks: stored }), sticks)).toMatchObject({ ...stored, options: {} });
    expect(recallChoices(memoryOf({ sticks: stored }), sticks).options).toEqual({});
  });

  test('shows what one option forces, and keeps what was chosen', () => {
    const form = new SetupForm(battleship, memoryOf());
    form.change({ options: { fleet: 'russian', noTouch: false } });
    expect(form.snapshot()).toMatchObject({
      forced: { noTouch: true },
      choices: { options: { noTouch: false } },
    });
  });

  test('reads a transcript as a position, seats the person to move, and forgets the position', async () => {
    const memory = memoryOf();
    const form = new SetupForm(othello, memory);
    form.change({ options: { start: 'F5' }, time: '3+2' });
    expect(unwrap(await form.submit()).players).toEqual([computer('auto'), PERSON]);
    const { options, time } = recallChoices(memory, othello);
    expect([options, time]).toEqual([{}, '3+2']);

    form.change({ options: { start: 'f5a1' } });
    expect((await form.submit()).error.message).toContain('a1');
    expect(form.snapshot().setup.ok).toBe(false);
  });

  test('refuses a balanced opening with a set-up position', () => {
    const options = { start: `XO${'-'.repeat(62)} X` };
    expect(setupOf('easy', { opening: 'balanced', options }).error.message).toContain(
      'cannot go with a set-up position',
    );
  });
});

describe('the dealer', () => {
  const dealerWith = (memory = memoryOf(), seed = undefined) =>
    new Dealer({ memory, seed, saves: async () => [] });
  const levelIn = (dealt) => unwrap(dealt).seats[1].level;

  test('deals one game for two presses', async () => {
    const dealer = dealerWith();
    const dealt = await Promise.all([0, 1].map(() => dealer.start(unwrap(setupOf('auto')))));
    expect(dealt.map(({ value }) => value?.game)).toEqual(['othello', undefined]);
  });

  test('chooses auto afresh for a rematch, and keeps a chosen step', async () => {
    expect(levelIn(await dealerWith().rematch(othello, won('auto-4')))).toBe('auto-5');
    expect(levelIn(await dealerWith().rematch(othello, won('step-4')))).toBe('step-4');
  });

  test('has auto follow a person who takes help, and gives them no rating', async () => {
    const helped = { ...won('auto-4'), assisted: { hint: true, undo: false } };
    expect(levelIn(await dealerWith().rematch(othello, helped))).toBe('auto-5');
    expect(resultsOf([othello], [helped])[0].rating.history).toEqual([]);
  });

  test('offers the next level up after a win, and remembers it once it is taken', async () => {
    const offers = ['easy', 'master', 'step-7', 'step-21', 'auto-4'].map(
      (level) => strongerLevel(othello, won(level))?.id,
    );
    expect(offers).toEqual(['medium', undefined, 'step-8', undefined, undefined]);
    const memory = memoryOf();
    expect(levelIn(await dealerWith(memory).rematch(othello, won('easy'), 'medium'))).toBe('medium');
    expect(recallChoices(memory, othello).seats[1].player).toBe('medium');
  });

  test('deals an opening that undo leaves, on any device', async () => {
    const dealt = unwrap(
      await dealerWith(memoryOf(), 1).start(unwrap(setupOf('human', { opening: 'balanced' }))),
    );
    const { session } = unwrap(
      new Library(memoryStore()).play(unwrap(decodeGame(unwrap(encodeGame(dealt))))),
    );
    unwrap(session.play(session.snapshot().moves[0]));
    unwrap(session.undo());
    expect(session.snapshot()).toMatchObject({ ply: 8, canUndo: false });
    expect(session.undo().error.message).toBe('There is nothing to undo.');
  });

  test('deals a balanced opening, and another for its rematch', async () => {
    const save = unwrap(
      await dealerWith(memoryOf(), 1).start(unwrap(setupOf('easy', { opening: 'balanced' }))),
    );
    const rematch = unwrap(await dealerWith(memoryOf(), 2).rematch(othello, save));
    expect([unwrap(openSave(save)).ply, rematch.moves.length]).toEqual([8, 8]);
    expect(rematch.moves).not.toEqual(save.moves);
    expect(unwrap(await dealerWith().rematch(othello, won('easy'))).moves).toEqual([]);
  });
});

test('results are listed by game, and then from the weakest level', () => {
  const saves = [won('hard'), won('beginner'), won('perfect', sticks), won('step-4')];
  const levels = resultsOf([sticks, othello], saves).map(({ standings }) =>
    standings.map(({ level }) => level),
  );
  expect(levels).toEqual([['perfect'], ['beginner', 'step-4', 'hard']]);
});

test('each result says what it did to the rating, or why it did not count', async () => {
  const first = { ...won('step-4'), orderAt: 1 };
  const second = { ...won('step-5'), orderAt: 2 };
  const newsOf = (save, saves = []) => ratingNews(othello, save, { list: async () => ({ saves }) });
  const [one, two] = resultsOf([othello], [first, second])[0].rating.history;
  expect(await newsOf(first, [first, second])).toBe(`Your first rating is ${one}.`);
  expect(await newsOf(second, [first])).toBe(`Your rating went from ${one} to ${two}.`);
  expect(await newsOf({ ...won('auto-4'), assisted: { hint: true, undo: false } })).toBe(
    'Not rated: you had a hint, scores or a warning. Auto plays step 5 next.',
  );
  expect(await newsOf({ ...first, assisted: { hint: false, undo: true } })).toMatch(/took a move back/);
  expect(await newsOf({ ...first, origin: 'retry' })).toMatch(/practice/);
  expect(await newsOf({ ...first, id: `${first.id}-b`, orderAt: 3 }, [first])).toMatch(/another line/);
  expect(await newsOf({ ...first, options: { start: 'f5' } })).toMatch(/set-up position/);
  expect(await newsOf({ ...first, seats: [PERSON, PERSON] })).toBeUndefined();
});

test('a search of the saves takes its words in any order, case or accent', () => {
  const friends = { ...won('easy'), seats: ['Zoë', 'Bob'].map((name) => ({ kind: 'person', name })) };
  const saves = [won('step-3'), won('perfect', sticks), friends];
  const find = (words) => searchSaves([sticks, othello], saves, words).map((save) => saves.indexOf(save));
  expect(['', 'bob, ZOE', 'step othello', 'sticks bob'].map(find)).toEqual([[0, 1, 2], [2], [0], []]);
});
