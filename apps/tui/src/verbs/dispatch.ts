import { t } from '@parlour/engine';
import type { Verb } from '../args/command.ts';
import { commandHelp, groupHelp, mainHelp } from '../args/help.ts';
import { placeOfFile, readFileFlags } from '../games/files/names.ts';
import { games } from '../games/installed.ts';
import { CommandError } from '../io/command-error.ts';
import { print, warn } from '../io/output.ts';
import { VERSION } from '../io/version.ts';
import { causeOf } from '../storage/system-error.ts';
import { allVerbs, menu } from './list.ts';

function hasFlag(words: readonly string[], ...spellings: readonly string[]): boolean {
  const end = words.indexOf('--');
  return words.slice(0, end < 0 ? undefined : end).some((word) => spellings.includes(word));
}

/** `--plain` and `--lang` are the menu's flags too, so people put them before a verb as well as after. */
function verbFirst(words: readonly string[]): string[] {
  let count = 0;
  while (/^--(plain|lang)\b/.test(words[count] ?? '')) count += words[count] === '--lang' ? 2 : 1;
  return [...words.slice(count), ...words.slice(0, count)];
}

function findVerb(verbs: readonly Verb[], words: readonly string[]): Verb | undefined {
  return verbs.find(({ name }) => name.split(' ').every((word, index) => word === words[index]));
}

/** Installs the game files that a line names, and gives its other words with the verb first. */
async function withGameFiles(line: readonly string[]): Promise<string[]> {
  const flags = readFileFlags(line);
  const words = verbFirst(flags.words);
  const verb = findVerb(allVerbs(), words);
  const place = placeOfFile(
    words,
    verb?.takesGame ?? false,
    games.map(({ id }) => id),
  );
  if (place < 0 && flags.paths.length === 0) return words;
  // A server puts a file's problems in its log.
  return (await import('./name-files.ts')).installFiles({ ...flags, words }, place, verb?.name === 'serve');
}

async function perform(verb: Verb, words: readonly string[], wantsHelp: boolean): Promise<void> {
  const name = `parlour ${verb.name}`.trim();
  const [{ command }, { Call }, { LANG_FLAG, speakFor }] = await Promise.all([
    verb.load(),
    import('../args/command.ts'),
    import('../args/language.ts'),
  ]);
  const withLanguage = { ...command, flags: [...command.flags, LANG_FLAG] };
  if (wantsHelp) {
    print(...commandHelp(name, verb.summary, withLanguage));
    return;
  }
  const call = new Call(name, withLanguage, words);
  if (!command.staysEnglish) await speakFor(call);
  await command.run(call);
}

async function dispatch(line: readonly string[]): Promise<void> {
  const wantsVersion = line[0] === 'version' || hasFlag(line, '--version', '-V', '-v');
  const wantsHelp = line[0] === 'help' || hasFlag(line, '--help', '-h');
  const given = line[0] === 'help' ? line.slice(1) : line;
  const words = wantsVersion ? [] : await withGameFiles(given);

  const verbs = allVerbs();
  const gameIds = games.map(({ id }) => id);
  const [first] = words;
  const hasNoVerb = first === undefined || first.startsWith('-');
  const verb = findVerb(verbs, words);
  const group = verbs.filter(({ name }) => name.startsWith(`${first ?? ''} `));

  if (wantsVersion) print(VERSION);
  else if (verb) await perform(verb, words.slice(verb.name.split(' ').length), wantsHelp);
  else if (hasNoVerb && wantsHelp) print(...mainHelp(gameIds, verbs));
  else if (hasNoVerb) await perform(menu, words, false);
  else if (wantsHelp && group.length > 0) print(...groupHelp(first, group, gameIds.includes(first)));
  else throw (await import('./unknown-verb.ts')).unknownVerb(words, gameIds);
}

/** Does what the command line asks, loading no more code than that needs. A failure is told in a line, and sets the exit code. */
export async function runCommand(line: readonly string[]): Promise<void> {
  try {
    await dispatch(line);
  } catch (error) {
    const isExpected = error instanceof CommandError;
    if (!isExpected && process.env.PARLOUR_DEBUG) throw error;
    warn(
      isExpected
        ? error.message
        : t('Parlour had to stop: {cause}.', { cause: causeOf(error).replace(/\.$/, '') }),
    );
    process.exitCode = isExpected ? error.exitCode : 1;
  }
}
