import { games, Match, unwrap } from '@parlour/engine';
import { memoryStore, savesFor } from '@parlour/engine/saves';
import { expect, test } from 'vitest';
import { rematchIsLive, Sharing } from '../src/sharing.ts';

const { createSave, decodeGame, Library } = savesFor(Object.values(games));
const FRIENDS = ['Ann', 'Bob'].map((name) => ({ kind: 'person', name }));

function sitDown(game, fields = {}) {
  const save = { ...createSave(Match.start(game), FRIENDS), ...fields };
  const library = new Library(memoryStore());
  const open = unwrap(library.play(save));
  return { ...open, library, sharing: new Sharing(open) };
}
const actionsOf = (sharing) => sharing.offer().choices.map(({ action }) => action);

test('a game with secrets leads to a live game, and no seat or secret leaves by a friend’s code', () => {
  const { sharing, session } = sitDown(games.battleship);
  expect(actionsOf(sharing)).toEqual(['live', 'own-device']);
  expect(sharing.send(1).error.code).toBe('has-secrets');
  expect(session.snapshot()).toMatchObject({ held: [0, 1], phase: 'hand-over' });
  expect(unwrap(decodeGame(unwrap(sharing.send('own-device')).code)).held).toBeUndefined();
});

test('a game with secrets that is already split can be finished, and its rematch is live', () => {
  const { sharing, autosave } = sitDown(games.battleship, { held: [0] });
  expect(actionsOf(sharing)).toEqual([1, 'own-device']);
  expect(unwrap(decodeGame(unwrap(sharing.send(1)).code)).held).toEqual([1]);
  expect(rematchIsLive(games.battleship, autosave.snapshot().save)).toBe(true);
});

test('a seat that is given away by mistake can be taken back, until the next move', async () => {
  const { sharing, session, library } = sitDown(games.sticks);
  const storedHeld = async () => (await library.list()).saves[0].held;
  sharing.send(0);
  expect(await storedHeld()).toEqual([1]);
  sharing.takeBack();
  expect(await storedHeld()).toBeUndefined();

  sharing.send(1);
  unwrap(session.play(1));
  expect(sharing.snapshot()).toMatchObject({ canTakeBack: false, waiting: [1] });
  sharing.takeBack();
  expect(await storedHeld()).toEqual([0]);
});

test('undo asks first only when a friend may have the move', () => {
  const { sharing, session } = sitDown(games.sticks);
  session.play(1);
  expect(sharing.snapshot().undoQuestion).toBeUndefined();
  sharing.send(1);
  expect(sharing.snapshot().undoQuestion).toBeDefined();
});

test('the device where a game ends owes its result until the code is shown, and the other owes nothing', () => {
  const { sharing, session, autosave } = sitDown(games.sticks, { held: [0] });
  session.resign();
  sharing.send('own-device');
  expect(sharing.snapshot().owesResult).toBe(true);
  sharing.send(1);
  expect(sharing.snapshot().owesResult).toBe(false);
  const { outcome } = autosave.snapshot().save;
  expect(sitDown(games.sticks, { held: [1], outcome }).sharing.snapshot().owesResult).toBe(false);
});
