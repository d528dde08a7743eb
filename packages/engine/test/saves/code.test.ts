import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games, Match, unwrap } from '../../src/index.ts';
import { gameIds } from '../../src/games/registry.ts';
import { MAX_CODE_LENGTH } from '../../src/saves/code.ts';
import { createSave, decodeGame, encodeGame } from '../../src/saves/index.ts';
import { codeOf, person, playRandomly } from '../support/table.ts';

const save = createSave(playRandomly(Match.start(games.othello, { seed: 2 ** 48 }), 1), [
  person('Annabel'),
  person('Roberto'),
]);
const code = unwrap(encodeGame(save));

test('a full game of Othello takes under 200 letters and digits', () => {
  expect(save.moves.length).toBeGreaterThanOrEqual(60);
  expect(code).toMatch(/^[A-Z][0-9A-Za-z]{1,198}$/);
});

test('any game round-trips, at any move and with any names', () => {
  const name = fc.string({ unit: 'binary', maxLength: 40 });
  const property = fc.property(
    fc.constantFrom(...gameIds),
    fc.maxSafeNat(),
    fc.nat(220),
    name,
    fc.boolean(),
    (id, seed, limit, text, resign) => {
      const played = playRandomly(Match.start(games[id], { seed }), seed, limit);
      const match = resign && !played.status.over ? unwrap(played.resign(0)) : played;
      const original = createSave(
        match,
        games[id].seats.map(() => person(text)),
        'retry',
      );
      expect(unwrap(decodeGame(unwrap(encodeGame(original))))).toEqual(original);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 80 });
});

test.each([
  ['a link', `https://example.org/games/#/open/${code}`],
  ['wrapped and quoted', `> ${code.replace(/.{40}/g, '$&\r\n> ')}`],
  ['quoted-printable', code.replace(/.{30}/g, '$&=\r\n')],
  ['a link with escaped breaks', `<https://example.org/#${code.replace(/.{50}/g, '$&%0D%0A')}>`],
  ['inside a message', `Hi! Our PLR game:\u00a0${code}.\n\n-- \nSent from my phone`],
  ['with invisible breaks', code.replace(/.{20}/g, '$&\u200b\u00ad')],
  ['full-width characters', code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))],
])('a code opens as %s', (_, text) => {
  expect(unwrap(decodeGame(text))).toEqual(save);
});

test('every wrong, missing or swapped character is refused', () => {
  for (let at = 0; at < code.length - 1; at++) {
    const [head, one, two, tail] = [code.slice(0, at), code[at], code[at + 1], code.slice(at + 2)];
    const typos = [head + (one === 'x' ? 'y' : 'x') + two + tail, head + two + tail, head + two + one + tail];
    expect(typos.filter((typo) => typo !== code && decodeGame(typo).ok)).toEqual([]);
  }
});

test.each([
  ['hello', 'no-code'],
  [code.slice(0, 50), 'damaged'],
  [code.padEnd(MAX_CODE_LENGTH + 1), 'too-large'],
])('other text is refused with its cause', (text, cause) => expect(codeOf(decodeGame(text))).toBe(cause));
