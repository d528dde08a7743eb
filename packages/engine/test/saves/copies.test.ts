import { afterEach, describe, expect, test, vi } from 'vitest';
import { unwrap } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

const WIN = 'f5f4c3c6c5d6f3c4c7';
const friends = [T.person('Ann'), T.person('Bob')];
const alone = [T.person(), T.computer()];

function device(store = S.memoryStore()) {
  const library = new S.Library(store);
  const open = (save) => {
    const { session, autosave } = unwrap(library.play(save));
    const play = async (transcript) => {
      T.enterAll(session, T.squaresIn(transcript));
      await autosave.flush();
      return autosave.snapshot().save;
    };
    return { session, autosave, play, warning: () => autosave.snapshot().warning };
  };
  const saves = async () => (await library.list()).saves;
  const lines = async () => (await saves()).map((save) => save.moves.join('')).sort();
  const wins = async () =>
    S.statistics(await saves()).map(({ wins, losses, assisted }) => ({ wins, losses, assisted }));
  return { store, library, open, saves, lines, wins };
}

const saveOf = (transcript, seats = friends) => S.createSave(T.othelloAfter(transcript), seats);
const along = (save, transcript) => ({ ...save, ...pick(saveOf(transcript)) });
const pick = ({ moves, outcome }) => ({ moves, outcome });
const fileOf = (...saves) => JSON.stringify({ format: 'parlour-export', version: 1, saves });
const codeOf = (save) => unwrap(S.encodeGame(save));
const ONE_WIN = [{ wins: 1, losses: 0, assisted: 0 }];

afterEach(() => vi.useRealTimers());

describe('a finished game', () => {
  test('stands after an undo, which goes on in a practice copy', async () => {
    const { open, lines, wins, saves } = device();
    const game = open(saveOf(WIN.slice(0, -2), alone));
    game.session.enter('c7');
    game.session.undo();
    const copy = await game.play('');
    expect(await lines()).toEqual([WIN.slice(0, -2), WIN]);
    expect(game.warning()).toMatch(/practice copy/);
    expect(S.describeSave(copy).notes).toContain('practice');
    await game.play('c7');
    expect(await saves()).toHaveLength(2);
    expect(await wins()).toEqual(ONE_WIN);
  });

  test.each([
    ['a hint', (session) => session.consult()],
    ['a resignation', (session) => session.resign()],
  ])('is not changed by %s in a stale tab', async (_, act) => {
    const { library, open, wins, saves } = device();
    const save = unwrap(await library.add(saveOf(WIN.slice(0, -2), alone)));
    const [first, stale] = [open(save), open(save)];
    await first.play('c7');
    act(stale.session);
    await stale.play('');
    expect(await saves()).toHaveLength(1);
    expect(await wins()).toEqual(ONE_WIN);
    expect(stale.warning()).toMatch(/somewhere else/);
  });

  test('counts again once its export follows its link', async () => {
    const { library, wins } = device();
    const save = saveOf(WIN, alone);
    await library.receive(codeOf(save));
    expect(await wins()).toEqual([]);
    await library.import(fileOf(save));
    expect(await wins()).toEqual(ONE_WIN);
  });
});

describe('two sessions of one game', () => {
  test.each([false, true])(
    'keep a shared line that one of them undoes (it wrote first: %s)',
    async (undoerFirst) => {
      const { library, open, lines } = device();
      const save = unwrap(await library.add(saveOf('f5')));
      const [keeper, undoer] = [open(save), open(save)];
      for (const game of undoerFirst ? [undoer, keeper] : [keeper, undoer]) await game.play('d6c3');
      undoer.session.undo();
      await undoer.play('');
      undoer.session.undo();
      await undoer.play('f6');
      expect(await lines()).toEqual(['f5d6c3', 'f5f6']);
    },
  );

  test('can follow each other, undos included', async () => {
    const { library, open, lines } = device();
    const save = unwrap(await library.add(saveOf('f5')));
    const [one, other] = [open(save), open(save)];
    await one.play('d6c3');
    await other.autosave.follow();
    other.session.undo();
    await other.play('c5');
    await one.autosave.follow();
    expect(one.session.match.moves).toEqual(other.session.match.moves);
    expect(await lines()).toEqual(['f5d6c5']);
  });

  test('may undo a game that another library has read', async () => {
    const { store, library, lines } = device();
    const game = device(store).open(unwrap(await library.add(saveOf('f5d6'))));
    game.session.undo();
    await game.play('');
    expect(await lines()).toEqual(['f5']);
  });

  test('do not bring a deleted game back', async () => {
    const { library, open, lines } = device();
    const game = open(unwrap(await library.add(saveOf('f5'))));
    await game.play('d6');
    await library.remove(game.autosave.snapshot().save.id);
    await game.play('c3');
    expect(await lines()).toEqual([]);
    expect(game.warning()).toMatch(/deleted/);
  });
});

describe('a code', () => {
  test('says when it is behind, or went another way, and the rows differ', async () => {
    const { library, saves } = device();
    const save = unwrap(await library.add(saveOf('f5d6c3')));
    const noticeFor = async (transcript) =>
      unwrap(await library.takeIn(codeOf(along(save, transcript)))).notice;
    expect(await noticeFor('f5d6c3')).toBeUndefined();
    expect(await noticeFor('f5')).toMatch(/behind/);
    expect(await noticeFor('f5d6c5')).toMatch(/another way/);
    expect((await saves()).map((each) => S.describeSave(each).notes).sort()).toEqual([
      [],
      ['another line: c5 at move 3'],
    ]);
  });

  test('is the furthest on of those in a chat', () => {
    const save = saveOf('f5');
    const [early, late] = [codeOf(save), codeOf(along(save, 'f5d6'))];
    for (const chat of [`me: ${early}\nBob: ${late}`, `${late} > ${early}`]) {
      expect(unwrap(S.decodeGame(chat)).moves).toEqual(['f5', 'd6']);
    }
  });

  test('for a friend holds their seat there, and never changes the seat here', async () => {
    const [ann, bob] = [device(), device()];
    const game = ann.open(saveOf(''));
    await game.play('f5');
    game.session.hold([0]);
    const code = unwrap(S.encodeForSeat(await game.play(''), 1));
    expect(unwrap(await bob.library.receive(code)).held).toEqual([1]);
    expect(unwrap(await ann.library.receive(code)).held).toEqual([0]);
  });

  test('with a forfeit from a stale copy drops no move that the same player went on to make', async () => {
    const { library, saves } = device();
    const start = { ...saveOf('f5d6'), held: [0] };
    await library.receive(codeOf(along(start, 'f5d6c3d3')));
    await library.receive(codeOf({ ...start, outcome: { verdicts: ['loss', 'win'], timedOut: 0 } }));
    expect((await saves()).map(({ moves }) => moves.length).sort()).toEqual([2, 4]);
  });

  test('carries the clocks and a loss on time', () => {
    const clock = { baseMs: 60_000, incrementMs: 500, times: [1234, 5], spentMs: 70 };
    const save = { ...S.createSave(unwrap(T.othelloAfter('f5d6').timeOut(0)), friends), clock };
    expect(unwrap(S.decodeGame(codeOf(save)))).toEqual(save);
  });
});

describe('an import', () => {
  test('does not store a fork again after the original is deleted', async () => {
    const { library, lines } = device();
    const save = unwrap(await library.add(saveOf('f5d6', alone)));
    await library.import(fileOf(along(save, WIN)));
    await library.remove(save.id);
    await library.import(fileOf(along(save, WIN)));
    expect(await lines()).toEqual([WIN]);
  });

  test('keeps a game and its shorter fork as two', async () => {
    const { library, lines } = device();
    const save = saveOf('f5d6c3');
    const file = fileOf({ ...along(save, 'f5'), id: `${save.id}-x` }, save);
    for (let times = 0; times < 2; times++) await library.import(file);
    expect(await lines()).toEqual(['f5', 'f5d6c3']);
  });

  test('knows one start time in two spellings', async () => {
    const { library, lines } = device();
    const save = saveOf('f5');
    await library.import(fileOf(save));
    await library.import(fileOf({ ...save, startedAt: save.startedAt.replace('Z', '+00:00') }));
    expect(await lines()).toEqual(['f5']);
  });

  const save = saveOf('f5');
  test.each([
    ['\x89PNG\r\n\x1a\n\0\0[[[[[[[[[[[[[[[[[[[', /picture/],
    [codeOf(save), /game code/],
    ['[1, 2]', /JSON list/],
    ['Dear Ann', /plain text/],
    [fileOf({ ...save, seats: [T.person('x'.repeat(41)), T.person()] }), /limit of 40 characters/],
    [fileOf({ ...save, moves: Array(2001).fill('f5') }), /limit of 2,000 moves/],
  ])('names what is wrong with file %#', async (text, cause) => {
    const report = await device().library.import(text);
    expect((report.ok ? report.value.problems[0] : report.error).message).toMatch(cause);
  });
});

test('the game last played comes first, though the system clock went back', async () => {
  const { open, saves } = device();
  vi.setSystemTime('2026-06-01');
  await open(saveOf('')).play('f5');
  vi.setSystemTime('2025-01-01');
  await open(saveOf('')).play('c4');
  expect((await saves()).map(({ moves, updatedAt }) => `${moves} ${updatedAt.slice(0, 4)}`)).toEqual([
    'c4 2025',
    'f5 2026',
  ]);
});

test('an export holds the moves that storage would not take', async () => {
  const { library, open } = device({ ...S.memoryStore(), update: () => Promise.reject(new Error('full')) });
  await open(saveOf('')).play('f5d6');
  expect((await library.export()).text).toContain('"moves":["f5","d6"]');
});

test('games between people are counted by name, whichever seats they took', () => {
  const saves = [
    saveOf(WIN),
    saveOf(WIN, [T.person('bob'), T.person('Ann')]),
    saveOf(WIN),
    saveOf(WIN, alone),
  ];
  const [rivalry, ...others] = S.rivalries(saves);
  expect([rivalry.names.join().toLowerCase(), rivalry.wins, others]).toEqual(['ann,bob', [2, 1], []]);
});
