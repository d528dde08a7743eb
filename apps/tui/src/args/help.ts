import type { Command, Flag, Verb } from './command.ts';

const WIDTH = 80;

type Row = readonly [term: string, meaning: string];

function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', `${heading}:`, ...lines.map((line) => `  ${line}`)];
}

/** Terms in one column, with their meanings wrapped in another. It leaves room to be indented. */
export function glossary(rows: readonly Row[], wrapLines: typeof wrap = wrap): string[] {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 2;
  return rows.flatMap(([term, meaning]) =>
    wrapLines(meaning, WIDTH - indent - 2).map(
      (line, index) => (index === 0 ? term : '').padEnd(indent) + line,
    ),
  );
}

function flagSections(flags: readonly Flag[]): string[] {
  const games = new Set(flags.map(({ game }) => game));
  return [...games].flatMap((game) => {
    const rows = flags
      .filter((flag) => flag.game === game)
      .map(({ name, value, help }): Row => [value ? `--${name} ${value}` : `--${name}`, help]);
    return section(game ? `Flags for ${game}` : 'Flags', glossary(rows));
  });
}

/** The help of one command. `name` is the call as far as its verb. */
export function commandHelp(name: string, summary: string, command: Command): string[] {
  const { operands = [], flags, notes = [], examples } = command;
  return [
    ['Usage:', name, ...operands, '[flags]'].join(' '),
    ...[summary, ...notes].flatMap((paragraph) => ['', ...wrap(paragraph, WIDTH)]),
    ...flagSections([...flags, { name: 'help', help: 'Show this help.' }]),
    ...section('Examples', examples),
  ];
}

function verbSection(verbs: readonly Verb[]): string[] {
  return section('Commands', glossary(verbs.map(({ name, summary }) => [name, summary])));
}

/** The help of the commands that share a first word, which may be a game's id. */
export function groupHelp(word: string, verbs: readonly Verb[], isGame: boolean): string[] {
  const examples = verbs.slice(0, 1).map(({ name }) => `parlour ${name} --help`);
  return [
    `Usage: parlour ${word} COMMAND [flags]`,
    ...verbSection(verbs),
    ...section('Examples', isGame ? [`parlour play ${word}`, ...examples] : examples),
  ];
}

export function mainHelp(games: readonly string[], verbs: readonly Verb[]): string[] {
  return [
    'Usage: parlour [COMMAND] [flags]',
    '',
    ...wrap(`Games in the terminal: ${games.join(', ')}. With no command, it opens the menu.`, WIDTH),
    ...verbSection(verbs),
    ...flagSections([
      { name: 'plain', help: 'Play line by line, for screen readers and scripts.' },
      { name: 'lang', value: 'L', help: 'Choose the language, in place of your setting or locale.' },
      { name: 'add', value: 'FILE,FILE', help: 'Add the games of these files, to any command.' },
      { name: 'only', value: 'FILE,FILE', help: "The same, leaving out Parlour's own games." },
      { name: 'version', help: 'Show the version.' },
      { name: 'help', help: 'Show this help, or after a command, its own.' },
    ]),
    ...section('Examples', [
      'parlour play othello --level hard',
      'parlour play battleship --friend --names Ann,Bob',
      'parlour play ./hearts.ts',
      'parlour resume',
      'parlour play --help',
    ]),
    ...section(
      'Environment',
      glossary([
        ['PARLOUR_HOME', 'The folder for saved games and settings.'],
        ['PARLOUR_GAMES', 'Game files to add, as with --add.'],
      ]),
    ),
  ];
}
