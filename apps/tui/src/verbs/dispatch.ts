import type { Verb } from '../args/command.ts';
import { commandHelp, groupHelp, mainHelp } from '../args/help.ts';
import { games } from '../games/installed.ts';
import { print } from '../io/output.ts';
import { VERSION } from '../io/version.ts';
import { allVerbs, menu } from './list.ts';

function hasFlag(words: readonly string[], ...spellings: readonly string[]): boolean {
  const end = words.indexOf('--');
  return words.slice(0, end < 0 ? undefined : end).some((word) => spellings.includes(word));
}

async function perform(verb: Verb, words: readonly string[], wantsHelp: boolean): Promise<void> {
  const name = `parlour ${verb.name}`.trim();
  const [{ command }, { Call }] = await Promise.all([verb.load(), import('../args/command.ts')]);
  if (wantsHelp) print(...commandHelp(name, verb.summary, command));
  else await command.run(new Call(name, command, words));
}

/** Does what the command line asks, loading no more code than that needs. */
export async function dispatch(line: readonly string[]): Promise<void> {
  const wantsVersion = line[0] === 'version' || hasFlag(line, '--version', '-V', '-v');
  const wantsHelp = line[0] === 'help' || hasFlag(line, '--help', '-h');
  const given = line[0] === 'help' ? line.slice(1) : line;
  // `--plain` is the menu's flag, so people put it before a verb as well as after.
  const words = given[0] === '--plain' ? [...given.slice(1), '--plain'] : given;

  const verbs = allVerbs();
  const gameIds = games.map(({ id }) => id);
  const [first] = words;
  const hasNoVerb = first === undefined || first.startsWith('-');
  const verb = verbs.find(({ name }) => name.split(' ').every((word, index) => word === words[index]));
  const group = verbs.filter(({ name }) => name.startsWith(`${first ?? ''} `));

  if (wantsVersion) print(VERSION);
  else if (verb) await perform(verb, words.slice(verb.name.split(' ').length), wantsHelp);
  else if (hasNoVerb && wantsHelp) print(...mainHelp(gameIds, verbs));
  else if (hasNoVerb) await perform(menu, words, false);
  else if (wantsHelp && group.length > 0) print(...groupHelp(first, group));
  else throw (await import('./unknown-verb.ts')).unknownVerb(words, gameIds);
}
