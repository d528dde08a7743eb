import { expect, test } from 'vitest';
import { games, Match, ok, unwrap } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

const race = {
  ...games.dice,
  id: 'race',
  title: 'Race',
  seats: ['Red', 'Green', 'Blue'],
  start: () => [],
  status: (rolls) =>
    rolls.length < 3
      ? { over: false, turn: rolls.length }
      : { over: true, verdicts: ['loss', 'win', 'loss'] },
  play: (rolls, _, random) => ok([...rolls, random.below(6)]),
  moves: () => ['roll'],
  events: () => [],
  instruct: () => 'Roll.',
  describeScore: undefined,
};
const saves = S.savesFor([race, games.sticks]);

test('a game of three from outside is stored, coded, exported, described and counted', async () => {
  const library = new saves.Library(S.memoryStore());
  const save = saves.createSave(Match.start(race), [T.computer(), T.person(), T.computer()]);
  const { session } = unwrap(library.play(save, { bots: () => () => 'roll' }));
  await session.settled();
  unwrap(session.play('roll'));
  await session.settled();

  const elsewhere = new saves.Library(S.memoryStore());
  await elsewhere.import((await library.export()).text);
  const [stored] = (await elsewhere.list()).saves;
  expect(unwrap(saves.openSave(unwrap(saves.decodeGame(unwrap(saves.encodeGame(stored)))))).view()).toEqual(
    session.match.view(),
  );
  expect(saves.describeSave(stored)).toMatchObject({ title: 'Race', result: 'You win' });
  expect(saves.statistics([stored])).toMatchObject([{ game: 'race', wins: 1 }]);
});

test("Parlour's own functions name the way to save another game, and do not read one", () => {
  const people = ['A', 'B', 'C'].map(T.person);
  expect(() => S.createSave(Match.start(race), people)).toThrow('savesFor');
  expect(S.parseSave(S.formatSave(saves.createSave(Match.start(race), people))).error.message).toContain(
    '"race"',
  );
  expect(() => S.savesFor([race, race])).toThrow('an id of its own');
});
