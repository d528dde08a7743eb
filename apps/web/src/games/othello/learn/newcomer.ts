import { isNewcomer } from '@parlour/ai/othello/learn/internal';
import { library } from '../../../services/library.ts';
import { progress } from './progress.ts';

export { FIRST_LESSON } from '@parlour/ai/othello/learn/internal';

/** Whether this is the first game of someone who has taken no lesson. */
export async function isFirstGame(id: string): Promise<boolean> {
  const [{ saves }, { items }] = await Promise.all([library.list(), progress.list()]);
  return isNewcomer(saves, items, id);
}
