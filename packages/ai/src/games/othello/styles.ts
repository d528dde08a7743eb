import { createRandom } from '@parlour/engine';
import { flanks, type Position } from '@parlour/engine/othello';
import { dangerOf, isCorner } from './habits.ts';
import { DISC } from './kernel/exports.ts';
import { MARKS, type NamedLevel, type OthelloLevel, type StepId } from './levels.ts';
import type { Root } from './search/root.ts';
import type { Reach } from './search/stages.ts';

/** How a level plays. Its mistakes come from short sight, greed and misjudgement, never from picking blindly. */
export interface Style {
  /** How far it looks. Without this, it thinks by the clock. */
  readonly reach?: Reach;
  /** How many discs it misjudges a move by, typically. */
  readonly noise: number;
  /** How many discs of final score it would give up to flip one more disc now. */
  readonly greed: number;
  /** How many discs it overrates a square beside an empty corner by, and underrates the corner. */
  readonly carelessness: number;
}

function style(depth: number, exactEmpties: number, noise: number, greed: number, carelessness = 0): Style {
  return { reach: { depth, exactEmpties }, noise, greed, carelessness };
}

const STEP_STYLES: Readonly<Record<StepId, Style>> = {
  'step-1': style(1, 0, 20, 28, 46),
  'step-2': style(1, 0, 20, 26, 16),
  'step-3': style(1, 0, 16.7, 19.3),
  'step-4': style(1, 0, 10.1, 6.75),
  'step-5': style(1, 2, 6.9, 3.85),
  'step-6': style(1, 4, 5.35, 2.6),
  'step-7': style(2, 4, 4.9, 2.1),
  'step-8': style(2, 6, 3.9, 1.46),
  'step-9': style(2, 6, 3, 1),
  'step-10': style(3, 8, 2.6, 0.76),
  'step-11': style(3, 8, 2.1, 0.48),
  'step-12': style(4, 10, 1.9, 0.32),
  'step-13': style(4, 10, 1.25, 0.15),
  'step-14': style(5, 12, 1.1, 0.1),
  'step-15': style(5, 12, 0.65, 0),
  'step-16': style(7, 14, 0.45, 0),
  'step-17': style(9, 16, 0.33, 0),
  'step-18': style(12, 20, 0.28, 0),
  'step-19': style(15, 22, 0.1, 0),
  'step-20': style(19, 24, 0, 0),
  'step-21': { noise: 0, greed: 0, carelessness: 0 },
};

const styleOf = (level: NamedLevel): Style => STEP_STYLES[`step-${MARKS[level]}`];

export const STYLES: Readonly<Record<OthelloLevel, Style>> = {
  beginner: styleOf('beginner'),
  easy: styleOf('easy'),
  medium: styleOf('medium'),
  hard: styleOf('hard'),
  expert: styleOf('expert'),
  master: styleOf('master'),
  ...STEP_STYLES,
};

/** Even the best levels choose freely among nearly equal opening moves, so that their games differ. */
const OPENING_NOISE = 0.3;
const OPENING_EMPTIES = 53;

/** Gives each move its appeal to this style. With Gumbel noise, a move's chance falls exponentially with its cost. */
export function applyStyle(root: Root, position: Position, style: Style, seed: number): void {
  const random = createRandom(seed);
  const noise = Math.max(style.noise, root.empties >= OPENING_EMPTIES ? OPENING_NOISE : 0);
  for (const candidate of root.candidates) {
    if (candidate.move === 'pass') continue;
    const flipped = flanks(position, candidate.move).reduce((total, flank) => total + flank.discs.length, 0);
    const whim = -Math.log(-Math.log(Math.max(random.fraction(), Number.EPSILON)));
    const lure = isCorner(candidate.move) ? -1 : Math.sign(dangerOf(position, candidate.move));
    candidate.bias = Math.round(DISC * (noise * whim + style.greed * flipped + style.carelessness * lure));
  }
}
