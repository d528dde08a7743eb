// For Parlour's own packages and apps. Anything here may change in any release.
export { drillsOf } from './drill.ts';
export { FIRST_LESSON, isNewcomer } from './newcomer.ts';
export { MAX_PUZZLE_EMPTIES, MIN_PUZZLE_EMPTIES, puzzleCode } from './puzzle.ts';
export { drillTopic, repertoireChoices } from './repertoire.ts';
export { parseTopic } from './syllabus.ts';
