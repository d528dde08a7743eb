import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/index.ts';
import { gameIds } from '../../src/games/registry.ts';
import * as S from '../support/saves.ts';
import { codeOf, fixture, othelloAfter, person } from '../support/table.ts';

const save = S.createSave(othelloAfter('f5d6'), [person('Ann'), person('Bob')]);
const text = S.formatSave(save);
const changed = (fields) => JSON.stringify({ ...save, ...fields });

// These files were written by the first release. Every later one must open them as they are.
describe('version 1', () => {
  const kept = JSON.parse(fixture('saves-v1/expected.json'));

  test.each(Object.keys(kept))('%s opens to the same game, as a file and as a code', (name) => {
    const stored = unwrap(S.parseSave(fixture(`saves-v1/${name}.json`)));
    const match = unwrap(S.openSave(stored));
    expect(
      JSON.parse(JSON.stringify({ status: match.status, view: match.view('omniscient') })),
    ).toMatchObject(kept[name].game);
    expect(unwrap(S.decodeGame(kept[name].code))).toEqual({ ...stored, revision: 0 });
  });

  test('has a save of every game', () => {
    expect(Object.keys(kept)).toEqual(expect.arrayContaining([...gameIds]));
  });

  test('exports import', async () => {
    const report = unwrap(await new S.Library(S.memoryStore()).import(fixture('saves-v1/export.json')));
    expect(report).toMatchObject({ added: 7, problems: [] });
  });
});

test('a save round-trips, also after an editor adds a byte-order mark and CRLF', () => {
  expect(unwrap(S.parseSave(`\ufeff${JSON.stringify(save, null, 2).replaceAll('\n', '\r\n')}`))).toEqual(
    save,
  );
});

test.each([
  ['', 'empty', /empty/],
  [text.slice(0, 80), 'damaged', /cut off/],
  ['[1]', 'damaged', /not a saved game/],
  ['['.repeat(40_000) + ']'.repeat(40_000), 'damaged', /not a saved game/],
  [' '.repeat(S.MAX_SAVE_LENGTH + 1), 'too-large', /100,000/],
  [changed({ version: 2 }), 'newer-version', /newer version/],
  [changed({ game: 'chess' }), 'unknown-game', /chess/],
  [changed({ id: '../x' }), 'damaged', /"id"/],
  [changed({ seed: -1 }), 'damaged', /"seed"/],
  [changed({ seats: [person()] }), 'damaged', /seats/],
  [changed({ updatedAt: 'yesterday' }), 'damaged', /"updatedAt"/],
])('a bad save is refused with its cause (%#)', (bad, code, cause) => {
  expect(S.parseSave(bad).error).toMatchObject({ code, message: expect.stringMatching(cause) });
});

test('opening checks the moves and the options', () => {
  expect(S.openSave({ ...save, moves: ['f5', 'a1'] }).error.message).toMatch(/move 2, "a1".*flip nothing/);
  expect(codeOf(S.openSave({ ...save, options: { size: 10 } }))).toBe('damaged');
});

test('no value in any field makes reading throw', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(save)), fc.jsonValue(), (field, value) => {
    const parsed = S.parseSave(changed({ [field]: value }));
    const result = parsed.ok ? S.encodeGame(parsed.value) : parsed;
    expect(result.ok ? result.value : result.error.message).toMatch(/\w/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
