import { msg } from '@parlour/engine';
import type { ReactNode } from 'react';
import { ACTIONS } from '../input/actions.ts';
import { useKeys } from '../input/use-keys.ts';

/** One thing that may be done in answer to a question. */
export interface Answer {
  /** Without these, its key is its number among the answers. */
  readonly keys?: readonly string[];
  readonly label: string;
  readonly run: () => void;
}

/** Something to do only once the person has agreed, or has chosen which. */
export type Question = { readonly text: string } & (
  | { readonly onYes: () => void }
  | { readonly answers: readonly Answer[] }
);

/** Holds every other key back until a question is answered. Show its text as the frame's notice. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): ReactNode {
  const answers = 'answers' in question ? question.answers : [{ ...ACTIONS.yes, run: question.onYes }];
  useKeys(
    [
      ...answers.map(({ keys, label, run }, index) => ({
        keys: keys ?? [String(index + 1)],
        label,
        run() {
          onClose();
          run();
        },
      })),
      {
        keys: [...ACTIONS.no.keys, 'escape', ...ACTIONS.quit.keys],
        label: 'answers' in question ? msg('cancel') : msg('no'),
        run: onClose,
      },
    ],
    { rank: 'dialog' },
  );
  return null;
}
