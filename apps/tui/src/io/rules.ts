import { explainOptions, type Game, type OptionValues } from '@parlour/engine';

/** A game's rules as paragraphs. They are the classic ones, so any house rules that overrule them are told first. */
export function rulesOf(game: Game, options: OptionValues): readonly string[] {
  const houseRules = explainOptions(game, options).map(({ rule, help }) => `${rule}. ${help}`.trim());
  return houseRules.length === 0
    ? game.rules
    : [`House rules: ${houseRules.join(' ')}`, 'Apart from that, the classic rules apply.', ...game.rules];
}
