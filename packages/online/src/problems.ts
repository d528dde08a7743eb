// A server speaks English, and two people in one game may each read another language. So a refusal travels with
// what its sentence was made from, and each client makes the sentence again.
import { t, type Problem } from '@parlour/engine';
import * as v from 'valibot';

const MAX_TEMPLATE_LENGTH = 1000;

/** A problem as it is sent. A sentence with no values is its own template, and older servers send only the sentence. */
export const problemEntries = {
  code: v.string(),
  message: v.string(),
  template: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(MAX_TEMPLATE_LENGTH))), undefined),
  values: v.fallback(v.optional(v.record(v.string(), v.union([v.string(), v.number()]))), undefined),
} as const;

/** A problem with all that a client needs to word it. */
export function problemToSend({ code, message, template, values }: Problem): Problem {
  return { code, message, ...(template !== message && { template, values }) };
}

/** A server's problem in the reader's language, or in English if the catalogue lacks it. */
export function wordProblem({ message, template, values }: Problem): string {
  if (template === undefined) return t(message);
  // A value may be a word of the game's, such as its title. A person's own text is in quotes, so it matches no message.
  const worded = Object.entries(values ?? {}).map(([name, value]) => {
    const isWord = typeof value === 'string' && !template.includes(`{${name}, select,`);
    return [name, isWord ? t(value) : value] as const;
  });
  return t(template, values && Object.fromEntries(worded));
}
