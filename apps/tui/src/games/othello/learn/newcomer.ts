import { FIRST_LESSON, isNewcomer } from '@parlour/ai/othello/learn/internal';
import type { Library } from '@parlour/engine/saves';
import { openProgress } from '../storage.ts';

/** The first lesson, if this is the first game of someone who has taken none. */
export async function lessonToOffer(library: Library, id: string): Promise<string | undefined> {
  const { items } = await openProgress().list();
  return items.length === 0 && isNewcomer((await library.list()).saves, items, id) ? FIRST_LESSON : undefined;
}
