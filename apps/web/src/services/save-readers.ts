import { games } from '@parlour/engine';
import { saveReadersFor } from '@parlour/engine/saves';

// These stand apart from saves.ts so that the home page does not load the code that plays games.
export const { describeSave, listUnfinished, parseSave } = saveReadersFor(Object.values(games));
