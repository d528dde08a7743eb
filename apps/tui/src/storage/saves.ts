import { savesFor } from '@parlour/engine/saves';
import { games } from '../games/installed.ts';

export const { describeSave, encodeGame, Library, openSave, rivalries, statistics } = savesFor(games);
