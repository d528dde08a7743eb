import type { Level, Step } from '../../core/plugin.ts';

export type NamedLevel = 'beginner' | 'easy' | 'medium' | 'hard' | 'expert' | 'master';
type StepNumber = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20;
export type StepId = `step-${StepNumber}`;

/** A named level, or a step of the ladder. */
export type OthelloLevel = NamedLevel | StepId;

export const othelloLevels: readonly Level<NamedLevel>[] = [
  { id: 'beginner', description: 'Grabs discs and forgets to look ahead.' },
  { id: 'easy', description: 'Likes corners, but often slips.', isDefault: true },
  { id: 'medium', description: 'Plans a few moves ahead.' },
  { id: 'hard', description: 'Punishes most mistakes.' },
  { id: 'expert', description: 'Sees far, and plays the ending perfectly.' },
  { id: 'master', description: 'Full strength, at about a second a move.' },
];

/** The step on which each named level stands. */
export const MARKS: Readonly<Record<NamedLevel, StepNumber>> = {
  beginner: 3,
  easy: 5,
  medium: 8,
  hard: 12,
  expert: 17,
  master: 20,
};

const STEP_COUNT = 20;
const LOWEST_RATING = 400;
/** The gap at which the stronger side is expected to score 73%. */
const POINTS_A_STEP = 175;

function describeStep(number: number): string {
  const below = othelloLevels.findLast(({ id }) => MARKS[id] <= number);
  const above = othelloLevels.find(({ id }) => MARKS[id] >= number);
  if (!below || !above) return 'Grabs discs, and is careless beside the corners.';
  return below === above
    ? `The same as ${below.id}. ${below.description}`
    : `Between ${below.id} and ${above.id}.`;
}

export const othelloSteps: readonly Step<StepId>[] = Array.from({ length: STEP_COUNT }, (_, index) => {
  const number = (index + 1) as StepNumber;
  return {
    id: `step-${number}`,
    number,
    description: describeStep(number),
    rating: LOWEST_RATING + POINTS_A_STEP * index,
    mark: othelloLevels.find(({ id }) => MARKS[id] === number)?.id,
  };
});
