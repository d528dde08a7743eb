import type { GamePlugin } from '@parlour/ai';
import { deal } from '@parlour/ai/internal';
import { defaultLevel, HUMAN, opponentsOf, resolveSetup, seatsAgainst } from '@parlour/client';
import { oneOf, t, unwrap } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import type { Library, Save } from '@parlour/engine/saves';
import { canContinue } from '@parlour/engine/saves/internal';
import { chooseLevel } from '../args/choices.ts';
import { choose } from '../args/command.ts';
import { gameOf, games } from '../games/installed.ts';
import { CommandError } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { describeSave } from '../storage/saves.ts';
import { loadLiveGames } from '../live/load.ts';
import { isQuit } from './entries.ts';
import { wordList } from './glossary.ts';
import type { Keyboard } from './keyboard.ts';

/** Asks until `read` accepts an answer. An empty line is the usual one, if there is one. */
async function pick<Choice extends string>(
  keyboard: Keyboard,
  question: string,
  read: (typed: string) => Choice,
  usual?: Choice,
): Promise<Choice | undefined> {
  for (;;) {
    const typed = await keyboard.ask(question);
    if (typed === undefined || isQuit(typed)) return undefined;
    if (typed === '' && usual) return usual;
    try {
      return read(typed);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      print(error.message);
    }
  }
}

function among<Choice extends string>(choices: readonly Choice[]): (typed: string) => Choice {
  return (typed) => choose(typed, choices, t('{typed} is not one of them', { typed: quote(typed) }));
}

async function chooseOpponent(
  keyboard: Keyboard,
  game: GamePlugin,
  saves: readonly Save[],
): Promise<Save | undefined> {
  const usual = defaultLevel(game);
  const { length } = game.steps ?? [];
  const words = [...opponentsOf(game).map(({ id }) => id), HUMAN];
  const question = t(
    length > 0
      ? 'Against whom? Type {choices}, or a step from 1 to {steps}; Enter gives {usual}.'
      : 'Against whom? Type {choices}; Enter gives {usual}.',
    { choices: oneOf(words), steps: length, usual: usual ?? HUMAN },
  );
  const read = (typed: string): string =>
    length > 0 && /\d/.test(typed) ? chooseLevel(game, typed) : among(words)(typed);
  const opponent = usual ? await pick(keyboard, question, read, usual) : HUMAN;
  if (opponent === undefined) return undefined;
  const seats = seatsAgainst(game, opponent);
  return deal(unwrap(resolveSetup(game, { seats, options: {} })), { saves: () => Promise.resolve(saves) });
}

/** Asks which game to play. */
export async function chooseSave(keyboard: Keyboard, library: Library): Promise<Save | undefined> {
  const live = await (await loadLiveGames(library))?.refresh();
  const { saves, problems } = await library.list();
  for (const { message } of problems) warn(message);
  const latest = saves.find(canContinue);
  const offer = latest && describeSave(latest);
  print(
    'Parlour',
    ...wordList([
      ...games.map(
        ({ id, title, summary }) =>
          [id, t('{title}. {summary}', { title: t(title), summary: t(summary) })] as const,
      ),
      ...(offer
        ? [
            [
              'resume',
              t('Go on with {title}: {players}, {result}.', {
                title: offer.title,
                players: offer.players,
                result: offer.result,
              }),
            ] as const,
          ]
        : []),
      ['quit', t('Leave. "parlour play --help" shows the house rules and other ways to seat a game.')],
    ]),
  );
  for (const { id, title, players, standing } of live?.games ?? [])
    print(
      t('Live {title}, {players}: {standing}. "parlour resume {id}" opens it.', {
        title,
        players,
        standing,
        id,
      }),
    );
  for (const { id, newcomerTip } of games)
    if (newcomerTip !== undefined && !saves.some(({ game }) => game === id)) print(t(newcomerTip));
  const choices = [...games.map(({ id }) => id), ...(latest ? ['resume'] : [])];
  const choice = await pick(
    keyboard,
    t('Which game? Type {choices}.', { choices: oneOf(choices) }),
    among(choices),
  );
  if (choice === undefined) return undefined;
  return choice === 'resume' ? latest : chooseOpponent(keyboard, gameOf(choice), saves);
}
