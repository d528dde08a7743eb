// The part of a form that a game on this device and a live one share.
import { hasOpenings } from '@parlour/ai';
import { games, ok, oneOf, TIME_PRESETS } from '@parlour/engine';
import type { Game, GameId, OptionValues, Result } from '@parlour/engine';
import { readSetUp } from '@parlour/engine/othello/records';
import type { Field } from '../ui/widgets/form.tsx';

const CLOCK: Field = {
  name: 'time',
  kind: 'text',
  label: 'Clock',
  help: `Minutes each, plus seconds a move, such as ${oneOf(TIME_PRESETS)}.`,
  default: '',
  placeholder: 'none',
};

const OPENING: Field = {
  name: 'opening',
  kind: 'choice',
  label: 'Opening',
  help: 'A balanced one is eight random moves that leave the game even.',
  choices: ['standard', 'balanced'],
  default: 'standard',
};

/** A game's house rules, clock and opening. */
export function ruleFields(id: GameId): Field[] {
  const game: Game = games[id];
  const options = Object.entries(game.options).map(([name, spec]) => ({
    ...spec,
    name,
    placeholder: 'standard',
    multiline: name === 'start',
  }));
  return [...options, ...(game.seats.length > 1 ? [CLOCK] : []), ...(hasOpenings(id) ? [OPENING] : [])];
}

/** Those of a form's values that are the game's options. */
export function optionsIn(id: GameId, values: Readonly<Record<string, unknown>>): OptionValues {
  const options = Object.entries(values).filter(([name]) => Object.hasOwn(games[id].options, name));
  return Object.fromEntries(options) as OptionValues;
}

/** The same options, with any set-up position read from whatever form it was given in. */
export function readOptions(options: OptionValues): Result<OptionValues> {
  if (options.start === undefined) return ok(options);
  const start = readSetUp(String(options.start));
  return start.ok ? ok({ ...options, start: start.value }) : start;
}
