import { expect, test } from 'vitest';
import { formatScore, parseScore } from '../src/event/internal.ts';
import { eventLink, isEventLink, parseEventLink } from '../src/links.ts';

const DISCS = { total: 64, coefficient: 6 };

test.each([
  ['40-24', '40-24'],
  [' ２４：４０ ', '24-40'],
  ['40 20', '44-20'],
  ['31–31', '32-32'],
  ['1-0', '64-0'],
  ['Draw', '32-32'],
  ['½-½', '32-32'],
  ['0,5-0,5', '32-32'],
  ['0-0', '0-0'],
  ['40-25', undefined],
  ['40', undefined],
  ['-1-0', undefined],
])('the typed result %j counts as %s', (typed, counted) => {
  const { value } = parseScore(typed, DISCS);
  expect(value && formatScore(value)).toBe(counted);
});

test('a game without scores takes only points, and reads back what it writes', () => {
  expect(parseScore('40-24', undefined).ok).toBe(false);
  for (const text of ['1-0', '0-1', '1/2-1/2'])
    expect(formatScore(parseScore(text, undefined).value)).toBe(text);
});

test("an event's link is found in a message, and one whose key is cut off is refused", () => {
  const address = { server: 'http://192.168.1.20:4173/', code: 'K7QM2XBD', key: 'a'.repeat(32) };
  const link = eventLink(address);
  expect(parseEventLink(`Here it is: ${link}.`).value).toEqual(address);
  expect(parseEventLink(link.slice(0, -1)).error.message).toMatch(/cut off/);
  expect(isEventLink(link.replace('event', 'live'))).toBe(false);
});
