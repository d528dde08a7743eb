import { useState } from 'react';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useLine, type Line } from '../../../ui/input/use-line.ts';

/** A line that is being typed, and what Enter does with it. */
export interface Entry {
  readonly label: string;
  readonly text: string;
  readonly limit: number;
  readonly action: string;
  readonly submit: (text: string) => void;
}

/** Takes every key while a line is being typed. It gives that line, and the way to begin one. */
export function useEntry(): [
  typed: { readonly label: string; readonly line: Line } | undefined,
  begin: (entry: Entry) => void,
] {
  const [entry, setEntry] = useState<Entry>();
  const [count, setCount] = useState(0);
  const line = useLine(entry?.text ?? '', (text) => setEntry(entry && { ...entry, text }), {
    limit: entry?.limit ?? 0,
    name: String(count),
  });
  const begin = (next: Entry): void => {
    setEntry(next);
    setCount(count + 1);
  };
  const submit = (): void => {
    setEntry(undefined);
    entry?.submit(entry.text);
  };
  useKeys(
    entry
      ? [
          { keys: ['enter'], label: entry.action, run: submit },
          { keys: ['escape'], label: 'cancel', run: () => setEntry(undefined) },
          { keys: ['ctrl+u'], label: 'clear', run: () => setEntry({ ...entry, text: '' }) },
          ...line.bindings,
        ]
      : [],
    entry && { rank: 'dialog', onCharacter: line.onCharacter, onPaste: line.onPaste },
  );
  return [entry && { label: entry.label, line }, begin];
}
