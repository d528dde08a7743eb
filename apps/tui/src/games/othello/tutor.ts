export { LearnScreen } from './learn/learn.tsx';
export { OpenRecordsScreen } from './review/open.tsx';
export { FinishedReviewScreen } from './review/review.tsx';
export { FinishedAnalysisScreen } from './study/analysis.tsx';
export { screenOfStudyCode, StudyScreen } from './study-menu.tsx';
