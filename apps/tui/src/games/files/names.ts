import { badCall } from '../../io/command-error.ts';

const EXTENSION = /\.(m?[jt]s|[jt]sx)$/i;
const FILE_FLAG = /^--(add|only)(?:=(.*))?$/s;

/** The game files that a command line names, and the rest of its words. */
export interface FileFlags {
  readonly paths: readonly string[];
  readonly isOnly: boolean;
  readonly words: readonly string[];
}

const pathsIn = (list: string): string[] => list.split(',').flatMap((path) => path.trim() || []);

/** Takes out `--add` and `--only`. They are read before any other flag, as the games decide which others there are. */
export function readFileFlags(line: readonly string[]): FileFlags {
  const paths = pathsIn(process.env.PARLOUR_GAMES ?? '');
  const words: string[] = [];
  let isOnly = false;
  const rest = [...line];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = FILE_FLAG.exec(word) ?? [];
    if (flag === undefined) {
      words.push(word, ...(word === '--' ? rest.splice(0) : []));
      continue;
    }
    const given = pathsIn(attached ?? (rest[0]?.startsWith('--') ? '' : (rest.shift() ?? '')));
    if (given.length === 0) throw badCall(`--${flag} needs a game file, as in --${flag} ./hearts.ts.`);
    paths.push(...given);
    isOnly ||= flag === 'only';
  }
  return { paths, isOnly, words };
}

/** An address or a program, such as `run:node bot.js`, is no game file. */
function isPath(word: string): boolean {
  return !/^-|(^|,)"?[a-z]{2,}:/i.test(word) && (/[\\/]/.test(word) || EXTENSION.test(word));
}

/** Which of a verb's words names a game by its file, as its GAME operand or after `--game`. It is -1 if none does. */
export function placeOfFile(words: readonly string[], takesGame: boolean, ids: readonly string[]): number {
  const followsFlag = (index: number): boolean => /^--[^=]+$/.test(words[index - 1] ?? '');
  if (!takesGame) return words.findIndex((word, index) => words[index - 1] === '--game' && isPath(word));
  // A path after a flag may be that flag's value, as in `--openings lists/a.txt`.
  const place = words.findIndex(
    (word, index) =>
      ids.includes(word.toLowerCase()) || (isPath(word) && (EXTENSION.test(word) || !followsFlag(index))),
  );
  return isPath(words[place] ?? '') ? place : -1;
}
