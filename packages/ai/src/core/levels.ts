import { gameIds, games, ok, oneOf, quote, refuse, type GameId, type Result } from '@parlour/engine';
import { ladders, levels } from '../games/registry.ts';
import type { Level, Step } from './brain.ts';

/** Stands for the step that suits the person, until a game is dealt. The game then has a level such as `auto-7`. */
export const AUTO: Level<'auto'> = {
  id: 'auto',
  description: 'Finds your strength, and follows you from game to game.',
};

/** Low, so that a child's first game is fair. A strong player leaves it in a game or two. */
const STARTING_STEP = 4;

/** A game's named levels, weakest first. A game for one has none. */
export function levelsOf(game: GameId): readonly Level[] {
  return levels[game];
}

/** The steps of a game's ladder, weakest first. Only Othello has any. */
export function stepsOf(game: GameId): readonly Step[] {
  return ladders[game] ?? [];
}

/** The step at which a level plays, whether it is written as `easy`, `5`, `step-5` or `auto-5`. */
export function stepOf(game: GameId, level: string): Step | undefined {
  const number = level.replace(/^(step|auto)-/, '');
  return stepsOf(game).find((step) => step.mark === level || String(step.number) === number);
}

/** Where `auto` puts someone who has no rated game. */
export function startingStep(game: GameId): Step | undefined {
  return stepsOf(game)[STARTING_STEP - 1];
}

/** A step that `auto` chose. Its id says so, so that a rematch on any device is chosen afresh. */
export function autoLevel({ number, description }: Step): Level {
  return { id: `${AUTO.id}-${number}`, description };
}

export function isAuto(level: string): boolean {
  return level.startsWith(`${AUTO.id}-`);
}

/** The level that a new game starts with. */
export function defaultLevel(game: GameId): Level | undefined {
  return levels[game].find((level) => level.isDefault);
}

/** The level or step to suggest to someone who has beaten this one. */
export function nextLevel(game: GameId, beaten: string): Level | undefined {
  const after = (list: readonly Level[]): Level | undefined =>
    list.find((_, index) => list[index - 1]?.id === beaten);
  return after(levels[game]) ?? after(stepsOf(game));
}

/** Sorts results by game and then by level, weakest first. */
export function sortByLevel<Row extends { readonly game: GameId; readonly level: string | undefined }>(
  rows: readonly Row[],
): Row[] {
  const rank = ({ game, level = '' }: Row): number =>
    stepOf(game, level)?.number ?? levels[game].findIndex(({ id }) => id === level);
  return rows.toSorted((a, b) => gameIds.indexOf(a.game) - gameIds.indexOf(b.game) || rank(a) - rank(b));
}

/** Reads a level's id, or a step's number, that came from outside. */
export function parseLevel(game: GameId, text: string): Result<Level, 'unknown-level'> {
  const level = levels[game].find(({ id }) => id === text);
  if (level) return ok(level);
  const step = stepOf(game, text);
  if (step) return ok(isAuto(text) ? autoLevel(step) : step);

  const { title } = games[game];
  const ids = levels[game].map(({ id }) => id);
  if (ids.length === 0) return refuse('unknown-level', `${title} has no computer opponent.`);
  const { length } = stepsOf(game);
  const steps = length > 0 ? `, or a step from 1 to ${length}` : '';
  return refuse('unknown-level', `${title} has no level ${quote(text)}: choose ${oneOf(ids)}${steps}.`);
}
