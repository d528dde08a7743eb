import { expect, test } from 'vitest';
import { recordOfSave } from '../../src/games/othello/records/match.ts';
import { games, Match, unwrap } from '../../src/index.ts';
import * as S from '../support/saves.ts';
import * as T from '../support/table.ts';

test('an agreed draw is a result in a save, a code, a record and the statistics', () => {
  const match = unwrap(T.othelloAfter('f5').agreeDraw());
  const save = S.createSave(match, ['Ann', 'Bob'].map(T.person));
  const outcome = { verdicts: ['draw', 'draw'], agreed: true };
  expect(unwrap(S.openSave(unwrap(S.parseSave(JSON.stringify(save))))).status).toEqual({
    over: true,
    ...outcome,
  });
  expect(unwrap(S.decodeGame(unwrap(S.encodeGame(save)))).outcome).toEqual(outcome);
  expect(unwrap(recordOfSave(save)).recorded).toEqual({ winner: 'draw' });
  expect(S.describeSave(save).result).toBe('Draw by agreement');
  expect(S.rivalries([save])).toMatchObject([{ wins: [0, 0], draws: 1 }]);
  expect(match.agreeDraw().error.code).toBe('game-over');
  expect(Match.start(games.sticks).agreeDraw().error.code).toBe('no-draws');
});
