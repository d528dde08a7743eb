import type { Feature } from '../../types.ts';

export const study: Feature = { routes: [], homeLinks: [], afterGame: [], collections: [] };
