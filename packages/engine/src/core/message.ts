// Sentences are written in English where they are used, in a small part of ICU's syntax: `{name}`, `plural` and
// `select`. Formatting English here keeps a game's rules free of any library. An app installs a translator for the rest.

/** What fills a message's `{placeholders}`. */
export type MessageValues = Readonly<Record<string, string | number>>;

/** Words messages in one language. */
export interface Translator {
  readonly locale: string;
  /** Gives nothing for a message that it does not know, which is then shown in English. */
  translate(
    message: string,
    values: MessageValues | undefined,
    context: string | undefined,
  ): string | undefined;
}

export const ENGLISH = 'en-GB';
let translator: Translator | undefined;
let englishPlurals: Intl.PluralRules | undefined;

/** Sets the language of every sentence that is made from now on in this thread. With none, it is English. */
export function setTranslator(chosen: Translator | undefined): void {
  translator = chosen;
}

/** Makes something with its sentences in English, whoever the reader is, because it will be stored or compared. */
export function inEnglish<Made>(make: () => Made): Made {
  const chosen = translator;
  translator = undefined;
  try {
    return make();
  } finally {
    translator = chosen;
  }
}

/** The locale for dates, numbers and lists. */
export function currentLocale(): string {
  return translator?.locale ?? ENGLISH;
}

/** Splits text at its outermost braces. The parts at odd places were inside them. */
function splitAtBraces(text: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === '{' ? depth++ > 0 : --depth > 0) continue;
    parts.push(text.slice(start, index));
    start = index + 1;
  }
  return [...parts, text.slice(start)];
}

function fillPlaceholder(placeholder: string, values: MessageValues): string {
  const [, name = '', kind, cases] = /^(\w+)(?:, (plural|select), (.*))?$/s.exec(placeholder) ?? [];
  const value = values[name];
  if (value === undefined) return `{${placeholder}}`;
  if (cases === undefined) return String(value);
  const parts = splitAtBraces(cases);
  const keys =
    kind === 'plural'
      ? [`=${value}`, (englishPlurals ??= new Intl.PluralRules('en')).select(Number(value))]
      : [String(value)];
  const found = [...keys, 'other'].map((key) =>
    parts.findIndex((part, at) => at % 2 === 0 && part.trim() === key),
  );
  const chosen = parts[(found.find((at) => at >= 0) ?? 0) + 1] ?? '';
  return formatEnglish(kind === 'plural' ? chosen.replaceAll('#', `{${name}}`) : chosen, values);
}

function formatEnglish(message: string, values: MessageValues): string {
  return splitAtBraces(message)
    .map((part, at) => (at % 2 === 0 ? part : fillPlaceholder(part, values)))
    .join('');
}

/**
 * A whole sentence or label in the reader's language: `t('{count, plural, one {# disc} other {# discs}}', { count })`.
 * `context` tells apart two uses of the same English words.
 */
export function t(message: string, values?: MessageValues, context?: string): string {
  return (
    translator?.translate(message, values, context) ?? (values ? formatEnglish(message, values) : message)
  );
}

/** Marks a message in a constant for translators. It stays English until it is given to {@link t}. */
export function msg<Message extends string>(message: Message): Message {
  return message;
}
