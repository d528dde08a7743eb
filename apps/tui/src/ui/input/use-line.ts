import { printable } from '@parlour/engine/internal';
import { useState } from 'react';
import { graphemes } from '../text.ts';
import type { Binding } from './controls.ts';
import { withoutLastWord, type Editing } from './editing.ts';

/** A field's text on either side of its cursor, and the keys that change it. */
export interface Line extends Omit<Editing, 'erasers'> {
  readonly before: string;
  readonly after: string;
  readonly bindings: readonly Binding[];
  /** Puts other text before the cursor. */
  readonly setBefore: (text: string) => void;
}

interface LineOptions {
  /** Whatever would take the text past this many characters is left off. */
  readonly limit: number;
  /** Names the field, where one hook serves several. In each new field the cursor starts at the end. */
  readonly name?: string | undefined;
  /** Set if a paste keeps its line breaks. */
  readonly multiline?: boolean | undefined;
}

// No character that a reader sees as one is longer than this, so the rest of a long text need not be split.
const NEARBY = 64;
const FIRST_WORD = /^[^\p{L}\p{N}\p{M}]*[\p{L}\p{N}\p{M}]*/u;

/** Edits a field at its cursor, with the keys that a shell has for it. */
export function useLine(text: string, onChange: (text: string) => void, options: LineOptions): Line {
  const { limit, name, multiline } = options;
  const [cursor, setCursor] = useState({ name, fromEnd: 0 });
  const at = Math.max(0, text.length - (cursor.name === name ? cursor.fromEnd : 0));
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const moveTo = (place: number): void => setCursor({ name, fromEnd: text.length - place });
  const change = (left: string, right: string): void => {
    setCursor({ name, fromEnd: right.length });
    onChange(left + right);
  };
  const setBefore = (left: string): void => change(left.slice(0, Math.max(0, limit - after.length)), after);
  const clean = (more: string): string =>
    multiline ? more.split('\n').map(printable).join('\n') : printable(more);
  const insert = (more: string): void => setBefore(before + clean(more.slice(0, limit)));

  const previous = at - (graphemes(before.slice(-NEARBY)).at(-1)?.length ?? 0);
  const next = at + (graphemes(after.slice(0, NEARBY))[0]?.length ?? 0);
  const eraseBack = (): void => change(text.slice(0, previous), after);
  const bindings: Binding[] = [
    { keys: ['left'], run: () => moveTo(previous) },
    { keys: ['right'], run: () => moveTo(next) },
    { keys: ['alt+b', 'alt+left', 'ctrl+left'], run: () => moveTo(withoutLastWord(before).length) },
    {
      keys: ['alt+f', 'alt+right', 'ctrl+right'],
      run: () => moveTo(at + (FIRST_WORD.exec(after)?.[0].length ?? 0)),
    },
    { keys: ['home', 'ctrl+a'], run: () => moveTo(0) },
    { keys: ['end', 'ctrl+e'], run: () => moveTo(text.length) },
    { keys: ['backspace'], run: eraseBack },
    { keys: ['delete'], run: () => (after === '' ? eraseBack() : change(before, text.slice(next))) },
    { keys: ['ctrl+w'], run: () => change(withoutLastWord(before), after) },
    { keys: ['ctrl+k'], run: () => change(before, '') },
    { keys: ['ctrl+u'], run: () => change('', '') },
  ];
  return {
    before,
    after,
    bindings,
    setBefore,
    onCharacter: insert,
    onPaste: (pasted) => insert(pasted.trim()),
  };
}
