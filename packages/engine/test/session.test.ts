import { describe, expect, test, vi } from 'vitest';
import { discAt, parseSquare } from '../src/games/othello/index.ts';
import { games, Match, randomBot, replay, unwrap } from '../src/index.ts';
import * as T from './support/table.ts';

const { sticks, battleship, othello, dice } = games;
const friends = [T.person('Ann'), T.person('Bob')];
const solo = [T.person(), T.computer()];

/** A bot that answers only when the test tells it to. */
function slowBot() {
  const asked = [];
  return {
    asked,
    bots: () => (prompt, signal) =>
      new Promise((resolve, reject) => asked.push({ prompt, signal, resolve, reject })),
  };
}
const nextTurnOfEventLoop = () => new Promise((resolve) => setImmediate(resolve));

describe('the computer', () => {
  test('moves first when the person is second', async () => {
    const session = T.sessionOf(Match.start(sticks), solo.toReversed());
    expect(await session.settled()).toMatchObject({ phase: 'turn', turn: 1, ply: 1, canUndo: false });
  });

  test('moves again unprompted after the person passes', async () => {
    const replies = ['h6', 'c5'].map(parseSquare);
    const session = T.sessionOf(T.othelloAfter(T.PASS8.slice(0, -2)), solo, {
      bots: () => () => replies.shift(),
    });
    const { log, phase } = await session.settled();
    expect(log.slice(-3).map((entry) => entry.events[0].type)).toEqual(['placed', 'passed', 'placed']);
    expect(phase).toBe('turn');
  });

  test('is not asked to move when it must pass', () => {
    const { asked, bots } = slowBot();
    const session = T.sessionOf(T.othelloAfter(T.PASS8.slice(0, -2)), solo.toReversed(), { bots });
    T.enterAll(session, ['h6']);
    expect([asked.length, session.snapshot().phase]).toEqual([0, 'turn']);
  });

  test('cannot be played over while it thinks', () => {
    const session = T.sessionOf(Match.start(sticks), solo, slowBot());
    T.enterAll(session, ['1']);
    expect([T.codeOf(session.play(1)), T.codeOf(session.enter('1'))]).toEqual([
      'not-your-turn',
      'not-your-turn',
    ]);
    expect(session.snapshot()).toMatchObject({ ply: 1, moves: [] });
  });

  test.each(['undo', 'close', 'pause', 'resign'])('has its late answer dropped after %s', async (action) => {
    const { asked, bots } = slowBot();
    const session = T.sessionOf(Match.start(sticks), solo, { bots });
    T.enterAll(session, ['1']);
    session[action]();
    const before = session.snapshot();
    asked[0].resolve(2);
    await nextTurnOfEventLoop();
    expect(asked[0].signal.aborted).toBe(true);
    expect(session.snapshot()).toBe(before);
  });

  test.each([
    ['throws', (ask) => ask.reject(new Error('No weights.')), /could not move\. No weights\./],
    ['cheats', (ask) => ask.resolve(9), /illegal move/],
  ])('can be asked again after it %s', async (_, misbehave, message) => {
    const { asked, bots } = slowBot();
    const session = T.sessionOf(Match.start(sticks), solo.toReversed(), { bots });
    misbehave(asked[0]);
    expect(await session.settled()).toMatchObject({
      phase: 'failed',
      ply: 0,
      message: expect.stringMatching(message),
    });
    session.resume();
    asked[1].resolve(2);
    expect(await session.settled()).toMatchObject({ phase: 'turn', ply: 1 });
  });

  test('waits for its pace', async () => {
    vi.useFakeTimers();
    const session = T.sessionOf(Match.start(sticks), solo.toReversed(), { pace: () => 500 });
    await vi.advanceTimersByTimeAsync(499);
    const early = session.snapshot().ply;
    await vi.advanceTimersByTimeAsync(1);
    vi.useRealTimers();
    expect([early, session.snapshot().ply]).toEqual([0, 1]);
  });

  test('plays itself to the end, with every move in the log once', async () => {
    const session = T.sessionOf(Match.start(othello, { seed: 2 }), [T.computer('easy'), T.computer('hard')]);
    const { log, ply, summary, canUndo, canResign } = await session.settled();
    expect(log.map((entry) => entry.id)).toEqual(Array.from({ length: ply }, (_, index) => index + 1));
    expect(summary.headline).toMatch(/^(Black \(easy\)|White \(hard\)) wins$|^Draw$/);
    expect([canUndo, canResign]).toEqual([false, false]);
  });
});

describe('undo', () => {
  test('gives the turn to the right side across a pass', () => {
    const session = T.sessionOf(T.othelloAfter(`${T.PASS8}c5`), friends);
    const undo = () => (unwrap(session.undo()), session.snapshot().view.position);
    const [first, second] = [undo(), undo()];
    expect([first.turn, second.turn]).toEqual(['white', 'white']);
    expect([discAt(first, parseSquare('h6')), discAt(second, parseSquare('h6'))]).toEqual([
      'white',
      undefined,
    ]);
  });

  test("goes back past the computer's moves and the person's passes", () => {
    const session = T.sessionOf(T.othelloAfter('f5f6d3g5g7f7e7h8h7f8h5h6d8h4c3'), solo, slowBot());
    unwrap(session.undo());
    expect(session.snapshot()).toMatchObject({
      phase: 'turn',
      turn: 0,
      view: T.othelloAfter('f5f6d3g5g7f7e7h8h7f8').view(),
    });
  });

  test('clears a result, and marks the game as assisted', () => {
    const session = T.sessionOf(T.othelloAfter('f5f4c3c6c5d6f3c4c7'), solo);
    expect(session.snapshot().summary.phrase).toBe('you win');
    unwrap(session.undo());
    expect(session.snapshot()).toMatchObject({
      phase: 'turn',
      summary: undefined,
      assisted: { undo: true, hint: false },
    });
  });

  test('is taken back by redo until another move is made', async () => {
    const session = T.sessionOf(Match.start(sticks), solo);
    T.enterAll(session, ['2']);
    const played = await session.settled();
    unwrap(session.undo());
    unwrap(session.redo());
    expect(session.snapshot().view).toEqual(played.view);
    expect(session.snapshot().log[0].id).toBeGreaterThan(played.log.at(-1).id);
    unwrap(session.undo());
    T.enterAll(session, ['1']);
    expect(T.codeOf(session.redo())).toBe('cannot-redo');
  });

  test('is refused in dice and Battleship, and after resigning', () => {
    const resigned = T.sessionOf(T.othelloAfter('f5d6'), solo);
    unwrap(resigned.resign());
    expect(resigned.snapshot().message).toBe('You lose. You resigned.');
    const rolled = T.sessionOf(T.after(Match.start(dice), ['']), [T.person()]);
    const placed = T.sessionOf(T.after(Match.start(battleship), ['A1 r']), solo);
    expect([resigned, rolled, placed].map((session) => T.codeOf(session.undo()))).toEqual(
      Array(3).fill('cannot-undo'),
    );
  });
});

describe('secrets', () => {
  test('a shared screen is handed over only after the mover has seen the result', () => {
    const session = T.sessionOf(T.after(Match.start(battleship), [...T.FLEET, ...T.OTHER_FLEET]), friends);
    const seen = [];
    const look = ({ phase, view }) => seen.push([phase, ...view.seas.map((sea) => sea.ships !== undefined)]);
    look(session.snapshot());
    session.subscribe(look);
    session.proceed();
    T.enterAll(session, ['B1']);
    expect(T.codeOf(session.enter('A1'))).toBe('not-your-turn');
    session.proceed();
    session.proceed();
    expect(seen).toEqual([
      ['hand-over', false, false],
      ['turn', true, false],
      ['turn-over', true, false],
      ['hand-over', false, false],
      ['turn', false, true],
    ]);
  });

  test.each([{}, { salvo: true }, { shootAgain: true }])(
    "no snapshot depends on the other's fleet under %j",
    (options) => {
      const snapshotsWith = (fleet) => {
        const session = T.sessionOf(Match.start(battleship, { options, seed: 1 }), friends);
        const shown = [];
        session.subscribe((snapshot) => snapshot.viewer !== 1 && shown.push(snapshot));
        for (const entry of [...T.FLEET, ...fleet, 'F10', 'G10', 'H10', 'I10', 'J10', 'J9']) {
          while (session.snapshot().phase !== 'turn') session.proceed();
          T.enterAll(session, [entry]);
        }
        return shown;
      };
      expect(snapshotsWith(T.FLEET)).toEqual(snapshotsWith(T.OTHER_FLEET));
    },
  );

  test("a bot is never shown the person's fleet", async () => {
    const fleetsSeen = [];
    const bots = () => (prompt) => (
      fleetsSeen.push(prompt.view.seas[0].ships),
      randomBot(battleship)(prompt)
    );
    const session = T.sessionOf(Match.start(battleship), solo, { bots });
    T.enterAll(session, T.FLEET);
    await session.settled();
    expect(fleetsSeen).toEqual(Array(5).fill(undefined));
  });
});

test('several moves are taken all or not at all', () => {
  const session = T.sessionOf(Match.start(battleship), solo);
  const ship = { type: 'place', stern: 0, direction: 'right' };
  expect(T.codeOf(session.play(ship, ship))).toBe('overlap');
  expect(session.snapshot().ply).toBe(0);
});

test('consulting gives the prompt, and marks the game as assisted', () => {
  const session = T.sessionOf(Match.start(sticks), solo);
  expect(unwrap(session.consult()).view).toEqual(session.snapshot().view);
  expect(session.snapshot().assisted).toEqual({ hint: true, undo: false });
});

test('a replay has a moment for the start and for each move, and ends as the session did', () => {
  const match = T.othelloAfter('f5f4c3c6c5d6f3c4c7');
  const moments = replay(match, friends);
  expect(moments.map(({ log, summary }) => [log.length, summary?.headline])).toEqual(
    Array.from({ length: 10 }, (_, ply) => [ply, ply === 9 ? 'Ann wins' : undefined]),
  );
  expect(T.sessionOf(match, friends).snapshot()).toMatchObject({ ...moments.at(-1), viewer: 'public' });
});
