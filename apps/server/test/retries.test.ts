// A client that was told to try again, against a server that is slow to answer on the next connection.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStore } from '@parlour/engine/saves';
import { LiveRoom } from '@parlour/online';
import { LiveEvent } from '@parlour/online/event/internal';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GAMES } from './support.ts';

const RETRY = JSON.stringify({ type: 'refused', code: 'unavailable', message: '', advice: 'retry' });
const slowStore = () => {
  const store = memoryStore();
  return { ...store, read: (id) => sleep(900).then(() => store.read(id)) };
};

test.each([
  ['a room', (address) => LiveRoom.enter(address, { games: GAMES, WebSocket })],
  [
    'a room from a slow disk',
    (address) => LiveRoom.enter(address, { games: GAMES, WebSocket, unsent: slowStore() }),
  ],
  ['an event', (address) => LiveEvent.enter(address, WebSocket)],
])('%s is greeted once on each connection, as a second greeting would end it', async (_, connect) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = connect({ server: `http://127.0.0.1:${server.address().port}/`, code: 'BBBBBBBB' });
  onTestFinished(() => [client, server].forEach((each) => each.close()));

  const [first] = await once(server, 'connection');
  first.send(RETRY);
  first.close();
  const [second] = await once(server, 'connection');
  const heard = [];
  second.on('message', (data) => heard.push(JSON.parse(data).type));
  await once(second, 'message');
  await sleep(700);
  expect(heard.filter((type) => type !== 'ping')).toHaveLength(1);
});
