// Stored games of Othello that are opened at a pass, against the real computer. Both apps draw these snapshots.
import { createBot } from '@parlour/ai';
import { Match, unwrap } from '@parlour/engine';
import { countDiscs, moveName } from '@parlour/engine/othello';
import { memoryStore, savesFor } from '@parlour/engine/saves';
import { expect, onTestFinished, test } from 'vitest';
import { othello, PERSON } from './support.ts';

const { createSave, Library } = savesFor([othello]);
const PASS8 = 'f5f6d3g5h5h4f7h6';
const FRIENDS = ['Ann', 'Ben'].map((name) => ({ ...PERSON, name }));
const computer = (level) => ({ kind: 'computer', level });

function resume(transcript, players, options = {}) {
  const play = (match, move) => unwrap(match.playForced().enter(move));
  const match = (transcript.match(/../g) ?? []).reduce(play, Match.start(othello, { seed: 1, options }));
  const library = new Library(memoryStore());
  const bots = (level) => createBot('othello', level);
  const { session, autosave } = unwrap(library.play(createSave(match, players), { bots }));
  onTestFinished(() => session.close());
  const stored = () => autosave.flush().then(async () => (await library.list()).saves);
  const myTurn = () =>
    new Promise((resolve) => {
      const look = (snapshot) => snapshot.phase === 'turn' && resolve(snapshot);
      session.subscribe(look);
      look(session.snapshot());
    });
  return { table: session, stored, myTurn };
}

const discsOf = ({ view }) => Object.values(countDiscs(view.position));

test('the computer moves again unprompted after the person passes', async () => {
  const { log, message } = await resume(PASS8, [PERSON, computer('easy')]).myTurn();
  expect(log.slice(8).flatMap(({ sentences }) => sentences)).toEqual([
    expect.stringContaining('Black passes'),
    expect.stringMatching(/^White plays [a-h][1-8]/),
  ]);
  expect(message).toBe('Place a black disc.');
});

test('the computer passes when it must', async () => {
  const { table, myTurn } = resume(PASS8.slice(0, -2), [computer('master'), PERSON]);
  unwrap(table.enter('h6'));
  const snapshot = await myTurn();
  expect(snapshot.news.at(-1)).toContain('Black passes');
  expect([discsOf(snapshot), snapshot.message]).toEqual([[8, 4], 'Place a white disc.']);
});

test("undo takes back the person's move, however many the computer has made since", async () => {
  const threePasses = 'f5f6d3g5g7f7e7h8h7f8h5h6d8h4c3';
  const { table, stored } = resume(threePasses, [PERSON, computer('easy')]);
  unwrap(table.undo());
  expect(table.snapshot().log.at(-1).sentences[0]).toContain('White plays f8');
  expect(table.snapshot().message).toBe('Place a black disc.');
  expect((await stored()).map(({ moves }) => moves.join(''))).toEqual([threePasses.slice(0, 20)]);
});

test('a set-up position with no move for Black is a pass, not an end', () => {
  const start = '-------------------X-------XX--O---XXXOO-----X-O-----X---------- X';
  const snapshot = resume('', FRIENDS, { start }).table.snapshot();
  expect([discsOf(snapshot), snapshot.message]).toEqual([[8, 4], 'Ben: Place a white disc.']);
});

test('that pass is told, and no flip wraps round', () => {
  const { news, moves } = resume('', FRIENDS, { start: `------XO${'-'.repeat(56)} X` }).table.snapshot();
  expect([news, moves.map(moveName)]).toEqual([[expect.stringContaining('Black passes')], ['f1']]);
});

test('a game that ends early gives the tournament score too', () => {
  const { message } = resume('f5f4c3e6f7g6g4e8g8g5h5', FRIENDS).table.snapshot();
  expect(message).toContain('Black 14-1 White, 63-1 by tournament rules');
});
