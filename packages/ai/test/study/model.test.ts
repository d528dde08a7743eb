import { createRandom, unwrap } from '@parlour/engine';
import { recordOfStudy, STUDIES, StudyDraft } from '@parlour/engine/othello/study';
import { MOVE_SIGNS, treeAt } from '@parlour/engine/othello/study/internal';
import { Collection, memoryStore } from '@parlour/engine/saves';
import { afterEach, expect, test, vi } from 'vitest';
import { AnalysisController } from '../../src/games/othello/study/index.ts';

const ID = 'shared';
const VERSION_1 = {
  version: 1,
  id: ID,
  title: 'First',
  updatedAt: '2026-06-01T10:00:00.000Z',
  sgf: '(;GM[2]RE[B+R];B[f5]C[<a>];W[d6]N[Perpendicular]XY[kept](;B[c3]C[<b>]TE[1];W[d3]CR[aa])(;C[<c>];B[c5];W[f4]))',
};

afterEach(() => vi.useRealTimers());

const pathsIn = (tree, path = []) => [
  path,
  ...tree.children.flatMap((node) => pathsIn(node, [...path, node.move])),
];
const textsIn = (value) => JSON.stringify(value).match(/<\w+>/g) ?? [];
const contentOf = (study) => new StudyDraft(study).content;
const storedIn = async (studies) => unwrap(await studies.get(ID));

/** A record in which the order of marks, which means nothing, does not count. */
const shown = (board) =>
  JSON.parse(JSON.stringify(board.record()), (key, value) =>
    key === 'marks' ? value.map((mark) => JSON.stringify(mark)).sort() : value,
  );

async function device() {
  const studies = new Collection(STUDIES, memoryStore());
  unwrap(await studies.take(VERSION_1));
  return studies;
}

async function tabOn(studies) {
  const study = await storedIn(studies);
  return new AnalysisController({ study, record: unwrap(recordOfStudy(study)) }, { studies });
}

/** Makes one edit at random. Each comment is a text of its own, so that it can be traced. */
function edit(board, random, text) {
  board.goTo(random.pick(pathsIn(board.snapshot().tree)));
  const play = () => board.play(random.pick(board.snapshot().legal.slice(0, 3)));
  random.pick([
    play,
    play,
    play,
    () => board.comment(text),
    () => board.comment(text),
    () => board.comment(text),
    () => board.comment(''),
    () => board.snapshot().path.length > 1 && board.remove(),
    () => board.promote(),
    () => board.mark(random.pick(['circle', 'label', 'arrow']), random.below(2), 9),
    () => board.sign(random.pick(MOVE_SIGNS)),
  ])();
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(seeds(16))(
  'devices and tabs agree, and lose only what somebody removed (seed %i)',
  async (seed) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const random = createRandom(seed);
    const devices = await Promise.all([device(), device(), device()]);
    const tabs = await Promise.all([0, 0, 1, 1, 2].map((index) => tabOn(devices[index])));
    const exports = [VERSION_1];
    const authors = new Map(textsIn(VERSION_1).map((text) => [text, undefined]));
    const [removed, restored] = [new Set(), new Set()];

    for (let step = 0; step < 80; step++) {
      // Clocks disagree by up to a year.
      vi.setSystemTime(Date.UTC(2026, 0, 1 + random.below(365)));
      const board = random.pick(tabs);
      const before = textsIn(board.record());
      const action = random.pick([
        'edit',
        'edit',
        'edit',
        'edit',
        'undo',
        'redo',
        'rename',
        'sync',
        'export',
        'import',
      ]);
      if (action === 'edit') edit(board, random, `<${step}>`);
      if (action === 'undo' || action === 'redo') board[action]();
      const after = textsIn(board.record());
      for (const text of after.filter((each) => !before.includes(each)))
        if (authors.has(text)) restored.add(text);
        else authors.set(text, board);
      for (const text of before.filter((each) => !after.includes(each))) {
        // Another's text goes by an undo or a redo only if this tab had removed it before.
        if (action !== 'edit' && authors.get(text) !== board) expect(restored).toContain(text);
        removed.add(text);
      }
      if (action === 'rename') unwrap(await board.save(`Title ${step}`));
      if (action === 'sync') await board.sync();
      if (action === 'export') exports.push(JSON.parse(JSON.stringify(await storedIn(random.pick(devices)))));
      if (action === 'import') unwrap(await random.pick(devices).take(random.pick(exports)));
    }

    for (const board of tabs) await board.sync();
    const copies = [...(await Promise.all(devices.map(storedIn))), ...exports];
    for (const studies of devices) {
      const order = copies
        .map((copy) => ({ copy, place: random.fraction() }))
        .sort((a, b) => a.place - b.place);
      for (const { copy } of order) unwrap(await studies.take(copy));
    }
    const [merged, ...others] = await Promise.all(devices.map(storedIn));
    for (const other of others) expect(JSON.stringify(other)).toBe(JSON.stringify(merged));
    for (const copy of copies)
      expect(unwrap(await devices[0].take(copy, (notice) => expect.unreachable(notice)))).toEqual(merged);
    for (const board of tabs) {
      await board.sync();
      expect(shown(board)).toEqual(shown(await tabOn(devices[0])));
    }

    const texts = textsIn(contentOf(merged).tree);
    for (const text of authors.keys()) {
      if (restored.has(text)) continue;
      expect([text, texts.filter((each) => each === text).length]).toEqual([text, removed.has(text) ? 0 : 1]);
    }
  },
);

test.each(seeds(8))(
  'an edited copy wins over every untouched one, and undoes to each (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    const studies = await device();
    const board = await tabOn(studies);
    const [copies, records] = [[], [shown(board)]];
    for (let step = 0; step < 25; step++) {
      copies.push(await storedIn(studies));
      const { tree } = board.snapshot();
      const { recorded } = board.record();
      edit(board, random, `<${step}>`);
      if (board.snapshot().tree !== tree || board.record().recorded !== recorded) records.push(shown(board));
      await board.sync();
      unwrap(await studies.take(random.pick(copies), (notice) => expect.unreachable(notice)));
      expect(shown(await tabOn(studies))).toEqual(records.at(-1));
    }
    for (const record of records.toReversed().slice(1)) {
      board.undo();
      expect(shown(board)).toEqual(record);
    }
    expect(treeAt(board.snapshot().tree, [37, 43])).toMatchObject({
      name: 'Perpendicular',
      properties: { XY: ['kept'] },
    });
    for (const record of records.slice(1)) {
      board.redo();
      expect(shown(board)).toEqual(record);
    }
  },
);
