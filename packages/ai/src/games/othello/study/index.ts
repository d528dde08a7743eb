// Nothing here may import the search but as a type: pages load this, and only their workers load the kernel.
export { AnalysisController, type AnalysisOptions, type AnalysisSnapshot } from './controller.ts';
export type { ShownConflict } from './conflicts.ts';
export { sharedStart } from './cursor.ts';
export { PositionEditor, type EditorSnapshot } from './editor.ts';
export { LiveEngine, MAX_SOLVED_EMPTIES, type EngineLine, type EngineSnapshot } from './live-engine.ts';
export { openAnalysis, type OpenedAnalysis } from './open.ts';
export { canStartWithF5, Orientation, startedWithF5 } from './orientation.ts';
export type { TreeMove, TreeRow } from './rows.ts';
export { RecordViewer, VIEWER_MODES } from './viewer.ts';
export type { ViewerMode, ViewerOptions, ViewerSnapshot } from './viewer.ts';
