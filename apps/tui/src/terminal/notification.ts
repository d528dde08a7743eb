/**
 * The bell, and a desktop notification in the terminals that are known to have them. Others get none, since the same
 * codes mean something else to some. The text must be Parlour's own, never a person's.
 */
export function alertSequence(text: string, { TERM = '', TERM_PROGRAM = '' }: NodeJS.ProcessEnv): string {
  if (TERM.includes('kitty')) return `\x07\x1b]99;o=unfocused;${text}\x1b\\`;
  if (/^(iTerm\.app|WezTerm|ghostty)$/.test(TERM_PROGRAM) || TERM.includes('ghostty'))
    return `\x07\x1b]9;${text}\x1b\\`;
  return /^(foot|rxvt)/.test(TERM) ? `\x07\x1b]777;notify;Parlour;${text}\x1b\\` : '\x07';
}
