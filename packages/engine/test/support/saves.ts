import { games } from '../../src/index.ts';
import { savesFor } from '../../src/saves/index.ts';

export * from '../../src/saves/index.ts';
export * from '../../src/saves/internal.ts';
export const { describeSave, encodeForSeat, listUnfinished, openSave, parseSave, rivalries, statistics } =
  savesFor(Object.values(games));
