import { savesFor } from '@parlour/engine/saves';
import { games } from '../games/installed.ts';

export const { Library, openSave, rivalries, statistics } = savesFor(games);
