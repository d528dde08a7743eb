import { quote } from '@parlour/engine/internal';
import { closest, suggesting } from '../args/suggest.ts';
import { badCall, type CommandError } from '../io/command-error.ts';
import { allVerbs } from './list.ts';

/** The complaint about words that name no verb, with the command that was probably meant. */
export function unknownVerb(
  [first = '', second = '']: readonly string[],
  games: readonly string[],
): CommandError {
  if (first === 'event' && !/^\w/.test(second))
    return badCall('"parlour event" needs a command, such as new or start: see "parlour event --help".');
  const typed = [...games, 'event'].includes(first) && /^\w/.test(second) ? `${first} ${second}` : first;
  const names = allVerbs().map(({ name }) => name);
  const game = closest(typed, games);
  const forGame = game && (names.find((name) => name === `${game} ${second}`) ?? `play ${game}`);
  const withoutItsGame = names.find((name) => closest(typed, name.split(' ').slice(1)));
  const meant = forGame ?? closest(typed, names) ?? withoutItsGame;
  return badCall(
    suggesting(`There is no command ${quote(typed)}`, meant && `parlour ${meant}`, 'see "parlour --help"'),
  );
}
