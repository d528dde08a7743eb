export type { ShownConflict } from './conflicts.ts';
export { AnalysisController, type AnalysisOptions, type AnalysisSnapshot } from './controller.ts';
export { LiveEngine, type EngineLine, type EngineSnapshot } from './live-engine.ts';
export type { OpenedAnalysis } from './open.ts';
export type { TreeMove, TreeRow } from './rows.ts';
