import { msg } from '@parlour/engine';
import { useState } from 'react';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useLine, type Line } from '../../../ui/input/use-line.ts';

/** A line that is being typed, and what Enter does with it. */
export interface Prompt {
  readonly label: string;
  readonly text: string;
  readonly limit: number;
  readonly action: string;
  readonly submit: (text: string) => void;
}

/** Takes every key while a line is being typed. It gives that line, and the way to begin one. */
export function usePrompt(): [
  typed: { readonly label: string; readonly line: Line } | undefined,
  begin: (prompt: Prompt) => void,
] {
  const [prompt, setPrompt] = useState<Prompt>();
  const [count, setCount] = useState(0);
  const line = useLine(prompt?.text ?? '', (text) => setPrompt(prompt && { ...prompt, text }), {
    limit: prompt?.limit ?? 0,
    name: String(count),
  });
  const begin = (next: Prompt): void => {
    setPrompt(next);
    setCount(count + 1);
  };
  const submit = (): void => {
    setPrompt(undefined);
    prompt?.submit(prompt.text);
  };
  useKeys(
    prompt
      ? [
          { keys: ['enter'], label: prompt.action, run: submit },
          { keys: ['escape'], label: msg('cancel'), run: () => setPrompt(undefined) },
          { keys: ['ctrl+u'], label: msg('clear'), run: () => setPrompt({ ...prompt, text: '' }) },
          ...line.bindings,
        ]
      : [],
    prompt && { rank: 'dialog', onCharacter: line.onCharacter, onPaste: line.onPaste },
  );
  return [prompt && { label: prompt.label, line }, begin];
}
