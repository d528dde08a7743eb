import type { Game, OptionSpecs } from '../../core/game.ts';
import { ok, refuse, type Result } from '../../core/result.ts';

/** The house rules of Battleship. */
export type BattleshipOptions = {
  readonly fleet: 'classic' | 'russian';
  readonly noTouch: boolean;
  readonly shootAgain: boolean;
  readonly salvo: boolean;
};

export const OPTIONS: OptionSpecs<BattleshipOptions> = {
  fleet: {
    kind: 'choice',
    label: 'Fleet',
    help: 'The Russian fleet is ten small ships that never touch.',
    default: 'classic',
    choices: ['classic', 'russian'],
  },
  noTouch: {
    kind: 'toggle',
    label: 'No touching',
    help: 'Ships may not touch, even at corners.',
    default: false,
  },
  shootAgain: { kind: 'toggle', label: 'Shoot again', help: 'A hit earns another shot.', default: false },
  salvo: {
    kind: 'toggle',
    label: 'Salvo',
    help: 'Fire one shot for each ship you have afloat, then hear the results.',
    default: false,
  },
};

export function reconcile(options: BattleshipOptions): Result<BattleshipOptions, 'bad-option'> {
  if (options.salvo && options.shootAgain) {
    return refuse(
      'bad-option',
      'Salvo cannot go with shoot-again, because a salvo tells no hit until its last shot.',
    );
  }
  return ok({ ...options, noTouch: options.noTouch || options.fleet === 'russian' });
}

export function explain({
  fleet,
  noTouch,
  shootAgain,
  salvo,
}: BattleshipOptions): Pick<Game, 'summary' | 'rules'> {
  const spacing = noTouch ? 'may not touch, even at corners' : 'may touch but not overlap';
  const firing = salvo
    ? 'Take turns to fire one shot for each ship you have afloat. Then you hear which hit'
    : 'Take turns to fire at one square. You hear whether it was a hit or a miss';
  return {
    summary: 'Hide your fleet. Find theirs first.',
    rules: [
      `Each player hides ${fleet === 'classic' ? 'five' : 'ten'} ships on a 10 by 10 sea. Ships lie straight, and ${spacing}.`,
      `${firing}, and the name of any ship that sinks.${shootAgain ? ' A hit earns another shot.' : ''}`,
      'The first to sink the whole enemy fleet wins.',
    ],
  };
}
