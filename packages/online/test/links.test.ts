import { expect, test } from 'vitest';
import { parseRoomLink } from '../src/links.ts';

const LINK = 'http://host.example/#/live/K7QM-2XBD';
const TOKEN = '0123456789abcdef'.repeat(2);

test('a seat link that is cut anywhere in its token is refused, and not taken for an invitation', () => {
  for (let length = '?seat'.length; length < `?seat=${TOKEN}`.length; length++)
    expect(parseRoomLink(LINK + `?seat=${TOKEN}`.slice(0, length)).error.code).toBe('bad-token');
});

test.each([`(${LINK}?seat=${TOKEN}).`, `${LINK}?from=chat&seat=${TOKEN.toUpperCase()} go on`])(
  '%s opens',
  (text) => {
    expect(parseRoomLink(text).value).toEqual({
      server: 'http://host.example/',
      code: 'K7QM2XBD',
      token: TOKEN,
    });
  },
);
