import { locatingFaults } from '@parlour/client/game-file';
import type { FileGame } from '@parlour/client/game-loader';
import type { Game } from '@parlour/engine';
import { printable } from '@parlour/engine/internal';
import { checkGame, type ConformanceOptions, type Violation } from '@parlour/engine/conformance';
import { chooseGame } from '../args/choices.ts';
import { JSON_FLAG, type Command } from '../args/command.ts';
import { fileOf } from '../games/files/state.ts';
import { badCall } from '../io/command-error.ts';
import { print, printJson } from '../io/output.ts';

const USUAL_GAMES = 20;
const MAX_GAMES = 100_000;
const NO_DISGUISE =
  'Its secrets were not checked: give the game a "sample", or a "conformance" field with a "disguise".';

/** A sample is a state with other secrets, so it shows up a view that hides nothing. */
function disguiseBySampling(game: Game): ConformanceOptions['disguise'] {
  return game.sample && ((state, viewer, random) => game.sample?.(game.view(state, viewer), random));
}

function describe({ law, message, options, seed, moves }: Violation): string[] {
  const rules = Object.keys(options).length > 0 ? `, options ${JSON.stringify(options)}` : '';
  return [
    `Broken law: ${law}`,
    `  ${printable(message)}`,
    `  Moves: ${printable(moves.join(', ')) || 'none'} (seed ${seed}${rules})`,
  ];
}

export const command: Command = {
  staysEnglish: true,
  operands: ['FILE'],
  flags: [{ name: 'games', value: 'N', help: `How many games to play; usually ${USUAL_GAMES}.` }, JSON_FLAG],
  notes: [
    'It plays random games, and checks each position against the laws that saves, bots and live play rely on. The game\'s "conformance" field may hold the options of checkGame.',
  ],
  examples: ['parlour check ./hearts.ts', 'parlour check ./hearts.ts --games 500 --json'],
  run(call) {
    const chosen = chooseGame(call.operand());
    const script = fileOf(chosen.id)?.loaded?.script;
    if (!script) throw badCall('"parlour check" takes a game file, such as ./hearts.ts.');
    const game: Game & { readonly conformance?: ConformanceOptions } = locatingFaults(
      (chosen as FileGame).unguarded,
      script,
    );
    const games = call.integer('games', 1, MAX_GAMES) ?? game.conformance?.games ?? USUAL_GAMES;
    const disguise = game.conformance?.disguise ?? disguiseBySampling(game);
    const isBlind = game.hasSecrets && !disguise;
    const violations = checkGame(game, {
      ...game.conformance,
      games,
      disguise: disguise ?? ((state) => state),
    }).filter(({ law }) => !isBlind || law !== 'a disguise changes a secret');

    if (violations.length > 0) process.exitCode = 1;
    if (call.has('json')) printJson({ game: game.id, ok: violations.length === 0, violations });
    else if (violations.length > 0) print(...violations.flatMap(describe));
    else
      print(
        `${game.title} passes, in ${games} random ${games === 1 ? 'game' : 'games'}.`,
        ...(isBlind ? [NO_DISGUISE] : []),
      );
    return Promise.resolve();
  },
};
