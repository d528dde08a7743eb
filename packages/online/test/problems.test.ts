import { refuse, setTranslator } from '@parlour/engine';
import { afterEach, expect, test } from 'vitest';
import { problemToSend, wordProblem } from '../src/problems.ts';
import { checkServerMessage } from '../src/protocol.ts';

const FRENCH = {
  'The game is over.': 'La partie est terminée.',
  '{title} has no seat {seat}.': '{title} n’a pas de place {seat}.',
  Battleship: 'Bataille navale',
};

/** A problem that was made in English, as a French reader's client words it. */
function received(problem) {
  const sent = JSON.stringify({ type: 'refused', advice: 'drop', ...problemToSend(problem) });
  setTranslator({
    locale: 'fr',
    translate: (message, values) => FRENCH[message]?.replace(/\{(\w+)\}/g, (_, name) => values[name]),
  });
  return wordProblem(checkServerMessage(JSON.parse(sent)).value);
}

afterEach(() => setTranslator(undefined));

test("a server's refusal is worded in the reader's language, with the game's own words", () => {
  const { error } = refuse('no-such-seat', '{title} has no seat {seat}.', { title: 'Battleship', seat: 3 });
  expect(problemToSend(error).message).toBe('Battleship has no seat 3.');
  expect(received(error)).toBe('Bataille navale n’a pas de place 3.');
});

test("an older server's bare sentence is translated if it is known", () => {
  expect(received({ code: 'game-over', message: 'The game is over.' })).toBe('La partie est terminée.');
});

test('a refusal that the catalogue lacks stays in English', () => {
  expect(received(refuse('new', 'Wait {count} turns.', { count: 2 }).error)).toBe('Wait 2 turns.');
});
