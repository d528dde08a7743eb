// boardgame.io, playing Othello by our rules. Run as a script with a port, this is its server.
import { createRequire } from 'node:module';
import { unwrap } from '@parlour/engine';
import { mustPass, othello, playMove, START, type OthelloView, type Position } from '@parlour/engine/othello';
import type { Game } from 'boardgame.io';
import type * as ClientModule from 'boardgame.io/client' with { 'resolution-mode': 'require' };
import type * as MultiplayerModule from 'boardgame.io/multiplayer' with { 'resolution-mode': 'require' };
import type * as ServerModule from 'boardgame.io/server' with { 'resolution-mode': 'require' };
import { reportToParent } from './support.ts';

// Its entry points are folders, which only `require` can resolve.
const require = createRequire(import.meta.url);
const VIEW: OthelloView = { options: { start: '' }, start: START, history: [], position: START };

const game: Game<Position> = {
  name: 'othello',
  setup: () => START,
  turn: { minMoves: 1, maxMoves: 1, order: { first: () => 0, next: ({ G }) => Number(G.turn === 'white') } },
  moves: {
    place({ G }, name: string) {
      const after = playMove(G, unwrap(othello.parse(name, VIEW)));
      return after ? (mustPass(after) && playMove(after, 'pass')) || after : 'INVALID_MOVE';
    },
  },
};

/** Seats two of its clients. The returned function makes a move, and resolves once the opponent has it. */
export async function peerTable(
  port: number,
  matchID: string,
): Promise<(seat: number, move: string) => Promise<unknown>> {
  const { Client } = require('boardgame.io/client') as typeof ClientModule;
  const { SocketIO } = require('boardgame.io/multiplayer') as typeof MultiplayerModule;
  const socketOpts = { transports: ['websocket'], forceNew: true };
  const clients = ['0', '1'].map((playerID) =>
    Client({
      game,
      matchID,
      playerID,
      debug: false,
      multiplayer: SocketIO({ server: `127.0.0.1:${port}`, socketOpts }),
    }),
  );
  // A client shows its own move at once, but only the server's answer begins the next turn.
  const reach = (seat: number, moves: number): Promise<void> =>
    new Promise((resolve) => {
      const stop = clients[seat]?.subscribe((state) => {
        if (!state || state.ctx.turn <= moves) return;
        resolve();
        queueMicrotask(() => stop?.());
      });
    });
  for (const [seat, client] of clients.entries()) {
    client.start();
    await reach(seat, 0);
  }
  let made = 0;
  return async (seat, move) => {
    await reach(seat, made);
    clients[seat]?.moves.place?.(move);
    return reach(1 - seat, ++made);
  };
}

if (process.send) {
  const { Server } = require('boardgame.io/server') as typeof ServerModule;
  const server = Server({ games: [game], origins: false });
  // Its `run` cannot be told an address, and a benchmark listens on loopback only.
  const listen = server.app.listen.bind(server.app) as (
    port: number,
    host: string,
    ready: () => void,
  ) => unknown;
  Object.assign(server.app, {
    listen: (port: number, ready: () => void) => listen(port, '127.0.0.1', ready),
  });
  void server.run(Number(process.argv[2])).then(reportToParent);
}
