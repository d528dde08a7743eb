import { Worker } from 'node:worker_threads';
import { Computer } from '@parlour/ai';
import { playMatch, randomBot, unwrap } from '@parlour/engine';
import { checkGame } from '@parlour/engine/conformance';
import { savesFor } from '@parlour/engine/saves';
import { LiveRoom } from '@parlour/online';
import { startServer } from '@parlour/server';
import { WebSocket } from 'ws';
import { connectFour } from './rules.js';

console.log('Broken laws:', checkGame(connectFour).length);

// An opponent, which thinks in a worker.
const computer = new Computer((onMessage, onError) =>
  new Worker(new URL('worker.js', import.meta.url)).on('message', onMessage).on('error', onError),
);
const { match } = await playMatch(
  connectFour,
  [randomBot(connectFour), computer.bot(connectFour, 'strong')],
  { seed: 1 },
);
computer.close();

// A save, there and back as a game code.
const { createSave, encodeGame, decodeGame, describeSave } = savesFor([connectFour]);
const save = createSave(match, [
  { kind: 'person', name: '' },
  { kind: 'computer', level: 'strong' },
]);
console.log('Against the computer:', describeSave(unwrap(decodeGame(unwrap(encodeGame(save))))).result);

// A live game.
const games = [connectFour];
const server = await startServer({ games, database: 'rooms.sqlite' });
const ann = LiveRoom.open(server.url, { game: connectFour.id }, 'Ann', { games, WebSocket });
const { state } = await ann.until((now) => now.state !== undefined);
const bob = LiveRoom.enter({ server: server.url, code: state?.code ?? '' }, { games, WebSocket });
bob.sit('Bob');

for (const [turn, column] of ['4', '5', '4', '5', '4', '5', '4'].entries()) {
  const { table } = await (turn % 2 === 0 ? ann : bob).until((now) => now.table?.snapshot().phase === 'turn');
  table?.enter(column);
}
const { table } = await ann.until((now) => now.table?.snapshot().phase === 'over');
console.log('Live:', table?.snapshot().message);
ann.close();
bob.close();
await server.close();
