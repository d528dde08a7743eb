import { msg, ok, oneOf, refuse, t, type Result } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { GamePlugin, Level, Step } from './plugin.ts';

/** Stands for the step that suits the person, until a game is dealt. The game then has a level such as `auto-7`. */
export const AUTO: Level<'auto'> = {
  id: msg('auto'),
  description: msg('Finds your strength, and follows you from game to game.'),
};

/** Every game with opponents has this level, whether or not its menu lists it. */
export const RANDOM: Level<'random'> = { id: msg('random'), description: msg('Plays any legal move.') };

/** The step at which a level plays: `7`, `step-7`, `auto-7`, or a named level that is a mark on the ladder. */
export function findStep({ steps }: Pick<GamePlugin, 'steps'>, level: string): Step | undefined {
  const number = level.replace(/^(step|auto)-/, '');
  return steps?.find((step) => step.mark === level || String(step.number) === number);
}

/** A step that `auto` chose. Its id says so, so that a rematch on any device is chosen afresh. */
export function autoLevel({ number, description }: Step): Level {
  return { id: `${AUTO.id}-${number}`, description };
}

export function isAuto(level: string): boolean {
  return level.startsWith(`${AUTO.id}-`);
}

/** Reads a level's id, or a step's number, that came from outside. */
export function parseLevel(game: GamePlugin, text: string): Result<Level, 'unknown-level'> {
  const { title, levels = [], steps = [] } = game;
  const level = levels.find(({ id }) => id === text);
  if (level) return ok(level);
  if (text === RANDOM.id && game.seats.length > 1) return ok(RANDOM);
  const step = findStep(game, text);
  if (step) return ok(isAuto(text) ? autoLevel(step) : step);

  if (levels.length === 0)
    return refuse('unknown-level', '{game} has no computer opponent.', { game: t(title) });
  const ids = oneOf(levels.map(({ id }) => id));
  return refuse(
    'unknown-level',
    steps.length > 0
      ? '{game} has no level {level}: choose {ids}, or a step from 1 to {steps}.'
      : '{game} has no level {level}: choose {ids}.',
    { game: t(title), level: quote(text), ids, steps: steps.length },
  );
}
