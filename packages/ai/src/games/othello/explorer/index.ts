export { loadArchiveFigures } from './archive.ts';
export {
  Explorer,
  type ExplorerFile,
  type ExplorerSnapshot,
  type ExplorerSource,
  type ExplorerStorage,
} from './explorer.ts';
export type { Exploration, Figures, FoundGame, GameFilter, MoveFigures, Results } from './figures.ts';
export { GameIndex, type IndexOptions } from './game-index.ts';
export { GameSearch } from './search.ts';
