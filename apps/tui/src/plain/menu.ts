import { defaultLevel, defaultSeats, newGame, resolveSetup } from '@parlour/ai';
import { gameIds, games, oneOf, quote, unwrap, type GameId } from '@parlour/engine';
import { canContinue, describeSave, type Library, type Save } from '@parlour/engine/saves';
import { levelIds } from '../args/choices.ts';
import { choose } from '../args/command.ts';
import { glossary } from '../args/help.ts';
import { CommandError } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { isQuit } from './entries.ts';
import type { Keyboard } from './keyboard.ts';

/** Asks until one of the choices is given. An empty line is the usual one, if there is one. */
async function pick<Choice extends string>(
  keyboard: Keyboard,
  question: string,
  choices: readonly Choice[],
  usual?: Choice,
): Promise<Choice | undefined> {
  for (;;) {
    const typed = await keyboard.ask(
      `${question} Type ${oneOf(choices)}${usual ? `; Enter gives ${usual}` : ''}.`,
    );
    if (typed === undefined || isQuit(typed)) return undefined;
    if (typed === '' && usual) return usual;
    try {
      return choose(typed, choices, `${quote(typed)} is not one of them`);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      print(error.message);
    }
  }
}

async function chooseOpponent(keyboard: Keyboard, id: GameId): Promise<Save | undefined> {
  const usual = defaultLevel(id)?.id;
  const opponent = usual ? await pick(keyboard, 'Against whom?', [...levelIds(id), 'human'], usual) : 'human';
  if (opponent === undefined) return undefined;
  const seats = defaultSeats(id).map(({ player }) => ({ player: player === usual ? opponent : player }));
  return newGame(unwrap(resolveSetup(id, { seats, options: {} })));
}

/** Asks which game to play. */
export async function chooseSave(keyboard: Keyboard, library: Library): Promise<Save | undefined> {
  const { saves, problems } = await library.list();
  for (const { message } of problems) warn(message);
  const latest = saves.find(canContinue);
  const offer = latest && describeSave(latest);
  print(
    'Parlour',
    ...glossary([
      ...gameIds.map((id) => [id, `${games[id].title}. ${games[id].summary}`] as const),
      ...(offer
        ? [['resume', `Go on with ${offer.title}: ${offer.players}, ${offer.result}.`] as const]
        : []),
      ['quit', 'Leave. "parlour play --help" shows the house rules and other ways to seat a game.'],
    ]),
  );
  const choice = await pick(keyboard, 'Which game?', [...gameIds, ...(latest ? (['resume'] as const) : [])]);
  return choice === 'resume' ? latest : choice && chooseOpponent(keyboard, choice);
}
