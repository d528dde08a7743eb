import { sha256 } from '@noble/hashes/sha2.js';
import type { Game, Outcome, Seat, Shape, Status, Viewer } from '../core/game.ts';
import { resolveOptions } from '../core/options.ts';
import { t } from '../core/message.ts';
import { createRandom, deriveSeed, freshSeed } from '../core/random.ts';
import { ok, refuse, unwrap, type Result } from '../core/result.ts';
import { seatsOf } from '../core/seats.ts';
import type { Prompt } from './bot.ts';

/** How a match begins. With neither field it is a fresh game under classic rules. */
export interface MatchSetup<T extends Shape = Shape> {
  readonly options?: Partial<T['options']>;
  readonly seed?: number;
}

/** The codes with which a match refuses a move. */
export type MoveRefusal<T extends Shape = Shape> = T['refusal'] | 'game-over';

interface Step<T extends Shape> {
  readonly from: Match<T>;
  readonly move: T['move'];
}

// Saved games replay through this, so it may never change.
const TABLE = 0;

/** `deriveSeed` can be run backwards, which would tell a player the other seats' seeds and the table's chance. */
function playerSeed(seed: number, seat: Seat, ply: number): number {
  return new DataView(sha256(new TextEncoder().encode(`${seed} ${seat} ${ply}`)).buffer).getUint32(0);
}

/**
 * One game at one moment, with all that led to it. It never changes: playing returns another match. Chance
 * depends only on the seed and the move's number, so replaying the moves always gives the same game.
 */
export class Match<T extends Shape = Shape> {
  readonly game: Game<T>;
  readonly options: T['options'];
  readonly seed: number;
  readonly status: Status;
  /** How many moves have been made. */
  readonly ply: number;
  readonly #state: T['state'];
  readonly #step: Step<T> | undefined;

  private constructor(
    { game, options, seed }: Pick<Match<T>, 'game' | 'options' | 'seed'>,
    state: T['state'],
    step?: Step<T>,
    status: Status = game.status(state),
  ) {
    this.game = game;
    this.options = options;
    this.seed = seed;
    this.status = status;
    this.ply = step ? step.from.ply + 1 : 0;
    this.#state = state;
    this.#step = step;
  }

  /** Begins a match. It throws on a bad set-up, so pass people's options through `resolveOptions` first. */
  static start<T extends Shape>(game: Game<T>, setup: MatchSetup<T> = {}): Match<T> {
    const { seed = freshSeed() } = setup;
    if (!Number.isSafeInteger(seed) || seed < 0)
      throw new RangeError(`A seed is a whole number, not ${seed}.`);
    const options = unwrap(resolveOptions(game, setup.options));
    return new Match({ game, options, seed }, game.start(options, createRandom(deriveSeed(seed, TABLE))));
  }

  /** What each seat in this match is called. */
  get seats(): readonly string[] {
    return seatsOf(this.game, this.options);
  }

  /** The match as it stood before the last move. */
  get previous(): Match<T> | undefined {
    return this.#step?.from;
  }

  /** The move that led here. */
  get lastMove(): T['move'] | undefined {
    return this.#step?.move;
  }

  /** The match at its start and after each move, ending with this one. */
  get history(): Match<T>[] {
    return [...this.#steps().map((step) => step.from), this];
  }

  /** Every move so far, secret ones included. */
  get moves(): T['move'][] {
    return this.#steps().map((step) => step.move);
  }

  /** What this viewer may know. Nothing is secret once the game is over. */
  view(viewer: Viewer = 'public'): T['view'] {
    return this.game.view(this.#state, this.status.over ? 'omniscient' : viewer);
  }

  /** What the last move did, as this viewer saw it. */
  events(viewer: Viewer = 'public'): readonly T['event'][] {
    if (!this.#step || this.#step.from.status.over) return [];
    const { game } = this;
    const seat = this.#step.from.status.turn;
    const isSeen = !game.hasSecrets || game.showsMoves === true || viewer === seat || viewer === 'omniscient';
    const played = isSeen ? { seat, move: game.format(this.#step.move) } : { seat };
    return game.events(this.#step.from.view(viewer), game.view(this.#state, viewer), played);
  }

  /** The moves open to the seat whose turn it is. */
  legalMoves(): readonly T['move'][] {
    return this.status.over ? [] : this.game.moves(this.view(this.status.turn));
  }

  /** The move that must be made for the player, if there is one. */
  forcedMove(): T['move'] | undefined {
    return this.status.over ? undefined : this.game.forced?.(this.view(this.status.turn));
  }

  /** All that a bot in the seat to move is given. It throws once the game is over. */
  prompt(): Prompt<T> {
    if (this.status.over) throw new Error('The game is over, so there is nobody to prompt.');
    const seat = this.status.turn;
    return { view: this.view(seat), seed: playerSeed(this.seed, seat, this.ply) };
  }

  /** Plays one move for the seat whose turn it is. */
  play(move: T['move']): Result<Match<T>, MoveRefusal<T>> {
    if (this.status.over) return refuse('game-over', 'The game is over.');
    const played = this.game.play(this.#state, move, createRandom(deriveSeed(this.seed, TABLE, this.ply)));
    return played.ok ? ok(new Match(this, played.value, { from: this, move })) : played;
  }

  /** Plays one move that is given as text. */
  enter(text: string): Result<Match<T>, MoveRefusal<T> | 'unreadable'> {
    if (this.status.over) return refuse('game-over', 'The game is over.');
    const move = this.game.parse(text, this.view(this.status.turn));
    return move.ok ? this.play(move.value) : move;
  }

  /** Makes forced moves until someone has a decision to take, or the game is over. */
  playForced(): Match<T> {
    const move = this.forcedMove();
    return move === undefined ? this : unwrap(this.play(move)).playForced();
  }

  /** Takes back one pending move of this turn, such as an aim of a salvo, and keeps the others. */
  withdraw(move: T['move']): Result<Match<T>, 'not-pending'> {
    const { game, status } = this;
    const pending = (status.over ? undefined : game.pending?.(this.view(status.turn))) ?? [];
    const kept = pending.filter((each) => game.format(each) !== game.format(move));
    const start = this.history[this.ply - pending.length];
    if (!start || kept.length === pending.length)
      return refuse('not-pending', 'That move cannot be taken back.');
    return ok(kept.reduce<Match<T>>((match, each) => unwrap(match.play(each)), start));
  }

  /** Ends the game, which this seat gives up. The game's `leave` says with what result. */
  resign(seat: Seat): Result<Match<T>, 'game-over' | 'no-such-seat'> {
    return this.#forfeit(seat, { resigned: seat });
  }

  /** Ends the game in the same way, because this seat's time ran out. */
  timeOut(seat: Seat): Result<Match<T>, 'game-over' | 'no-such-seat'> {
    return this.#forfeit(seat, { timedOut: seat });
  }

  /** Ends the game as a draw that the players agreed to. */
  agreeDraw(): Result<Match<T>, 'game-over' | 'no-draws'> {
    if (this.status.over) return refuse('game-over', 'The game is over.');
    if (!this.game.drawable)
      return refuse('no-draws', '{title} cannot end in a draw.', { title: t(this.game.title) });
    const verdicts = this.seats.map(() => 'draw' as const);
    return ok(new Match(this, this.#state, this.#step, { over: true, verdicts, agreed: true }));
  }

  /** Ends the game by the resignation, loss on time or agreed draw that an outcome names, if it names one. */
  endAs({ resigned, timedOut, agreed }: Partial<Outcome>): Result<Match<T>> {
    if (resigned !== undefined) return this.resign(resigned);
    if (timedOut !== undefined) return this.timeOut(timedOut);
    return agreed ? this.agreeDraw() : ok(this);
  }

  #forfeit(seat: Seat, cause: Partial<Outcome>): Result<Match<T>, 'game-over' | 'no-such-seat'> {
    if (this.status.over) return refuse('game-over', 'The game is over.');
    if (!(seat in this.seats))
      return refuse('no-such-seat', '{title} has no seat {seat}.', { title: t(this.game.title), seat });
    const others = this.seats.length === 2 ? 'win' : 'draw';
    const outcome = this.game.leave?.(this.#state, seat) ?? {
      verdicts: this.seats.map((_, each) => (each === seat ? 'loss' : others)),
    };
    return ok(new Match(this, this.#state, this.#step, { ...outcome, over: true, ...cause }));
  }

  #steps(): Step<T>[] {
    const steps: Step<T>[] = [];
    for (let step = this.#step; step; step = step.from.#step) steps.push(step);
    return steps.reverse();
  }
}
