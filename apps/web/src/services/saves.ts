import { games, type Game } from '@parlour/engine';
import { savesFor } from '@parlour/engine/saves';

export const { Library, openSave, rivalries, statistics } = savesFor<readonly Game[]>(Object.values(games));
