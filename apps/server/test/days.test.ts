import { unwrap } from '@parlour/engine';
import { daysPerMove } from '@parlour/engine/internal';
import { decodeGame, encodeGame } from '@parlour/engine/saves';
import { saveOfRoom } from '@parlour/online';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onEachStore, usePostgres } from './stores.ts';
import { enter, pair, play, serve } from './support.ts';

usePostgres();

const DAY_MS = 86_400_000;

onEachStore(({ run, dump }, fresh) => {
  test('a later process ends a slow game on time with nobody there, and the game is saved with its clock', async () => {
    const time = unwrap(daysPerMove(3));
    const first = await fresh();
    const { ann, bob, code } = await pair(first, { game: 'sticks', time });
    await play(ann, '1');
    await play(bob, '1');
    for (const each of [ann, bob, first]) await each.close();

    // Other processes served meanwhile, so these days were no outage.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3 * DAY_MS + 60_000, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await run(first.database, `UPDATE parlour_pulse SET alive_at = ${Date.now()}`);
    const later = await serve({ database: first.database });
    await vi.waitFor(async () => expect(await dump(first.database)).toContain('time-up'), 60_000);

    const back = enter(later, code, bob.token);
    await back.until(({ table }) => table);
    const save = saveOfRoom(back);
    expect(save).toMatchObject({ outcome: { timedOut: 0 }, clock: time });
    expect(unwrap(decodeGame(unwrap(encodeGame(save)))).clock).toEqual(save.clock);
  });
});
