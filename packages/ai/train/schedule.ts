import type { PlaySettings } from './trainer-kernel.ts';

/** One round of playing with the current model and then refitting it. */
export interface Generation extends PlaySettings {
  /** How many batches of games to play. */
  readonly batches: number;
  /** How many of the latest batches, from this generation and earlier ones, to fit. */
  readonly window: number;
  readonly epochs: number;
  /** The first learning rate. It falls in a straight line to zero. */
  readonly rate: number;
  /** Whether rare patterns learn faster than common ones, which suits a model that has nearly settled. */
  readonly byRarity?: true;
}

export const GAMES_PER_BATCH: number = 10_000;

/** Early generations are quick, because their games are soon outgrown. */
export const SCHEDULE: readonly Generation[] = [
  { depth: 2, exactEmpties: 8, hindsight: 1, batches: 3, window: 3, epochs: 1, rate: 0.003 },
  { depth: 2, exactEmpties: 9, hindsight: 1, batches: 4, window: 4, epochs: 1, rate: 0.003 },
  { depth: 2, exactEmpties: 10, hindsight: 0.95, batches: 5, window: 5, epochs: 1, rate: 0.003 },
  { depth: 2, exactEmpties: 10, hindsight: 0.9, batches: 8, window: 8, epochs: 2, rate: 0.004 },
  { depth: 2, exactEmpties: 11, hindsight: 0.8, batches: 15, window: 23, epochs: 2, rate: 0.004 },
  { depth: 2, exactEmpties: 12, hindsight: 0.75, batches: 30, window: 45, epochs: 2, rate: 0.004 },
  { depth: 3, exactEmpties: 12, hindsight: 0.7, batches: 40, window: 70, epochs: 2, rate: 0.004 },
  { depth: 3, exactEmpties: 13, hindsight: 0.65, batches: 37, window: 77, epochs: 3, rate: 0.003 },
  {
    depth: 2,
    exactEmpties: 11,
    hindsight: 0.7,
    batches: 230,
    window: 230,
    epochs: 1,
    rate: 0.0015,
    byRarity: true,
  },
  {
    depth: 3,
    exactEmpties: 12,
    hindsight: 0.65,
    batches: 155,
    window: 155,
    epochs: 1,
    rate: 0.001,
    byRarity: true,
  },
];
