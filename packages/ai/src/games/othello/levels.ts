import { msg } from '@parlour/engine';
import type { Level, Step } from '../../core/plugin.ts';

export type NamedLevel = 'beginner' | 'easy' | 'medium' | 'hard' | 'expert' | 'master';
type StepNumber =
  | 1
  | 2
  | 3
  | 4
  | 5
  | 6
  | 7
  | 8
  | 9
  | 10
  | 11
  | 12
  | 13
  | 14
  | 15
  | 16
  | 17
  | 18
  | 19
  | 20
  | 21;
export type StepId = `step-${StepNumber}`;

/** A named level, or a step of the ladder. */
export type OthelloLevel = NamedLevel | StepId;

export const othelloLevels: readonly Level<NamedLevel>[] = [
  { id: msg('beginner'), description: msg('Grabs discs and forgets to look ahead.') },
  { id: msg('easy'), description: msg('Likes corners, but often slips.'), isDefault: true },
  { id: msg('medium'), description: msg('Plans a few moves ahead.') },
  { id: msg('hard'), description: msg('Punishes most mistakes.') },
  { id: msg('expert'), description: msg('Sees far, and plays the ending perfectly.') },
  { id: msg('master'), description: msg('Full strength, at about a second a move.') },
];

/** The step on which each named level stands. */
export const MARKS: Readonly<Record<NamedLevel, StepNumber>> = {
  beginner: 3,
  easy: 5,
  medium: 8,
  hard: 12,
  expert: 17,
  master: 21,
};

const STEP_COUNT = MARKS.master;
const LOWEST_RATING = 400;
/** The gap at which the stronger side is expected to score 73%. */
const POINTS_A_STEP = 175;

/** A description is a constant that is translated where it is shown, so each is written out whole. */
const STEP_DESCRIPTIONS: Readonly<Record<NamedLevel, Readonly<Record<'at' | 'below', string>>>> = {
  beginner: {
    at: msg('The same as beginner. Grabs discs and forgets to look ahead.'),
    below: msg('Grabs discs, and is careless beside the corners.'),
  },
  easy: {
    at: msg('The same as easy. Likes corners, but often slips.'),
    below: msg('Between beginner and easy.'),
  },
  medium: { at: msg('The same as medium. Plans a few moves ahead.'), below: msg('Between easy and medium.') },
  hard: { at: msg('The same as hard. Punishes most mistakes.'), below: msg('Between medium and hard.') },
  expert: {
    at: msg('The same as expert. Sees far, and plays the ending perfectly.'),
    below: msg('Between hard and expert.'),
  },
  master: {
    at: msg('The same as master. Full strength, at about a second a move.'),
    below: msg('Between expert and master.'),
  },
};

function describeStep(number: number): string {
  const level = othelloLevels.find(({ id }) => MARKS[id] >= number)?.id ?? 'master';
  return STEP_DESCRIPTIONS[level][MARKS[level] === number ? 'at' : 'below'];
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
