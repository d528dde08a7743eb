import { createRandom, unwrap } from '@parlour/engine';
import type { Bot, Game, Random, Seat, Shape, Verdict } from '@parlour/engine';

/** How hard a {@link searchBot} thinks. */
export interface SearchBotOptions {
  /** How many games it plays out for each move. The default is 2,000. */
  readonly playouts?: number;
}

/** A move, with what came of it. The tree holds no states, as each playout draws the secrets and the chance afresh. */
interface Node {
  visits: number;
  /** How often the move could have been chosen. With secrets, that is not every time that its parent was. */
  chances: number;
  /** The sum of the results, for the seat that made the move. */
  reward: number;
  readonly children: Map<string, Node>;
}

const REWARDS: Readonly<Record<Verdict, number>> = { win: 1, draw: 0.5, loss: 0 };
const EXPLORATION = 0.8;
/** A playout that lasts longer counts as a draw. */
const LONGEST_PLAYOUT = 2000;
/** How long it works before it lets a cancel be heard. */
const SLICE_MS = 20;
/** With a clock, it spends at most this share of its time on one move. */
const BUDGET_SHARE = 0.05;

function newNode(): Node {
  return { visits: 0, chances: 0, reward: 0, children: new Map() };
}

/** Picks an untried move if there is one, and otherwise the most promising by UCB1. */
function choose<T extends Shape>(
  game: Game<T>,
  parent: Node,
  moves: readonly T['move'][],
  random: Random,
): { move: T['move']; node: Node } {
  const options = moves.map((move) => {
    const node = parent.children.get(game.format(move)) ?? newNode();
    parent.children.set(game.format(move), node);
    node.chances += 1;
    return { move, node };
  });
  const untried = options.filter(({ node }) => node.visits === 0);
  if (untried.length > 0) return random.pick(untried);
  const promise = ({ reward, visits, chances }: Node): number =>
    reward / visits + EXPLORATION * Math.sqrt(Math.log(chances) / visits);
  return options.reduce((best, option) => (promise(option.node) > promise(best.node) ? option : best));
}

/** Plays down the tree until it grows by one move, then at random to the end, and credits each move in the tree. */
function playOut<T extends Shape>(game: Game<T>, root: Node, start: T['state'], random: Random): void {
  const path: { readonly node: Node; readonly seat: Seat }[] = [];
  let parent: Node | undefined = root;
  let state = start;
  let status = game.status(state);
  for (let length = 0; !status.over && length < LONGEST_PLAYOUT; length++) {
    const moves = game.moves(game.view(state, status.turn));
    const chosen: { move: T['move']; node: Node } | undefined = parent && choose(game, parent, moves, random);
    if (chosen) path.push({ node: chosen.node, seat: status.turn });
    parent = chosen?.node.visits ? chosen.node : undefined;
    state = unwrap(game.play(state, chosen ? chosen.move : random.pick(moves), random));
    status = game.status(state);
  }
  for (const { node, seat } of path) {
    node.visits += 1;
    node.reward += REWARDS[(status.over && status.verdicts[seat]) || 'draw'];
  }
}

/**
 * An opponent for any game that has `sample`, by Monte Carlo tree search. It imagines secrets from its own view, so it
 * cannot peek. With no clock, the same prompt always gives the same move. It throws if the game has no `sample`.
 */
export function searchBot<T extends Shape>(
  game: Game<T>,
  { playouts = 2000 }: SearchBotOptions = {},
): Bot<T> {
  if (!game.sample) throw new TypeError(`${game.title} needs a sample function to be searched.`);
  if (!Number.isInteger(playouts) || playouts < 1)
    throw new RangeError(`The option playouts must be a whole number above 0, not ${playouts}.`);

  return async ({ view, seed, budgetMs = Infinity }, signal) => {
    signal?.throwIfAborted();
    const moves = game.moves(view);
    const random = createRandom(seed);
    const root = newNode();
    const deadline = performance.now() + budgetMs * BUDGET_SHARE;
    let sliceEnd = performance.now() + SLICE_MS;
    for (let played = 0; moves.length > 1 && played < playouts; played++) {
      playOut(game, root, game.sample?.(view, random), random);
      const now = performance.now();
      if (now > deadline) break;
      if (now < sliceEnd) continue;
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const visitsOf = (move: T['move']): number => root.children.get(game.format(move))?.visits ?? 0;
    return moves.reduce((best, move) => (visitsOf(move) > visitsOf(best) ? move : best));
  };
}
