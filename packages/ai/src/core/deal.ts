import {
  games,
  Match,
  resolveOptions,
  soleSeat,
  unwrap,
  type Game,
  type GameId,
  type Player,
} from '@parlour/engine';
import { createSave, withClock, type Save } from '@parlour/engine/saves';
import type { Level, Step } from './brain.ts';
import { AUTO, autoLevel, isAuto, nextLevel, startingStep } from './levels.ts';
import { ratingOf } from './rating.ts';
import { checkOpening, hasOpenings, isSetUp, type Setup } from './setup.ts';

/** From a set-up position, the same players with a lone person, or else the computer, on the side to move. Any other game stays as it is. */
export function seatedFirst(setup: Setup, first: Player['kind'] = 'person'): Setup {
  const game: Game = games[setup.game];
  if (!isSetUp(setup)) return setup;
  const { status } = Match.start(game, { options: setup.options, seed: 0 }).playForced();
  if (status.over || soleSeat(setup.players) === undefined || setup.players[status.turn]?.kind === first)
    return setup;
  return { ...setup, players: setup.players.toReversed() };
}

/** The match that a set-up begins with. */
function startMatch({ game, options }: Setup, seed?: number): Match {
  const rules: Game = games[game];
  return Match.start(rules, { options, ...(seed !== undefined && { seed }) });
}

/** The save of a new game. `auto` is given its step here, so that it cannot change strength during the game. */
function saveFor({ players, time, held }: Setup, match: Match, step: Step | undefined): Save {
  const seated = players.map((player) =>
    step && player.kind === 'computer' && player.level === AUTO.id
      ? { ...player, level: autoLevel(step).id }
      : player,
  );
  return { ...withClock(createSave(match, seated), time), ...(held && { held }) };
}

/** Deals a new game, knowing nothing of the person: `auto` takes a newcomer's step. `dealGame` knows more. */
export function newGame(setup: Setup, seed?: number): Save {
  return saveFor(setup, startMatch(setup, seed), startingStep(setup.game));
}

/** The set-up of another game like this one, against another level if one is given. */
export function rematchOf({ game, seats, options, clock, held }: Save, level?: string): Setup {
  const players = seats.map((player) =>
    player.kind === 'computer'
      ? { ...player, level: level ?? (isAuto(player.level) ? AUTO.id : player.level) }
      : player,
  );
  return { game, players, options: unwrap(resolveOptions(games[game] as Game, options)), time: clock, held };
}

/** The level to offer after a game, if a lone person beat the computer and there is a stronger one. */
export function strongerLevel({ game, seats, outcome }: Save): Level | undefined {
  const opponent = seats.find((player) => player.kind === 'computer');
  const hasWon = outcome?.verdicts[soleSeat(seats) ?? -1] === 'win';
  return hasWon && opponent ? nextLevel(game, opponent.level) : undefined;
}

/** What dealing a game may need to know. */
export interface DealOptions {
  /** Reads the person's saved games. It is called only for `auto`. */
  readonly saves: () => Promise<readonly Save[]>;
  readonly seed?: number | undefined;
}

/** The level that a game against `chosen` is played at: `auto` becomes the step that suits the person. */
export async function dealLevel(game: GameId, chosen: string, { saves }: DealOptions): Promise<string> {
  const step = chosen === AUTO.id ? ratingOf(game, await saves())?.step : undefined;
  return step ? autoLevel(step).id : chosen;
}

/** The moves follow from the match's seed, so a save shows by itself that it began with them. */
async function afterOpening(match: Match): Promise<Match> {
  const { balancedOpening } = await import('../games/othello/openings/balanced.ts');
  return balancedOpening(match.seed).reduce((before, move) => unwrap(before.play(move)), match);
}

/**
 * Deals a new game: `auto` gets the step that suits the person, and a balanced opening is played. It rejects if
 * the set-up cannot have that opening, or the openings cannot be loaded.
 */
export async function dealGame(setup: Setup, { saves, seed }: DealOptions): Promise<Save> {
  const { game, players, opening } = unwrap(checkOpening(setup));
  const isWanted = players.some((player) => player.kind === 'computer' && player.level === AUTO.id);
  const step = isWanted ? ratingOf(game, await saves())?.step : undefined;
  const start = startMatch(setup, seed);
  return saveFor(setup, opening ? await afterOpening(start) : start, step);
}

async function beganBalanced(save: Save): Promise<boolean> {
  if (!hasOpenings(save.game) || isSetUp(save)) return false;
  const { dealtMoves } = await import('../games/othello/openings/balanced.ts');
  return dealtMoves(save) > 0;
}

/** Deals another game like this one, against another level if one is given. The game counts even if it is not stored yet. */
export async function dealRematch(save: Save, { saves, seed }: DealOptions, level?: string): Promise<Save> {
  const opening = (await beganBalanced(save)) ? 'balanced' : undefined;
  return dealGame(
    { ...rematchOf(save, level), opening },
    { seed, saves: async () => [...(await saves()), save] },
  );
}
