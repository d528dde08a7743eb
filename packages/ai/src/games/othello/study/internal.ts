// For Parlour's own packages and apps. Anything here may change in any release.
export { sharedStart } from './cursor.ts';
export { PositionEditor } from './editor.ts';
export { openAnalysis } from './open.ts';
export { canStartWithF5, Orientation, startedWithF5 } from './orientation.ts';
export { RecordViewer, VIEWER_MODES, type ViewerOptions } from './viewer.ts';
