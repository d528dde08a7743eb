import { t } from './message.ts';
import type { Game, OptionSpec, OptionValue, OptionValues, Shape } from './game.ts';
import { ok, refuse, type Result } from './result.ts';
import { seatOption } from './seats.ts';
import { normaliseEntry, oneOf, quote } from './text.ts';

function specsOf(game: Game): [string, OptionSpec][] {
  return Object.entries(game.options);
}

function readValue(spec: OptionSpec, given: unknown): Result<OptionValue, 'bad-option'> {
  const values = {
    label: t(spec.label),
    given: quote(typeof given === 'string' ? given : JSON.stringify(given)),
  };
  switch (spec.kind) {
    case 'toggle':
      return typeof given === 'boolean'
        ? ok(given)
        : refuse('bad-option', '{label} must be true or false, not {given}.', values);
    case 'integer': {
      const typed = typeof given === 'string' ? normaliseEntry(given) : '';
      const value = /^-?\d+$/.test(typed) ? Number(typed) : given;
      const fits =
        typeof value === 'number' && Number.isInteger(value) && value >= spec.min && value <= spec.max;
      return fits
        ? ok(value)
        : refuse('bad-option', '{label} must be a whole number from {min} to {max}, not {given}.', {
            ...values,
            min: spec.min,
            max: spec.max,
          });
    }
    case 'choice':
      return typeof given === 'string' && spec.choices.includes(given)
        ? ok(given)
        : refuse('bad-option', '{label} must be {choices}, not {given}.', {
            ...values,
            choices: oneOf(spec.choices),
          });
    case 'text':
      return typeof given === 'string'
        ? ok(given)
        : refuse('bad-option', '{label} must be text, not {given}.', values);
  }
}

/** Checks options from a form, flags or a file, and fills in the defaults. Numbers may come as text. */
export function resolveOptions<T extends Shape>(
  game: Game<T>,
  given: Readonly<Record<string, unknown>> = {},
): Result<T['options'], 'bad-option'> {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(game.options, name));
  if (unknown !== undefined)
    return refuse('bad-option', '{title} has no option {name}.', {
      title: t(game.title),
      name: quote(unknown),
    });

  const options: Record<string, OptionValue> = {};
  for (const [name, spec] of specsOf(game)) {
    const value = readValue(spec, given[name] ?? spec.default);
    if (!value.ok) return value;
    options[name] = value.value;
  }
  return game.reconcile?.(options) ?? ok(options);
}

/** The options that differ from the classic rules. */
export function changedOptions(game: Game, options: OptionValues): OptionValues {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== game.options[name]?.default),
  );
}

/** The house rules in force, as short phrases. It is empty under classic rules. */
export function describeOptions(game: Game, options: OptionValues): string[] {
  const changed = changedOptions(game, options);
  return specsOf(game)
    .filter(([name]) => name in changed && name !== seatOption(game))
    .map(([name, { kind, label }]) =>
      kind === 'text' || changed[name] === true
        ? t(label)
        : t('{label}: {value}', { label: t(label), value: t(String(changed[name])) }),
    );
}

/** The house rules in force, each as its phrase and a sentence on what it means, for showing beside a game's rules. */
export function explainOptions(game: Game, options: OptionValues): { rule: string; help: string }[] {
  return specsOf(game).flatMap(([name, spec]) =>
    describeOptions(game, { [name]: options[name] ?? spec.default }).map((rule) => ({
      rule,
      // The help of a text option tells how to type it, which is no rule.
      help: spec.kind === 'text' ? '' : t(spec.help),
    })),
  );
}

/** A game's one-line summary and its rules, as they are under these options. */
export function explainGame(game: Game, options: OptionValues): Pick<Game, 'summary' | 'rules'> {
  if (game.explain) return game.explain(options);
  const houseRules = explainOptions(game, options).map(({ rule, help }) =>
    t('{rule}. {help}', { rule, help }).trim(),
  );
  const preface =
    houseRules.length > 0
      ? [t('House rules, which come first: {rules}', { rules: houseRules.join(' ') })]
      : [];
  return { summary: t(game.summary), rules: [...preface, ...game.rules.map((rule) => t(rule))] };
}

/** The options that the other choices force, with the values in force. A form shows these, and keeps what was chosen. */
export function forcedOptions(game: Game, chosen: OptionValues): OptionValues {
  const forced = specsOf(game).flatMap(([name, { kind }]) => {
    if (kind !== 'toggle') return [];
    const [off, on] = [false, true].map((value) => resolveOptions(game, { ...chosen, [name]: value }));
    const value = on?.ok ? on.value[name] : undefined;
    return value !== undefined && off?.ok && off.value[name] === value ? [[name, value] as const] : [];
  });
  return Object.fromEntries(forced);
}
