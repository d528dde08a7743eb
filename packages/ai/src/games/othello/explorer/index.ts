// Nothing here loads the search, and the built-in figures are loaded only when they are asked for.
export { ARCHIVE_CREDIT, loadArchiveFigures } from './archive.ts';
export {
  describeNoGames,
  Explorer,
  EXPLORER_SOURCES,
  type ExplorerFile,
  type ExplorerSnapshot,
  type ExplorerSource,
  type ExplorerStorage,
} from './explorer.ts';
export {
  scoreShare,
  type Exploration,
  type Figures,
  type FoundGame,
  type GameFilter,
  type MoveFigures,
  type Results,
} from './figures.ts';
export { GameIndex, type IndexOptions } from './game-index.ts';
export { GameSearch } from './search.ts';
