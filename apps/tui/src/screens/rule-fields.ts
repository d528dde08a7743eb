// The part of a form that a game on this device and a live one share.
import type { GamePlugin } from '@parlour/ai';
import { msg, oneOf, t, type OptionValues } from '@parlour/engine';
import { seatOption, TIME_PRESETS } from '@parlour/engine/internal';
import type { Field } from '../ui/widgets/form.tsx';

function clockField(): Field {
  return {
    name: 'time',
    kind: 'text',
    label: t('Clock'),
    help: t('Minutes each, plus seconds a move, such as {examples}.', { examples: oneOf(TIME_PRESETS) }),
    default: '',
    placeholder: t('none'),
  };
}

const OPENING: Field = {
  name: 'opening',
  kind: 'choice',
  label: msg('Opening'),
  help: msg('A balanced one is eight random moves that leave the game even.'),
  choices: [msg('standard'), msg('balanced')],
  default: 'standard',
};

/** The name of the field for the number of players. It has a space, so that it is no option's. */
export const SEAT_COUNT = 'seat count';

/** That field, if the number can be chosen. */
export function seatCountFields(game: GamePlugin): Field[] {
  const spec = game.options[seatOption(game) ?? ''];
  return spec ? [{ ...spec, name: SEAT_COUNT }] : [];
}

/** A game's house rules, clock and opening. */
export function ruleFields(game: GamePlugin): Field[] {
  const options = Object.entries(game.options)
    .filter(([name]) => name !== seatOption(game))
    .map(([name, spec]) => ({
      ...spec,
      name,
      placeholder: msg('standard'),
      multiline: spec.kind === 'text',
    }));
  return [
    ...options,
    ...(game.seats.length > 1 ? [clockField()] : []),
    ...(game.balancedOpening ? [OPENING] : []),
  ];
}

/** Those of a form's values that are the game's options. */
export function optionsIn(game: GamePlugin, values: Readonly<Record<string, unknown>>): OptionValues {
  const options = Object.entries(values).filter(([name]) => Object.hasOwn(game.options, name));
  return Object.fromEntries(options) as OptionValues;
}
