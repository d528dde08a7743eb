import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games, unwrap } from '@parlour/engine';
import { LiveRoom } from '@parlour/online';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../src/index.ts';

export const GAMES = [games.sticks, games.battleship, games.othello];
export const TOKEN = 'a'.repeat(32);

export function sqliteFile() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'rooms.sqlite');
}

export async function serve(options = {}) {
  const logged = [];
  const database = options.database ?? sqliteFile();
  const server = await startServer({
    games: GAMES,
    database,
    log: (event) => logged.push(event),
    ...options,
  });
  let stopping;
  const close = () => (stopping ??= server.close());
  onTestFinished(close);
  return {
    ...server,
    url: `${server.url}/`,
    port: Number(new URL(server.url).port),
    database,
    logged,
    close,
  };
}

/** A client whose `heard` is every message that it was sent. */
function client(make) {
  const heard = [];
  class Recording extends WebSocket {
    constructor(url) {
      super(url);
      this.on('message', (data) => heard.push(String(data)));
    }
  }
  const room = make({ games: GAMES, WebSocket: Recording });
  onTestFinished(() => room.close());
  return Object.assign(room, { heard });
}

export const enter = (server, code, token) =>
  client((options) => LiveRoom.enter({ server: server.url, code, token }, options));
export const open = (server, setup) => client((options) => LiveRoom.open(server.url, setup, 'Ann', options));
export const tableOf = (room) => room.snapshot().table;
export const seen = (room) => tableOf(room).snapshot();
export const until = (room, passes) =>
  room.until(({ table, isSending }) => table && !isSending && passes(table.snapshot()));

/** Ann opens a room, and Bob joins it, at another server if one is given. */
export async function pair(server, setup, bobsServer = server) {
  const ann = open(server, setup);
  const { code } = (await ann.until(({ state }) => state)).state;
  const bob = enter(bobsServer, code);
  bob.sit('Bob');
  await Promise.all([ann, bob].map((room) => room.until(({ table }) => table)));
  return { ann, bob, code };
}

/** Plays each move when its turn comes, and waits until it is stored. */
export async function play(room, ...moves) {
  for (const move of moves) {
    await until(room, ({ phase }) => phase === 'turn');
    unwrap(tableOf(room).enter(move));
    await room.until(({ isSending }) => !isSending);
  }
}

/** A bare socket, for saying what no client of ours would. */
export async function socketTo(server, options) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}live`, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  async function next(type) {
    for (;;) {
      const index = messages.findIndex((message) => message.type === type);
      if (index >= 0) return messages.splice(0, index + 1).at(-1);
      await once(socket, 'message');
    }
  }
  const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  return { socket, closed, send, next, ask: (message, type) => (send(message), next(type)) };
}
