import type { Feature } from '../../types.ts';

export const learn: Feature = { routes: [], homeLinks: [], afterGame: [], collections: [] };
