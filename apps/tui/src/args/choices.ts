import type { GamePlugin } from '@parlour/ai';
import { findStep, RANDOM } from '@parlour/ai/internal';
import { readOptions } from '@parlour/client';
import { oneOf, resolveOptions, t } from '@parlour/engine';
import { daysPerMove, MAX_DAYS, parseSeed, parseTimeControl, quote } from '@parlour/engine/internal';
import type { Game, OptionSpec, OptionValues, TimeControl } from '@parlour/engine';
import { gameOf, games } from '../games/installed.ts';
import type { TerminalGame } from '../games/types.ts';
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

export const DAYS_FLAG: Flag = {
  name: 'days',
  value: 'D',
  help: `Play a slow game: D days for each move, from 1 to ${MAX_DAYS}.`,
};

export function chooseTime(call: Call): TimeControl | undefined {
  if (call.has('days') && call.has('time'))
    throw badCall(t('--days cannot go with --time: both set the clock.'));
  const days = call.integer('days', 1, MAX_DAYS);
  if (days !== undefined) return orFail(daysPerMove(days), badCall);
  const typed = call.text('time');
  return typed === undefined ? undefined : orFail(parseTimeControl(typed), badCall);
}

export function chooseGame(typed: string): TerminalGame {
  return gameOf(
    choose(
      typed,
      games.map(({ id }) => id),
      t('There is no game called {typed}', { typed: quote(typed) }),
    ),
  );
}

export function levelIds({ levels = [] }: GamePlugin): string[] {
  return levels.map(({ id }) => id);
}

/** Each game's levels, a line for each game, for the help. */
export function levelNotes(): string {
  const lines = games.flatMap(({ id: game, levels = [], steps = [] }) => {
    const names = levels.map(({ id, isDefault }) => (isDefault ? `${id} (default)` : id));
    const marks = steps.flatMap(({ mark, number }) => (mark ? [number] : []));
    const ladder = `They are steps ${marks.join(', ')} of a ladder, and any step from 1 to ${steps.length} is a level too.`;
    return names.length > 0
      ? [`Levels of ${game}: ${names.join(', ')}.`, ...(marks.length > 0 ? [ladder] : [])]
      : [];
  });
  return lines.join('\n');
}

/** Reads a level, a step of the game's ladder, or one of the other words that may stand in its place. */
export function chooseLevel(game: GamePlugin, typed: string, ...others: readonly string[]): string {
  if (typed.trim().toLowerCase() === RANDOM.id) return RANDOM.id;
  const complaint = t('{title} has no level {typed}', { title: t(game.title), typed: quote(typed) });
  const number = /^(?:step-)?(-?\d+)$/i.exec(typed.trim())?.[1];
  const { length } = game.steps ?? [];

  if (number === undefined || length === 0)
    return choose(typed, [...levelIds(game), ...others], complaint, length);
  const step = findStep(game, number);
  if (!step)
    throw badCall(t('{problem}: its steps run from 1 to {steps}.', { problem: complaint, steps: length }));
  return step.id;
}

export function chooseSeed(call: Call): number | undefined {
  const typed = call.text('seed');
  return typed === undefined ? undefined : orFail(parseSeed(typed), badCall);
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
export function optionFlags({ id, options }: Game): Flag[] {
  return Object.entries(options).map(([option, spec]) => ({
    name: flagName(option, spec),
    game: id,
    ...describeFlag(spec),
  }));
}

/** The flag for a balanced opening, if a game has them. */
export function openingFlags(game: GamePlugin): Flag[] {
  const help = 'With "balanced", start after a few random moves that leave the game even.';
  return game.balancedOpening ? [{ name: 'opening', value: 'NAME', game: game.id, help }] : [];
}

/** The options that a call's flags give to a game. */
export async function chooseOptions(call: Call, game: GamePlugin): Promise<OptionValues> {
  const own = optionFlags(game).map(({ name }) => name);
  const foreign = games.flatMap(optionFlags).find(({ name }) => call.has(name) && !own.includes(name));
  if (foreign)
    throw badCall(
      t('--{flag} is an option of {other}, not of {game}.', {
        flag: foreign.name,
        other: foreign.game ?? '',
        game: game.id,
      }),
    );

  const given = Object.entries(game.options).map(([option, spec]): [string, OptionValues[string]] => {
    const flag = flagName(option, spec);
    if (spec.kind === 'toggle') return [option, call.has(flag) !== spec.default];
    return [
      option,
      (spec.kind === 'choice' ? call.choice(flag, spec.choices) : call.text(flag)) ?? spec.default,
    ];
  });
  const read = orFail(await readOptions(game, Object.fromEntries(given)), badCall);
  return orFail(resolveOptions(game, read), badCall);
}
