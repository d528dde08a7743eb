import type { Game, OptionSpecs } from '../../core/game.ts';
import { msg, t } from '../../core/message.ts';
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
    label: msg('Fleet'),
    help: msg('The Russian fleet is ten small ships that never touch.'),
    default: 'classic',
    choices: [msg('classic'), msg('russian')],
  },
  noTouch: {
    kind: 'toggle',
    label: msg('No touching'),
    help: msg('Ships may not touch, even at corners.'),
    default: false,
  },
  shootAgain: {
    kind: 'toggle',
    label: msg('Shoot again'),
    help: msg('A hit earns another shot.'),
    default: false,
  },
  salvo: {
    kind: 'toggle',
    label: msg('Salvo'),
    help: msg('Fire one shot for each ship you have afloat, then hear the results.'),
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
  const ships = t(
    fleet === 'classic'
      ? 'Each player hides five ships on a 10 by 10 sea.'
      : 'Each player hides ten ships on a 10 by 10 sea.',
  );
  const spacing = t(
    noTouch
      ? 'Ships lie straight, and may not touch, even at corners.'
      : 'Ships lie straight, and may touch but not overlap.',
  );
  const firing = t(
    salvo
      ? 'Take turns to fire one shot for each ship you have afloat. Then you hear which hit, and the name of any ship that sinks.'
      : 'Take turns to fire at one square. You hear whether it was a hit or a miss, and the name of any ship that sinks.',
  );
  return {
    summary: t('Hide your fleet. Find theirs first.'),
    rules: [
      `${ships} ${spacing}`,
      shootAgain ? `${firing} ${t('A hit earns another shot.')}` : firing,
      t('The first to sink the whole enemy fleet wins.'),
    ],
  };
}
