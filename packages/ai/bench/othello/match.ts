// Plays `master` against another engine, giving it no more thinking time than the engine takes.
import { parseArgs } from 'node:util';
import { othello, tournamentScore } from '@parlour/engine/othello';
import * as ours from '../../src/games/othello/index.ts';
import { runArena } from '../../src/index.ts';
import { loadBuild } from './builds.ts';
import { useCpuClock } from './cpu-clock.ts';
import { OPENINGS } from './openings.ts';
import { buildPeer, gtpPeer, nboardPeer, startProgram, type Peer } from './peers.ts';
import { describeScore, exitWithUsage } from './report.ts';

const WARM_UP_GAMES = 2;
/** A little under 1, so that the last games cannot tip our total over the peer's. */
const SHARE = 0.98;

const { values } = parseArgs({
  options: {
    peer: { type: 'string' },
    'nboard-depth': { type: 'string' },
    build: { type: 'string' },
    book: { type: 'boolean', default: false },
    clock: { type: 'string', default: '500' },
    cpu: { type: 'boolean', default: false },
    games: { type: 'string', default: '200' },
  },
});

async function choosePeer(): Promise<Peer> {
  if (values.build !== undefined) return buildPeer(await loadBuild(values.build), Number(values.clock));
  if (values.book && values.peer === undefined) return buildPeer(ours, Number(values.clock));
  const usage =
    'bench:othello-match (--peer COMMAND [--nboard-depth N] | --build DIST [--clock MS]) [--book] [--cpu] [--games N]';
  const program = startProgram(values.peer ?? exitWithUsage(usage), values.cpu);
  const depth = values['nboard-depth'];
  return depth === undefined ? gtpPeer(program) : nboardPeer(program, Number(depth));
}

if (values.cpu) useCpuClock();
const peer = await choosePeer();
const master = { ...buildPeer(ours, 200, values.book), clockMs: 200 };

// These games are not counted. They warm up both engines, and show how long the peer takes.
await runArena(othello, [master, peer], { games: WARM_UP_GAMES, seed: 0 });
const warmUpMs = peer.thinkingMs();
const peerMs = (): number => peer.thinkingMs() - warmUpMs;
master.clockMs = warmUpMs / WARM_UP_GAMES;

let lead = 0;
const result = await runArena(othello, [master, peer], {
  games: Number(values.games),
  seed: 1,
  openings: values.book ? undefined : OPENINGS,
  onGame({ forfeit, match, seat }, tally) {
    if (forfeit) throw new Error(`Game ${tally.games} was forfeited: ${forfeit}`);
    const { black, white } = tournamentScore(match.view().position);
    lead += seat === 0 ? black - white : white - black;
    // Our clock is a share of the peer's mean so far, and evens out what we have taken above or below that share.
    const mean = (SHARE * peerMs()) / tally.games;
    const saved = SHARE * peerMs() - tally.thinkingMs[0];
    master.clockMs = mean + Math.max(-mean / 2, Math.min(mean / 4, saved));
    if (tally.games % 20 === 0) console.error(`${tally.games} games: ${describeScore(tally)}`);
  },
});
peer.close();

const perGame = (ms: number): string => `${(ms / result.games).toFixed(0)} ms`;
console.log(
  `Parlour scored ${describeScore(result)}, and led by ${(lead / result.games).toFixed(1)} discs a game.`,
);
console.log(`Thinking time a game: Parlour ${perGame(result.thinkingMs[0])}, peer ${perGame(peerMs())}.`);
