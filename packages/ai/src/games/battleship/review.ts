import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import {
  fleetOf,
  squareName,
  type BattleshipOptions,
  type Sea,
  type Shot,
  type Square,
} from '@parlour/engine/battleship';
import type { TaskControls } from '../../core/brain.ts';
import { hitChances } from './chances.ts';
import { formatChance } from './format.ts';
import { enemySea, likeliest, type ShooterView } from './heat-map.ts';

/** One shot, judged by what had been announced when it was fired. */
export interface ReviewedShot {
  readonly square: Square;
  readonly hit: boolean;
  /** Its chance of hitting, from 0 to 1. */
  readonly chance: number;
  /** The likeliest square that was open, and its chance. */
  readonly best: Square;
  readonly bestChance: number;
  readonly text: string;
}

/** One seat's shooting, with its skill set apart from its luck. */
export interface BattleshipReview {
  readonly shots: readonly ReviewedShot[];
  readonly hits: number;
  /** The sum of the shots' chances. */
  readonly expectedHits: number;
  /** The sum of the best chances. */
  readonly bestExpectedHits: number;
  /** `expectedHits` as a share of `bestExpectedHits`, from 0 to 1. */
  readonly skill: number;
  /** `hits` less `expectedHits`. */
  readonly luck: number;
  /** Skill against luck, in one line. */
  readonly text: string;
}

/** How many of a seat's shots have been reviewed. */
export interface ReviewProgress {
  readonly done: number;
  readonly total: number;
}

/** A sea as it was known after its first shots. */
function seaAfter(options: BattleshipOptions, sea: Sea, count: number): Sea {
  const shots = sea.shots.slice(0, count);
  const afloat = [...fleetOf(options)];
  for (const { sunk } of shots) {
    if (sunk)
      afloat.splice(
        afloat.findIndex(({ name }) => name === sunk.name),
        1,
      );
  }
  return { ...sea, ships: undefined, shots, afloat };
}

/** A seat's shots, in the groups whose results were told together. */
function volleysOf({ view, seat }: ShooterView): Shot[][] {
  const { options, seas } = view;
  const { shots } = enemySea({ view, seat });
  if (!options.salvo) return shots.map((shot) => [shot]);
  const volleys: Shot[][] = [];
  const landed: [number, number] = [0, 0];
  for (let turn = 0; volleys.flat().length < shots.length; turn++) {
    const [own, other] = turn % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const size = Math.max(1, seaAfter(options, seas[own], landed[own]).afloat.length);
    if (own === seat) volleys.push(shots.slice(landed[other], landed[other] + size));
    landed[other] += size;
  }
  return volleys;
}

function judge({ square, hit }: Shot, chances: readonly number[], tried: readonly Square[]): ReviewedShot {
  const chance = chances[square] ?? 0;
  const rival = likeliest(chances, tried);
  // A square is not named as better for a difference that is too small to show.
  const best = formatChance(chances[rival] ?? 0) === formatChance(chance) ? square : rival;
  const bestChance = chances[best] ?? 0;
  const text = t(
    best === square
      ? '{square} {result, select, hit {hit} other {missed}}: {chance}, the best there was.'
      : '{square} {result, select, hit {hit} other {missed}}: {chance}, against {bestChance} at {best}.',
    {
      square: squareName(square),
      result: hit ? 'hit' : 'miss',
      chance: formatChance(chance),
      best: squareName(best),
      bestChance: formatChance(bestChance),
    },
  );
  return { square, hit, chance, best, bestChance, text };
}

function kindOfLuck(luck: number): 'even' | 'good' | 'bad' {
  if (Math.abs(luck) < 1) return 'even';
  return luck > 0 ? 'good' : 'bad';
}

function sumUp(shots: readonly ReviewedShot[]): BattleshipReview {
  const hits = shots.filter(({ hit }) => hit).length;
  const expectedHits = shots.reduce((sum, { chance }) => sum + chance, 0);
  const bestExpectedHits = shots.reduce((sum, { bestChance }) => sum + bestChance, 0);
  const skill = bestExpectedHits > 0 ? expectedHits / bestExpectedHits : 1;
  const luck = hits - expectedHits;
  const text =
    shots.length === 0
      ? t('No shot was fired, so there is nothing to review.')
      : t(
          'Skill: the shots had {skill} of the best chances on offer. Luck: {luck, select, good {good} bad {bad} other {even}}, with {hits, plural, one {# hit} other {# hits}} where {due} were due.',
          {
            skill: formatChance(skill),
            luck: kindOfLuck(luck),
            hits,
            due: expectedHits.toLocaleString(currentLocale(), {
              minimumFractionDigits: 1,
              maximumFractionDigits: 1,
            }),
          },
        );
  return { shots, hits, expectedHits, bestExpectedHits, skill, luck, text };
}

/** Sets each shot that a seat fired beside the best that it could have fired. */
export async function review(
  shooter: ShooterView,
  { signal, onProgress }: TaskControls<ReviewProgress> = {},
): Promise<BattleshipReview> {
  const { options } = shooter.view;
  const sea = enemySea(shooter);
  const shots: ReviewedShot[] = [];
  for (const volley of volleysOf(shooter)) {
    // A worker hears that it should stop only between tasks of its event loop.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const chances = hitChances(options, seaAfter(options, sea, shots.length));
    for (const shot of volley)
      shots.push(
        judge(
          shot,
          chances,
          shots.map(({ square }) => square),
        ),
      );
    onProgress?.({ done: shots.length, total: sea.shots.length });
  }
  return sumUp(shots);
}
