import { searchBot, type Brain, type GamePlugin, type Level } from '@parlour/ai';
import { RANDOM } from '@parlour/ai/internal';
import { msg, t, type Game } from '@parlour/engine';
import { locatingFaults, type CompiledFile } from '../game-file/index.ts';

const HINT_PLAYOUTS = 3000;
const SEARCH_LEVELS: readonly (Level & { readonly playouts: number })[] = [
  { id: 'easy', playouts: 30, description: msg('Tries a few endings before it moves.') },
  {
    id: 'medium',
    playouts: 400,
    description: msg('Tries hundreds of endings before it moves.'),
    isDefault: true,
  },
  { id: 'hard', playouts: 5000, description: msg('Tries thousands of endings before it moves.') },
];

/** A game file may give its `bots` and `hint` as they are, with no `loadBrain`. */
export type WithBrain = GamePlugin & Partial<Pick<Brain, 'bots' | 'hint'>>;

function searchBrain(game: Game): Brain {
  const adviser = searchBot(game, { playouts: HINT_PLAYOUTS });
  return {
    bots: Object.fromEntries(SEARCH_LEVELS.map(({ id, playouts }) => [id, searchBot(game, { playouts })])),
    async hint(prompt, signal) {
      const move = await adviser(prompt, signal);
      return { move, text: t('Try {move}.', { move: game.format(move) }) };
    },
  };
}

function levelsOf(game: WithBrain): readonly Level[] {
  const own = game.levels ?? Object.keys(game.bots ?? {}).map((id): Level => ({ id, description: '' }));
  const given = own.length === 0 && game.sample ? SEARCH_LEVELS : own;
  const wrong = given.find(({ id }) => !/^[a-z][0-9a-z-]{0,31}$/.test(id) || id === 'human');
  if (wrong)
    throw new TypeError(`"${wrong.id}" cannot name a level: use lower-case letters, digits and hyphens.`);
  const usual = given.find(({ isDefault }) => isDefault) ?? given[0];
  const marked = given.map((level): Level => (level === usual ? { ...level, isDefault: true } : level));
  return given.some(({ id }) => id === RANDOM.id) ? marked : [RANDOM, ...marked];
}

/** A game's opponents and hint: its own, or else those that search can give it. */
export function opponentsFor(
  game: WithBrain,
  file: CompiledFile,
): Pick<GamePlugin, 'levels' | 'aids' | 'loadBrain'> {
  return {
    levels: game.seats.length > 1 ? levelsOf(game) : game.levels,
    aids: game.aids ?? (game.hint || game.sample ? {} : undefined),
    async loadBrain() {
      const searching = game.sample && searchBrain(game);
      const own = (await game.loadBrain?.()) ?? {
        bots: game.bots ?? {},
        ...(game.hint && { hint: game.hint.bind(game) }),
      };
      const bots = locatingFaults({ ...searching?.bots, ...own.bots }, file);
      return locatingFaults({ ...searching, ...own, bots }, file);
    },
  };
}
