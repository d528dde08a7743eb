import type { Game, OptionSpec, OptionValue, OptionValues, Shape } from './game.ts';
import { ok, refuse, type Result } from './result.ts';
import { seatOption } from './seats.ts';
import { oneOf, quote } from './text.ts';

function specsOf(game: Game): [string, OptionSpec][] {
  return Object.entries(game.options);
}

function readValue(spec: OptionSpec, given: unknown): Result<OptionValue, 'bad-option'> {
  const mustBe = (wanted: string): Result<never, 'bad-option'> => {
    const shown =
      typeof given === 'string' || typeof given === 'number' ? `, not ${quote(String(given))}` : '';
    return refuse('bad-option', `${spec.label} must be ${wanted}${shown}.`);
  };
  switch (spec.kind) {
    case 'toggle':
      return typeof given === 'boolean' ? ok(given) : mustBe('true or false');
    case 'integer': {
      const value = typeof given === 'string' && /^\s*-?\d+\s*$/.test(given) ? Number(given) : given;
      const fits =
        typeof value === 'number' && Number.isInteger(value) && value >= spec.min && value <= spec.max;
      return fits ? ok(value) : mustBe(`a whole number from ${spec.min} to ${spec.max}`);
    }
    case 'choice':
      return typeof given === 'string' && spec.choices.includes(given)
        ? ok(given)
        : mustBe(oneOf(spec.choices));
    case 'text':
      return typeof given === 'string' ? ok(given) : mustBe('text');
  }
}

/** Checks options from a form, flags or a file, and fills in the defaults. Numbers may come as text. */
export function resolveOptions<T extends Shape>(
  game: Game<T>,
  given: Readonly<Record<string, unknown>> = {},
): Result<T['options'], 'bad-option'> {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(game.options, name));
  if (unknown !== undefined) return refuse('bad-option', `${game.title} has no option ${quote(unknown)}.`);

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
      kind === 'text' || changed[name] === true ? label : `${label}: ${String(changed[name])}`,
    );
}

/** The house rules in force, each as its phrase and a sentence on what it means, for showing beside a game's rules. */
export function explainOptions(game: Game, options: OptionValues): { rule: string; help: string }[] {
  return specsOf(game).flatMap(([name, spec]) =>
    describeOptions(game, { [name]: options[name] ?? spec.default }).map((rule) => ({
      rule,
      // The help of a text option tells how to type it, which is no rule.
      help: spec.kind === 'text' ? '' : spec.help,
    })),
  );
}

/** A game's one-line summary and its rules, as they are under these options. */
export function explainGame(game: Game, options: OptionValues): Pick<Game, 'summary' | 'rules'> {
  if (game.explain) return game.explain(options);
  const houseRules = explainOptions(game, options).map(({ rule, help }) => `${rule}. ${help}`.trim());
  const preface = houseRules.length > 0 ? [`House rules, which come first: ${houseRules.join(' ')}`] : [];
  return { summary: game.summary, rules: [...preface, ...game.rules] };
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
