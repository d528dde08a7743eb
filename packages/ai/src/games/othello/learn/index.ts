// Nothing here may import the search but as a type: pages load this, and only their workers load the kernel.
export { drillsOf } from './drill.ts';
export { BlunderGuard, type Warning } from './guard.ts';
export { Practice, type PracticeOptions, type PracticeSnapshot } from './practice.ts';
export { PROGRESS, type ProgressEntry } from './progress.ts';
export { MAX_PUZZLE_EMPTIES, MIN_PUZZLE_EMPTIES, puzzleCode, type Puzzle } from './puzzle.ts';
export { drillTopic, repertoireChoices, type RepertoireChoice } from './repertoire.ts';
export { FIRST_LESSON, isNewcomer, parseTopic, syllabusOf, type Syllabus, type Topic } from './syllabus.ts';
