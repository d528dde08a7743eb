import { describe, expect, test } from 'vitest';
import { games, Match, unwrap } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

const friends = [T.person('Ann'), T.person('Bob')];
const WIN = 'f5f4c3c6c5d6f3c4c7';
const LOSS = 'f5f4c3d6d3d2e6f6c4b4';

function shelf(store = S.memoryStore()) {
  const library = new S.Library(store);
  const open = (save = S.createSave(T.othelloAfter(''), friends)) => {
    const { session, autosave } = unwrap(library.play(save));
    const play = async (transcript) => {
      T.enterAll(session, T.squaresIn(transcript));
      await autosave.flush();
      return autosave.snapshot().save;
    };
    return { session, autosave, play };
  };
  const lines = async () => (await library.list()).saves.map((save) => save.moves.join('')).sort();
  return { store, library, open, lines };
}

describe('autosave', () => {
  test('stores nothing until the first move, and then every change', async () => {
    const { open, lines } = shelf();
    const game = open();
    game.session.consult();
    await game.play('');
    expect(await lines()).toEqual([]);
    await game.play('f5d6c3');
    game.session.undo();
    game.session.undo();
    await game.play('f6');
    expect(await lines()).toEqual(['f5f6']);
  });

  test('is waited for by a listing, a reading and a deletion', async () => {
    const store = S.memoryStore();
    const slowly = async (id, change) => {
      await new Promise((resolve) => setTimeout(resolve));
      await store.update(id, change);
    };
    const { library, open, lines } = shelf({ ...store, update: slowly });
    const { session, autosave } = open();
    const { id } = autosave.snapshot().save;
    session.enter('f5');
    expect(await lines()).toEqual(['f5']);
    session.enter('d6');
    expect(unwrap(await library.get(id)).moves).toEqual(['f5', 'd6']);
    session.enter('c3');
    await library.remove(id);
    await autosave.flush();
    expect(await lines()).toEqual([]);
  });

  test('tells a lone resignation once', async () => {
    const { session, autosave } = shelf().open(S.createSave(Match.start(games.dice), [T.person()]));
    session.enter('roll');
    session.resign();
    expect(S.describeSave(autosave.snapshot().save).result).toBe('You resigned');
  });

  test('stores an undo back to the start', async () => {
    const { open, lines } = shelf();
    const game = open();
    await game.play('f5');
    game.session.undo();
    await game.autosave.flush();
    expect(await lines()).toEqual(['']);
  });

  test('never re-rolls a die', async () => {
    const { library } = shelf();
    const save = S.createSave(Match.start(games.dice), [T.person()]);
    const rollsFrom = (start, count) => {
      const { session, autosave } = unwrap(library.play(start));
      T.enterAll(session, Array(count).fill(''));
      return { rolls: session.snapshot().view.rolls, save: autosave.snapshot().save };
    };
    expect(rollsFrom(rollsFrom(save, 2).save, 3).rolls).toEqual(rollsFrom(save, 5).rolls);
  });

  test('takes a resigned game off the list to continue', async () => {
    const { library, open } = shelf();
    const game = open();
    const { id } = await game.play('f5');
    expect(S.canContinue(unwrap(await library.get(id)))).toBe(true);
    game.session.resign();
    await game.autosave.flush();
    const resigned = unwrap(await library.get(id));
    expect([S.canContinue(resigned), S.describeSave(resigned).result]).toEqual([
      false,
      'Ann wins, Bob resigned',
    ]);
  });

  test('lets play go on with a warning while storage fails, and catches up afterwards', async () => {
    const working = S.memoryStore();
    let full = true;
    const update = (...args) =>
      full ? Promise.reject(new Error('the disk is full')) : working.update(...args);
    const { open, lines } = shelf({ ...working, update });
    const game = open();
    await game.play('f5d6');
    expect(game.autosave.snapshot().warning).toBe('This game is not being saved: the disk is full.');
    full = false;
    await game.play('c3');
    expect([game.autosave.snapshot().warning, await lines()]).toEqual([undefined, ['f5d6c3']]);
  });
});

describe('two writers on one game', () => {
  async function twoTabs() {
    const { open, ...rest } = shelf();
    const first = open();
    return { first, second: open(await first.play('f5')), ...rest };
  }

  test('keep both lines when they diverge, and say so', async () => {
    const { first, second, lines } = await twoTabs();
    await first.play('d6');
    await second.play('f6');
    await first.play('c3');
    await second.play('e6');
    expect(await lines()).toEqual(['f5d6c3', 'f5f6e6']);
    expect(second.autosave.snapshot().warning).toMatch(/both lines are kept/);
  });

  test('keep one game while one only follows the other', async () => {
    const { first, second, lines } = await twoTabs();
    await first.play('d6c3');
    await second.play('d6');
    expect(await lines()).toEqual(['f5d6c3']);
    await second.play('c3d3');
    expect(await lines()).toEqual(['f5d6c3d3']);
  });

  test("never undo each other's moves", async () => {
    const { first, second, lines } = await twoTabs();
    await first.play('d6c3');
    second.session.undo();
    await second.play('');
    expect(await lines()).toEqual(['f5d6c3']);
  });

  test('keep a fork apart after the original is deleted', async () => {
    const { first, second, lines, library } = await twoTabs();
    const { id } = await first.play('d6');
    await second.play('f6');
    await library.remove(id);
    await second.play('e6');
    expect(await lines()).toEqual(['f5f6e6']);
  });
});

test('a damaged save is named, left untouched, and costs no other game', async () => {
  const { store, library, open } = shelf();
  const game = open();
  const { id } = await game.play('f5');
  await store.update(id, (text) => text.slice(0, 30));
  await game.play('d6');
  const { saves, problems } = await library.list();
  expect(saves.map((save) => save.moves)).toEqual([['f5', 'd6']]);
  expect(problems[0].message).toMatch(new RegExp(`${id}.*cut off`));
  expect(await store.read(id)).toHaveLength(30);
});

describe('carrying games', () => {
  test('by code, there and back, leaves one game that counts as played', async () => {
    const [home, away] = [shelf(), shelf()];
    const send = async (to, save) => unwrap(await to.library.receive(unwrap(S.encodeGame(save))));
    const early = await home.open().play('f5f4');
    const finished = await away.open(await send(away, early)).play(WIN.slice(4));
    expect(await send(home, finished)).toMatchObject({ origin: 'played', id: early.id });
    expect((await send(home, early)).moves.join('')).toBe(WIN);
    expect(await home.lines()).toEqual([WIN]);
    expect((await send(shelf(), finished)).origin).toBe('imported');
  });

  test('by export, back and forth, keeps diverged lines once each', async () => {
    const [home, away] = [shelf(), shelf()];
    const copy = async (from, to) => unwrap(await to.library.import((await from.library.export()).text));
    const start = await home.open().play('f5');
    await copy(home, away);
    await home.open(start).play('d6');
    await away.open(unwrap(await away.library.get(start.id))).play('f6');
    for (const [from, to] of [
      [away, home],
      [home, away],
      [away, home],
    ])
      await copy(from, to);
    expect([await home.lines(), await away.lines()]).toEqual([
      ['f5d6', 'f5f6'],
      ['f5d6', 'f5f6'],
    ]);
    expect(S.describeImport(await copy(home, away))).toBe('Added 0 games, 2 already here.');
  });

  test('checks each imported game, and trusts no stated result', async () => {
    const good = S.createSave(T.othelloAfter(LOSS), friends);
    const saves = [
      { ...good, id: 'bad', moves: ['a1'] },
      7,
      { ...good, outcome: { verdicts: ['win', 'loss'] } },
    ];
    const { library } = shelf();
    const report = unwrap(
      await library.import(JSON.stringify({ format: 'parlour-export', version: 1, saves })),
    );
    expect(report.problems.map((problem) => problem.message)).toEqual([
      expect.stringMatching(/game 1.*move 1/),
      expect.stringMatching(/game 2/),
    ]);
    expect((await library.list()).saves).toMatchObject([{ outcome: good.outcome }]);
  });

  test('refuses a file that is nested too deeply', async () => {
    expect((await shelf().library.import('['.repeat(1_000_000))).error.message).toMatch(/nested deeper/);
  });
});

test('statistics count games played here by one person, in order', () => {
  const saveOf = (transcript, day, fields) => ({
    ...S.createSave(T.othelloAfter(transcript), [T.person(), T.computer()]),
    updatedAt: `2026-01-0${day}T00:00:00.000Z`,
    ...fields,
  });
  const saves = [
    saveOf(WIN, 4, { assisted: { hint: true, undo: false } }),
    saveOf(WIN, 1),
    saveOf(LOSS, 3),
    saveOf(WIN, 2),
    saveOf(WIN, 5, { origin: 'imported' }),
    saveOf(WIN, 5, { origin: 'retry' }),
    saveOf(WIN, 5, { seats: friends }),
    saveOf('f5', 5),
    saveOf(WIN, 6, { seats: [T.computer('hard'), T.person()] }),
  ];
  expect(S.statistics(saves)).toEqual([
    { game: 'othello', level: 'easy', wins: 3, losses: 1, draws: 0, assisted: 1, streak: 0, bestStreak: 2 },
    { game: 'othello', level: 'hard', wins: 0, losses: 1, draws: 0, assisted: 0, streak: 0, bestStreak: 0 },
  ]);
});

test('the list to continue leaves out finished games, but names damaged and newer ones', async () => {
  const { store, library, open } = shelf();
  const finished = S.formatSave(await open().play(WIN));
  const { id } = await open(S.createSave(T.othelloAfter(''), [T.person('"outcome":{}'), T.person()])).play(
    'f5',
  );
  await store.update('cut', () => finished.slice(0, -10));
  await store.update('newer', () => finished.replace('"version":1', '"version":2'));
  const { saves, problems } = await library.listUnfinished();
  expect([saves.map((save) => save.id), problems.map((problem) => problem.code)]).toEqual([
    [id],
    ['damaged', 'newer-version'],
  ]);
});
