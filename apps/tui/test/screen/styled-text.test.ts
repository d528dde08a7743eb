import * as library from '@alcalzone/ansi-tokenize';
import { createRandom } from '@parlour/engine';
import { expect, test } from 'vitest';
import * as ours from '../../src/terminal/styled-text.ts';

const STYLES = ['1', '2', '22', '31', '39', '38;2;1;2;3', '48;5;17', '49', '1;4', '53', '55', '0'];
const PIECES = [...STYLES.map((style) => `\x1b[${style}m`), 'text', ' ', '─●', '名前', 'e\u0301', '👩‍👩‍👧', '♠'];

test('any styled line is read and written as the library does it', () => {
  const random = createRandom(1);
  for (let count = 0; count < 300; count++) {
    const line = Array.from({ length: random.below(12) }, () => random.pick(PIECES)).join('');
    const characters = library.styledCharsFromTokens(library.tokenize(line));
    const read = () => ours.styledCharsFromTokens(ours.tokenize(line));
    expect(ours.styledCharsToString(read()), line).toBe(library.styledCharsToString(characters));
    expect(read(), line).toEqual(characters);
  }
});
