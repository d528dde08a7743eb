import type { ReactNode } from 'react';
import { useKeys } from '../input/use-keys.ts';

/** One thing that may be done in answer to a question. */
export interface Answer {
  readonly key: string;
  readonly label: string;
  readonly run: () => void;
}

/** Something to do only once the person has agreed, or has chosen which. */
export type Question = { readonly text: string } & (
  { readonly onYes: () => void } | { readonly answers: readonly Answer[] }
);

/** Holds every other key back until a question is answered. Show its text as the frame's notice. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): ReactNode {
  const answers =
    'answers' in question ? question.answers : [{ key: 'y', label: 'yes', run: question.onYes }];
  useKeys(
    [
      ...answers.map(({ key, label, run }) => ({
        keys: [key, key.toUpperCase()],
        label,
        run() {
          onClose();
          run();
        },
      })),
      { keys: ['n', 'N', 'escape', 'q'], label: 'answers' in question ? 'cancel' : 'no', run: onClose },
    ],
    { rank: 'dialog' },
  );
  return null;
}
