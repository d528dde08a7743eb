import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Stepper, stopsOf } from '../src/session/replay.ts';
import { explainGame, forcedOptions } from '../src/core/options.ts';
import { formatTimeControl, parseTimeControl, readClock } from '../src/match/clock.ts';
import { lastNumber, summarise } from '../src/session/narration.ts';
import * as E from '../src/index.ts';
import { FleetDraft, parseSquare, squareName } from '../src/games/battleship/index.ts';
import { wrecksOf } from '../src/games/battleship/wrecks.ts';
import * as S from './support/saves.ts';
import * as T from './support/table.ts';

const { games, Match, unwrap } = E;
const friends = [T.person('Ann'), T.person('Bob')];
const atSea = (options) =>
  T.after(Match.start(games.battleship, { options }), [...T.FLEET, ...T.OTHER_FLEET]);

describe('a device that holds one seat', () => {
  test('cannot move, undo or resign for the friend, and says whom it waits for', () => {
    const table = T.sessionOf(T.othelloAfter('f5d6'), friends, { held: [0] });
    expect(T.codeOf(table.undo())).toBe('cannot-undo');
    unwrap(table.enter('c3'));
    expect(table.snapshot()).toMatchObject({
      phase: 'waiting',
      message: "Waiting for Bob's move.",
      moves: [],
    });
    expect([table.enter('d3'), table.resign(1), table.consult()].map(T.codeOf)).toEqual([
      'not-your-turn',
      'no-such-seat',
      'not-your-turn',
    ]);
    unwrap(table.resign());
    expect(table.snapshot().message).toBe('You lose. You resigned.');
  });

  test("never sees the friend's sea", () => {
    const table = T.sessionOf(atSea(), friends);
    table.proceed();
    table.hold([1]);
    table.proceed();
    expect(table.snapshot().view.seas.map(({ ships }) => ships !== undefined)).toEqual([false, true]);
    expect(table.finished()).toBeUndefined();
  });
});

test('at a shared screen, the named person resigns, whoever is to move', () => {
  const table = T.sessionOf(T.othelloAfter('f5'), friends);
  unwrap(table.resign(0));
  expect(table.snapshot().message).toBe('Bob wins. Ann resigned.');
});

describe('a salvo', () => {
  test('tells every shot to both players', () => {
    const table = T.sessionOf(T.after(atSea({ salvo: true }), ['J1', 'J2', 'J3', 'A9', 'A10']), friends, {
      held: [1],
    });
    expect(table.snapshot().news).toEqual(['Ann fires: J1 hit, J2 hit, J3 hit, A9 miss, A10 miss.']);
  });

  test('lets any aim be taken back, without help being counted', () => {
    const table = T.sessionOf(T.after(atSea({ salvo: true }), ['A1', 'A2', 'A3']), friends, { held: [0] });
    const aim = (name) => ({ type: 'fire', square: parseSquare(name) });
    unwrap(table.withdraw(aim('A2')));
    expect(table.snapshot().view.aimed.map(squareName)).toEqual(['A1', 'A3']);
    expect(table.snapshot().assisted).toEqual({ hint: false, undo: false });
    expect(T.codeOf(table.withdraw(aim('A2')))).toBe('not-pending');
  });
});

describe('arranging a fleet', () => {
  const empty = FleetDraft.start(Match.start(games.battleship).view(0));
  const typed = (entries, draft = empty) => entries.reduce((at, entry) => unwrap(at.enter(entry)), draft);
  const sterns = (draft) => draft.ships.map(({ stern }) => squareName(stern));

  test('a typed place moves only one ship', () => {
    expect(sterns(typed([...T.FLEET, 'a10 right']))).toEqual(['A10', 'A3', 'A5', 'A7', 'A9']);
    expect(sterns(typed([...T.FLEET, 'J1-J2']))).toEqual(['A1', 'A3', 'A5', 'A7', 'J1']);
  });

  test('filling in keeps the ships that are down', () => {
    const filled = unwrap(typed(['A1-E1', 'j9 to j10']).fill(E.createRandom(1)));
    expect([sterns(filled)[0], sterns(filled)[4], filled.moves.length]).toEqual(['A1', 'J9', 5]);
  });

  test.each([
    ['A1-C1', /5 squares long, not 3/],
    ['A1-B2', /one row or one column/],
  ])('%s is no carrier', (entry, cause) => {
    expect(Match.start(games.battleship).enter(entry).error.message).toMatch(cause);
  });
});

test('a wreck is drawn only where a sunk ship lies, and nearly always whole', () => {
  const lengths = [];
  for (let seed = 0; seed < 20; seed++) {
    const { ships, shots } = T.playRandomly(Match.start(games.battleship), seed, 190).view('omniscient')
      .seas[0];
    for (const wreck of wrecksOf({ shots })) {
      const ship = ships.find(({ name }) => name === wreck.name);
      expect(ship.squares).toEqual(expect.arrayContaining(wreck.squares));
      lengths.push(wreck.length === ship.length);
    }
  }
  expect(lengths.filter(Boolean).length / lengths.length).toBeGreaterThan(0.8);
});

test('a game has one numbering, without placements or passes', () => {
  for (const [match, count] of [
    [T.after(atSea(), ['A1', 'A1', 'A2']), 3],
    [T.othelloAfter(T.PASS8), 8],
  ]) {
    expect(match.ply).toBeGreaterThan(count);
    expect(lastNumber(T.sessionOf(match, friends).snapshot().log)).toBe(count);
    expect(stopsOf(E.replay(match, friends)).at(-1).caption).toBe(`Move ${count} of ${count}`);
    expect(S.describeSave(S.createSave(match, friends)).result).toBe(`${count} moves`);
  }
});

test('the rules and the summary are those of the game in hand', () => {
  const told = (game, options) =>
    Object.values(explainGame(game, unwrap(E.resolveOptions(game, options))))
      .flat()
      .join(' ');
  expect(told(games.sticks, { total: 30, maxTake: 4, lastWins: true })).toMatch(
    /up to 4.*30 sticks.*1, 2, 3 or 4.*30 or more wins/,
  );
  expect(told(games.battleship, { fleet: 'russian' })).toMatch(/ten ships.*may not touch/);
  expect(forcedOptions(games.battleship, { fleet: 'russian', noTouch: false })).toEqual({ noTouch: true });
  expect(forcedOptions(games.battleship, { fleet: 'classic', salvo: true })).toEqual({});
});

test("the reader's own score comes first", () => {
  const match = T.playRandomly(atSea(), 1);
  const loser = match.status.verdicts.indexOf('loss');
  expect(summarise(match, friends, [loser]).detail).toMatch(
    new RegExp(`^${match.status.scores[loser]} hits to 17`),
  );
});

describe('with timers', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
  const clock = { baseMs: 60_000, incrementMs: 2000, times: [], spentMs: 0 };
  const left = (table) => [0, 1].map((seat) => readClock(table.snapshot().clock, seat).leftMs);

  test("a side's clock starts after its first move, gains the increment, and loses the game when it falls", () => {
    const table = T.sessionOf(T.othelloAfter(''), friends, { clock });
    for (const move of ['f5', 'd6', 'c3']) {
      vi.advanceTimersByTime(10_000);
      unwrap(table.enter(move));
    }
    expect(left(table)).toEqual([54_000, 62_000]);
    expect(table.clock.times).toEqual([10_000, 10_000, 10_000]);
    vi.advanceTimersByTime(62_001);
    expect(table.snapshot()).toMatchObject({ message: 'Ann wins. Bob ran out of time.', canUndo: false });
  });

  test('a clock stops under the cover and while the game is closed', async () => {
    const library = new S.Library(S.memoryStore());
    const save = S.withClock(S.createSave(T.after(atSea(), ['A1', 'A1']), friends), clock);
    const { session } = unwrap(library.play(save));
    vi.advanceTimersByTime(1e6);
    session.proceed();
    vi.advanceTimersByTime(5000);
    session.close();
    vi.advanceTimersByTime(1e6);
    const reopened = unwrap(library.play(unwrap(await library.get(save.id))));
    expect(left(reopened.session)).toEqual([57_000, 62_000]);
  });

  test('a stepper plays to the end, and any step by hand stops it', () => {
    const stepper = new Stepper(3, 3, 100);
    stepper.toggle();
    vi.advanceTimersByTime(150);
    expect(stepper.snapshot()).toEqual({ index: 1, playing: true });
    stepper.step(-5);
    vi.advanceTimersByTime(1000);
    expect(stepper.snapshot()).toEqual({ index: 0, playing: false });
    stepper.toggle();
    vi.advanceTimersByTime(1000);
    expect(stepper.snapshot()).toEqual({ index: 3, playing: false });
  });
});

test.each([
  ['5+3', '5+3'],
  [' 0,5 + 1.5', '0.5+1.5'],
  ['10', '10+0'],
  ['0+1'],
  ['5+601'],
  ['soon'],
  ['1441'],
])('the clock %s', (text, same) => {
  const time = parseTimeControl(text);
  expect(time.ok ? formatTimeControl(time.value) : undefined).toBe(same);
});
