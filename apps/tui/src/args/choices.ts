import { levelsOf, stepOf, stepsOf } from '@parlour/ai';
import { gameIds, games, oneOf, parseSeed, parseTimeControl, quote, resolveOptions } from '@parlour/engine';
import type { Game, GameId, OptionSpec, OptionValues, TimeControl } from '@parlour/engine';
import { badCall, orFail } from '../io/command-error.ts';
import { choose, type Call, type Flag } from './command.ts';

export const SEED_FLAG: Flag = {
  name: 'seed',
  value: 'N',
  help: 'Fix all chance, so that a run can be repeated.',
};

export const TIME_FLAG: Flag = {
  name: 'time',
  value: 'M+S',
  help: 'Play with clocks: M minutes each, plus S seconds a move.',
};

export function chooseTime(call: Call): TimeControl | undefined {
  const typed = call.text('time');
  return typed === undefined ? undefined : orFail(parseTimeControl(typed), badCall);
}

export function chooseGame(typed: string): GameId {
  return choose(typed, gameIds, `There is no game called ${quote(typed)}`);
}

export function levelIds(game: GameId): string[] {
  return levelsOf(game).map(({ id }) => id);
}

/** Each game's levels, a line for each game, for the help. */
export function levelNotes(): string {
  const lines = gameIds.flatMap((game) => {
    const names = levelsOf(game).map(({ id, isDefault }) => (isDefault ? `${id} (default)` : id));
    const marks = stepsOf(game).flatMap(({ mark, number }) => (mark ? [number] : []));
    const ladder = `They are steps ${marks.join(', ')} of a ladder, and any step from 1 to ${stepsOf(game).length} is a level too.`;
    return names.length > 0
      ? [`Levels of ${game}: ${names.join(', ')}.`, ...(marks.length > 0 ? [ladder] : [])]
      : [];
  });
  return lines.join('\n');
}

/** Reads a level, a step of the game's ladder, or one of the other words that may stand in its place. */
export function chooseLevel(game: GameId, typed: string, ...others: readonly string[]): string {
  const complaint = `${games[game].title} has no level ${quote(typed)}`;
  const number = /^(?:step-)?(-?\d+)$/i.exec(typed.trim())?.[1];
  const { length } = stepsOf(game);
  const steps = length > 0 ? `, or a step from 1 to ${length}` : '';
  if (number === undefined || length === 0)
    return choose(typed, [...levelIds(game), ...others], complaint, steps);
  const step = stepOf(game, number);
  if (!step) throw badCall(`${complaint}: its steps run from 1 to ${length}.`);
  return step.id;
}

export function chooseSeed(call: Call): number | undefined {
  const typed = call.text('seed');
  return typed === undefined ? undefined : orFail(parseSeed(typed), badCall);
}

function specsOf(id: GameId): [string, OptionSpec][] {
  const game: Game = games[id];
  return Object.entries(game.options);
}

/** `noTouch` is `--no-touch`. A toggle that starts on is switched off by its name after `--no-`. */
function flagName(option: string, spec: OptionSpec): string {
  const name = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return spec.default === true ? `no-${name}` : name;
}

function describeFlag(spec: OptionSpec): Pick<Flag, 'value' | 'help'> {
  switch (spec.kind) {
    case 'toggle':
      return { help: spec.default ? `Switch this off: ${spec.help}` : spec.help };
    case 'integer':
      return { value: 'N', help: `${spec.help} From ${spec.min} to ${spec.max}; usually ${spec.default}.` };
    case 'choice':
      return { value: 'NAME', help: `${spec.help} Choose ${oneOf(spec.choices)}.` };
    case 'text':
      return { value: 'TEXT', help: spec.help };
  }
}

/** A flag for each option of a game. */
export function optionFlags(game: GameId): Flag[] {
  return specsOf(game).map(([option, spec]) => ({
    name: flagName(option, spec),
    game,
    ...describeFlag(spec),
  }));
}

/** The options that a call's flags give to a game. */
export async function chooseOptions(call: Call, id: GameId): Promise<OptionValues> {
  const game: Game = games[id];
  const own = optionFlags(id).map(({ name }) => name);
  const foreign = gameIds.flatMap(optionFlags).find(({ name }) => call.has(name) && !own.includes(name));
  if (foreign) throw badCall(`--${foreign.name} is an option of ${foreign.game ?? ''}, not of ${id}.`);

  const given = specsOf(id).map(([option, spec]): [string, unknown] => {
    const flag = flagName(option, spec);
    if (spec.kind === 'toggle') return [option, call.has(flag) !== spec.default];
    if (spec.kind === 'choice') return [option, call.choice(flag, spec.choices)];
    return [option, call.text(flag)];
  });
  const start = id === 'othello' ? call.text('start') : undefined;
  if (start !== undefined) {
    // The readers of records are large, and most calls do not need them.
    const { readStart } = await import('../games/othello/start.ts');
    given.push(['start', orFail(readStart(start), badCall)]);
  }
  return orFail(resolveOptions(game, Object.fromEntries(given)), badCall);
}
