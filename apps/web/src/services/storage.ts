import type { SetupMemory } from '@parlour/client';

type Area = 'localStorage' | 'sessionStorage';

// Even naming a storage area throws when the browser denies it. What is kept here is a convenience, so a
// failure is not worth a warning: the saved games give their own.

/** What was remembered under a key, unchecked, or `undefined` if there is nothing readable. */
export function recall(key: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(window[area].getItem(`parlour:${key}`) ?? '');
  } catch {
    return undefined;
  }
}

/** Remembers a value if the browser allows it. */
export function remember(key: string, value: unknown, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(`parlour:${key}`, JSON.stringify(value));
  } catch {
    return;
  }
}

export const setupMemory: SetupMemory = {
  recall: (game) => recall(`setup:${game}`),
  remember: (game, choices) => remember(`setup:${game}`, choices),
};
