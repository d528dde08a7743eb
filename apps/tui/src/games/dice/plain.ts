import { diceOdds, diceTotals } from '@parlour/ai/dice';
import { msg, ok, t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import type { Dice, DiceView } from '@parlour/engine/dice';
import { ROLLS } from '@parlour/engine/dice/internal';
import type { PlainGame } from '../../plain/game.ts';

const WAYS_A_MARK = 20;

function describeRolls({ rolls, total, options }: DiceView): string {
  const soFar =
    rolls.length === 0
      ? t('No rolls yet.')
      : t('Rolls so far: {rolls}, making {total}.', { rolls: commaList(rolls), total });
  return `${soFar} ${t('The target is {target}.', { target: options.target })}`;
}

function drawChart(view: DiceView): string[] {
  const bars = diceTotals(view).map(({ total, ways, possible, yours }) => {
    const bar = (possible ? '#' : '.').repeat(Math.ceil(ways / WAYS_A_MARK));
    const notes = [...(total === view.options.target ? [t('target')] : []), ...(yours ? [t('yours')] : [])];
    return `${String(total).padStart(2)} ${bar} ${commaList([ways, ...notes])}`;
  });
  return [t('The ways to roll each total (# still in reach):'), ...bars];
}

export const plain: PlainGame<Dice> = {
  moves: [['Enter', msg('An empty line rolls the die.')]],
  entries: [
    {
      word: 'chart',
      help: msg('Draw how often each total comes up.'),
      run: ({ scene }) => ok(drawChart(scene.view)),
    },
  ],
  // The last roll's own announcement lists them all.
  draw: ({ view, status }) => (status.over ? [] : [describeRolls(view)]),
  describe: ({ view }) => [describeRolls(view)],
  advise: ({ view, status }) => (status.over && view.rolls.length < ROLLS ? [] : [diceOdds(view).text]),
};
