// Usage: search-bot [GAMES]. Our `searchBot` against boardgame.io's `MCTSBot` at Connect Four, on the same rules.
import { createRequire } from 'node:module';
import { createRandom, playMatch, unwrap, type Bot, type Game } from '@parlour/engine';
import type { Game as PeerGame } from 'boardgame.io';
import type * as PeerAi from 'boardgame.io/ai' with { 'resolution-mode': 'require' };
import type * as PeerInternals from 'boardgame.io/internal' with { 'resolution-mode': 'require' };
import { connectFour, type Board } from '../../../examples/connect-four/rules.ts';
import { searchBot } from '../src/index.ts';

type ConnectFour = typeof connectFour extends Game<infer T> ? T : never;

const GAMES = Number(process.argv[2] ?? 100);
const PEER_ITERATIONS = 100;

process.env.NODE_ENV = 'production';
// Its entry points are folders, which only `require` can resolve.
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai') as typeof PeerAi;
const { InitializeGame } = require('boardgame.io/internal') as typeof PeerInternals;

const peer: Bot<ConnectFour> = async ({ view, seed }) => {
  const game: PeerGame<Board> = {
    setup: () => view,
    turn: { minMoves: 1, maxMoves: 1, order: { first: () => view.turn, next: ({ G }) => G.turn } },
    moves: { drop: ({ G }, column: number) => unwrap(connectFour.play(G, column, createRandom(0))) },
    endIf({ G }) {
      const status = connectFour.status(G);
      if (!status.over) return undefined;
      return status.verdicts.includes('win')
        ? { winner: String(status.verdicts.indexOf('win')) }
        : { draw: true };
    },
  };
  const enumerate = (board: Board): { move: string; args: number[] }[] =>
    connectFour.moves(board).map((column) => ({ move: 'drop', args: [column] }));
  const bot = new MCTSBot({ game, enumerate, seed, iterations: PEER_ITERATIONS, playoutDepth: 42 });
  const { action } = await bot.play(InitializeGame({ game, numPlayers: 2 }), String(view.turn));
  return (action.payload.args as [number])[0];
};

const spent = { ours: { ms: 0, moves: 0, playouts: 0 }, theirs: { ms: 0, moves: 0, playouts: 0 } };
function timed(bot: Bot<ConnectFour>, account: typeof spent.ours, playouts: number): Bot<ConnectFour> {
  return async (prompt) => {
    const before = process.cpuUsage();
    const move = await bot(prompt);
    const { user, system } = process.cpuUsage(before);
    Object.assign(account, {
      ms: account.ms + (user + system) / 1000,
      moves: account.moves + 1,
      playouts: account.playouts + playouts,
    });
    return move;
  };
}

let [points, playouts] = [0, PEER_ITERATIONS];
for (let seed = 0; seed < GAMES; seed++) {
  const bots = [
    timed(searchBot(connectFour, { playouts }), spent.ours, playouts),
    timed(peer, spent.theirs, PEER_ITERATIONS),
  ];
  const { verdicts } = await playMatch(connectFour, seed % 2 === 0 ? bots : bots.reverse(), { seed });
  points += { win: 1, draw: 0.5, loss: 0 }[verdicts[seed % 2] ?? 'loss'];
  // The next game gets as many playouts as fit in the time that the peer has taken for a move, less a margin.
  playouts = Math.floor((0.9 * (spent.theirs.ms / spent.theirs.moves) * spent.ours.playouts) / spent.ours.ms);
}
const perMove = ({ ms, moves }: typeof spent.ours): string => (ms / moves).toFixed(0);
console.log(`searchBot scored ${((100 * points) / GAMES).toFixed(1)}% in ${GAMES} games.`);
console.log(
  `CPU for a move: ${perMove(spent.ours)} ms for about ${playouts} playouts, against ${perMove(spent.theirs)} ms for ${PEER_ITERATIONS}.`,
);
