import { saveReadersFor } from '@parlour/engine/saves/internal';
import { games } from '../games/installed.ts';

// These stand apart from saves.ts so that the home page does not load the code that plays games.
export const { describeSave, listUnfinished, parseSave } = saveReadersFor(games);
