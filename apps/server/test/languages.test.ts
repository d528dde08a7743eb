import { setTranslator } from '@parlour/engine';
import { LiveRoom } from '@parlour/online';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { GAMES, serve } from './support.ts';

const FRENCH = { '{title} has no seat {seat}.': '{title} n’a pas de place {seat}.', Othello: 'Reversi' };
const translate = (message, values) => FRENCH[message]?.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The server shares this thread, so French is spoken only while the client reads a message. */
class FrenchSocket extends WebSocket {
  emit(type, ...details) {
    if (type === 'message') setTranslator({ locale: 'fr', translate });
    try {
      return super.emit(type, ...details);
    } finally {
      setTranslator(undefined);
    }
  }
}

test.each([
  [WebSocket, 'Othello has no seat 5.'],
  [FrenchSocket, 'Reversi n’a pas de place 5.'],
])("each client words the server's refusal in its own language (%#)", async (Socket, sentence) => {
  const { url } = await serve();
  const room = LiveRoom.open(url, { game: 'othello', seat: 5 }, 'Ann', { games: GAMES, WebSocket: Socket });
  onTestFinished(() => room.close());
  await expect.poll(() => room.snapshot().problem?.message, { timeout: 10_000 }).toBe(sentence);
});
