import type { GamePlugin } from '@parlour/ai';
import type { OptionValues } from '@parlour/engine';
import { eventFields, type EventForm } from './event-form.ts';

/** What each field shows. A choice that is no longer offered, such as another game's level, gives way to the usual one. */
export function eventValues(games: readonly GamePlugin[], chosen: OptionValues): OptionValues {
  const entries = eventFields(games, chosen).map((field) => {
    const value = chosen[field.name] ?? field.default;
    const isOffered = field.kind !== 'choice' || field.choices.includes(String(value));
    return [field.name, isOffered ? value : field.default] as const;
  });
  return Object.fromEntries(entries);
}

/** Those values as a form, apart from the clock and the game's own options. */
export function formOf({ title = '', game = '', rounds, ...rest }: OptionValues): EventForm {
  return {
    ...rest,
    title: String(title),
    game: String(game),
    rounds: rounds === undefined ? undefined : Number(rounds),
  };
}
