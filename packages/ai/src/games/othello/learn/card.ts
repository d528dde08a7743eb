// What a course and the controller that runs it have in common.
import type { Result } from '@parlour/engine';
import type { Position, Square } from '@parlour/engine/othello';
import type { Study } from '@parlour/engine/othello/study';
import type { Collection, Save } from '@parlour/engine/saves';
import type { Exercise, Thinker } from './exercises.ts';
import type { ProgressEntry } from './progress.ts';

/** What a course knows of the person, and thinks with. */
export interface Learner {
  readonly computer: Thinker;
  readonly progress: Collection<ProgressEntry>;
  /** Reads the saved games. It is called only for the person's own mistakes, and for a drill's report. */
  readonly saves: () => Promise<readonly Save[]>;
  /** Without them, only named openings can be drilled. */
  readonly studies?: Collection<Study>;
  /** Fixes a drill's choice of lines. */
  readonly seed?: number;
  readonly now: () => number;
}

/** The way on from a card. */
export interface Onward {
  readonly label: string;
  /** Another topic to open, if this one is over. */
  readonly topic?: string;
}

/** One page of a lesson, one puzzle, or a last word. */
export interface Card {
  readonly title: string;
  readonly detail?: string;
  readonly text: string;
  /** Paragraphs that follow the text, on a card with no board. */
  readonly notes?: readonly string[];
  readonly position?: Position;
  /** The move that led to the position. */
  readonly last?: Square | undefined;
  readonly marked?: readonly Square[];
  /** Moves that are played for the person to watch. */
  readonly shows?: readonly Square[];
  readonly exercise?: Exercise<Card>;
  /** Said once the exercise is over. */
  readonly moral?: string | undefined;
  readonly code?: string;
  /** What leads back to this card: see `PracticeOptions`. */
  readonly place?: string;
  readonly canGoBack?: boolean;
  readonly onward: Onward;
  /** Whether an earlier go at this card was a miss, which still stands. */
  readonly wasMissed?: boolean;
  /** Stores how the first go went. */
  readonly onResult?: (right: boolean) => Promise<Result<unknown>>;
  /** Stores that the card was seen to its end, with or without help. */
  readonly onFinish?: (() => Promise<Result<unknown>>) | undefined;
}

/** Gives each card in turn, and may `report` what it is busy with. */
export type Course = (index: number, signal: AbortSignal, report: (text: string) => void) => Promise<Card>;
