import { expect, test } from 'vitest';
import { objectsOf, parlour, scratch, start } from './parlour.ts';

test('an event runs from commands, with computers, a script, a real board and a watcher', async () => {
  const { url } = JSON.parse(await start(['serve', '--port', '0', '--json']).until('\n'));
  const home = scratch();
  const event = (...words) => parlour(['event', ...words], { home });
  const flags = [
    '--server',
    url,
    '--title',
    'Club',
    '--pairing',
    'round-robin',
    '--pause',
    '0',
    '--total',
    '5',
  ];
  const [{ link }] = objectsOf(await event('new', 'sticks', ...flags, '--json'));
  expect(link).toMatch(/#\/event\/[-\w]{9}$/);

  const ann = start(['join', link, '--name', 'Ann', '--level', 'perfect'], { home });
  const bob = start(['join', link, '--name', 'Bob'], { home });
  const watcher = start(['watch', link]);
  bob.send('resign', 'yes');
  await Promise.all([ann, bob, watcher].map((each) => each.until('Round robin')));
  expect(await parlour(['event', 'start', link])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/organiser/),
  });
  expect(await event('add', link, 'Cy Lee', 'ann')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/taken/),
  });
  await event('add', link, 'Cy Lee');

  let boards = objectsOf(await event('start', link, '--json'));
  expect(boards.map(({ round, board, players }) => [round, board, players.length])).toEqual([
    [1, 1, 2],
    [1, 2, 1],
  ]);
  for (let round = 1; round <= 3; round++) {
    await watcher.until(`Round ${round}\n`);
    boards = objectsOf(await event('pairings', link, '--round', String(round), '--json'));
    if (boards[0].players.includes('Cy Lee'))
      expect((await event('result', link, '1', 'draw')).status).toBe(0);
  }
  const endings = await Promise.all(
    [ann, bob, watcher].map(async ({ ended }) =>
      (await ended).lines.filter((line) => line.startsWith('Result:')),
    ),
  );
  expect(endings).toEqual([
    ['Result: You take place 1 of 3, with 2.5 points.'],
    ['Result: You take place 3 of 3, with 1.5 points.'],
    ['Result: Ann wins.'],
  ]);
  expect(objectsOf(await parlour(['event', 'standings', link, '--json']))[1]).toEqual({
    rank: 2,
    name: 'Cy Lee',
    points: 2,
    tiebreak: 6,
  });
  expect((await event('export', link, '--to', 'csv')).lines[1]).toMatch(/^1,Ann,2.5,6,/);
});
