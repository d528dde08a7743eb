export { BlunderGuard, type Warning } from './guard.ts';
export { Practice, type PracticeOptions, type PracticeSnapshot } from './practice.ts';
export { PROGRESS, type ProgressEntry } from './progress.ts';
export type { Puzzle } from './puzzle.ts';
export { syllabusOf, type Syllabus, type Topic } from './syllabus.ts';
