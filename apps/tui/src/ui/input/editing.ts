import { printable } from '@parlour/engine/internal';
import { graphemes } from '../text.ts';
import type { Binding, KeyMap } from './controls.ts';

/** What makes a line of text editable, for `useKeys`. */
export interface Editing extends Required<Pick<KeyMap, 'onCharacter' | 'onPaste'>> {
  readonly erasers: readonly Binding[];
}

/** Text without its last word, and whatever follows that. */
export function withoutLastWord(text: string): string {
  const characters = Array.from(text);
  const inWord = (character: string): boolean => /[\p{L}\p{N}\p{M}]/u.test(character);
  const last = characters.findLastIndex(inWord);
  const start = 1 + characters.findLastIndex((character, at) => at < last && !inWord(character));
  return characters.slice(0, start).join('');
}

/** Edits a line at its end. Whatever would take it past `limit` characters is left off. */
export function editing(text: string, onChange: (text: string) => void, limit: number): Editing {
  const append = (more: string): void => onChange((text + printable(more.slice(0, limit))).slice(0, limit));
  return {
    onCharacter: append,
    onPaste: (pasted) => append(pasted.trim()),
    erasers: [
      { keys: ['backspace', 'delete'], run: () => onChange(graphemes(text).slice(0, -1).join('')) },
      { keys: ['ctrl+w'], run: () => onChange(withoutLastWord(text)) },
      { keys: ['ctrl+u'], run: () => onChange('') },
    ],
  };
}
