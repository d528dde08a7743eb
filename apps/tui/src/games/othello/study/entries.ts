import type { Othello } from '@parlour/engine/othello';
import type { AfterGame, MenuEntry } from '../../../play/game-screen.ts';
import { FinishedAnalysisScreen } from './analysis.tsx';
import { StudyScreen } from './study.tsx';

export const menuEntries: readonly MenuEntry[] = [
  {
    label: 'Study Othello',
    summary: 'Analyse a position, explore the openings, or review a game.',
    shortcut: 'a',
    Screen: StudyScreen,
  },
];

export const afterGame: readonly AfterGame<Othello>[] = [
  { key: 'A', label: 'analyse', Screen: FinishedAnalysisScreen },
];
