import type { ReviewController, ReviewSnapshot } from '@parlour/ai/othello/review';
import { msg, t } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { parseSquare, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import { useState } from 'react';
import { useCursor } from '../../../ui/hooks/use-cursor.ts';
import { ACTIONS } from '../../../ui/input/actions.ts';
import { editing } from '../../../ui/input/editing.ts';
import { useKeys } from '../../../ui/input/use-keys.ts';
import { useOrientation } from '../use-orientation.ts';

/** How a move is being chosen in an attempt. */
export interface AttemptInput {
  /** There is none unless a move is wanted. */
  readonly cursor: Square | undefined;
  readonly entry: string;
  /** Why what was typed is no square. */
  readonly mistyped: string | undefined;
  readonly place: (square: Square) => void;
}

const LONGEST_ENTRY = 6;
// The cursor starts on d4, which is never free, so that it suggests nothing.
const D4 = 27;

/** Binds the keys with which a move is tried again: the arrows and Enter, or a typed square. */
export function useAttempt(
  review: ReviewController,
  { attempt, board: { legal } }: ReviewSnapshot,
): AttemptInput {
  const cursor = useCursor(SIZE, D4, useOrientation());
  const [entry, setEntry] = useState('');
  const [refused, setRefused] = useState<{ readonly during: typeof attempt; readonly text: string }>();
  const isAsking = legal.length > 0;
  const isTyping = isAsking && entry !== '';

  const place = (square: Square): void => {
    setEntry('');
    cursor.moveTo(square);
    review.play(square);
  };
  const submit = (): void => {
    const square = parseSquare(entry.trim());
    setEntry('');
    if (square !== undefined) place(square);
    else
      setRefused({
        during: attempt,
        text: t('{entry} is not a square. Type one such as f5.', { entry: quote(entry) }),
      });
  };

  const { erasers, onCharacter, onPaste } = editing(entry, setEntry, LONGEST_ENTRY);
  const typing = {
    onPaste,
    onCharacter: (key: string) => (isTyping || /[a-h]/i.test(key)) && onCharacter(key),
  };
  const typingKeys = [
    { keys: ['enter'], label: msg('try it'), run: submit },
    { keys: ['escape'], label: msg('clear'), run: () => setEntry('') },
    ...erasers,
  ];
  const boardKeys = [
    cursor.arrows,
    cursor.tabs(legal),
    { keys: ['enter', ' '], label: msg('try it'), run: () => place(cursor.square) },
    { ...ACTIONS.solve, label: msg('show answer'), run: () => review.reveal() },
  ];
  useKeys(isTyping ? typingKeys : isAsking ? boardKeys : [], {
    rank: isTyping ? 'typing' : 'body',
    ...(isAsking && typing),
  });
  return {
    cursor: isAsking ? cursor.square : undefined,
    entry: isTyping ? entry : '',
    mistyped: refused?.during === attempt ? refused?.text : undefined,
    place,
  };
}
