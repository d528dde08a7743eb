import { useState } from 'react';
import { editing } from '../../../ui/input/editing.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';

/** A line that is being typed, and what Enter does with it. */
export interface Entry {
  readonly label: string;
  readonly text: string;
  readonly limit: number;
  readonly action: string;
  readonly submit: (text: string) => void;
}

/** Takes every key while a line is being typed. It gives that line, and the way to begin one. */
export function useEntry(): [entry: Entry | undefined, begin: (entry: Entry) => void] {
  const [entry, setEntry] = useState<Entry>();
  const { erasers, ...typing } = editing(
    entry?.text ?? '',
    (text) => setEntry(entry && { ...entry, text }),
    entry?.limit ?? 0,
  );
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
          ...erasers,
        ]
      : [],
    entry && { rank: 'dialog', ...typing },
  );
  return [entry, setEntry];
}
