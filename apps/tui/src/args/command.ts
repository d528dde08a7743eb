import { oneOf, t } from '@parlour/engine';
import { quote } from '@parlour/engine/internal';
import { badCall } from '../io/command-error.ts';
import { closest, suggesting } from './suggest.ts';

export interface Flag {
  /** Without its dashes. */
  readonly name: string;
  /** What the help calls its value, such as `N`. A switch has none. */
  readonly value?: string;
  /** Set if it takes all the words up to the next flag. */
  readonly isList?: true;
  readonly help: string;
  /** The only game that it applies to, if there is one. */
  readonly game?: string;
}

/** One thing that `parlour` does. Its parsing and its help both follow from this. */
export interface Command {
  /** What the help calls each operand. One in square brackets may be left out. */
  readonly operands?: readonly string[];
  /** Set if words after the last operand belong to it, as the side to move follows an unquoted board. */
  readonly joinsWords?: true;
  /** Set if programs read what it writes, so that it never speaks another language. */
  readonly staysEnglish?: true;
  readonly flags: readonly Flag[];
  /** Paragraphs for the help. */
  readonly notes?: readonly string[];
  /** Whole command lines. */
  readonly examples: readonly string[];
  run(call: Call): Promise<void>;
}

/** A command's name and summary, which are all that is loaded until it is called. */
export interface Verb {
  readonly name: string;
  readonly summary: string;
  /** Set if it has the operand GAME, which may be a game file. */
  readonly takesGame?: true;
  load(): Promise<{ readonly command: Command }>;
}

export const JSON_FLAG: Flag = { name: 'json', help: 'Write one JSON object a line.' };

// A board may start with dashes too, but is far longer than any flag.
const FLAG = /^(--?[a-z][\w-]{0,30})(?:=(.*))?$/is;

/** The words after a verb, checked against what its command takes. Whatever is wrong ends it as a bad call. */
export class Call {
  readonly operands: readonly string[];
  /** The same, before any were joined. */
  readonly words: readonly string[];
  readonly #name: string;
  readonly #values = new Map<string, string[]>();

  /** `name` is the call as far as its verb, such as `parlour othello solve`. */
  constructor(name: string, command: Command, words: readonly string[]) {
    this.#name = name;
    // Two games may each have a flag of one name, so those of the game that is named come first.
    const isNamed = ({ game }: Flag): number => Number(game !== undefined && words.includes(game));
    const flags = command.flags.toSorted((a, b) => isNamed(b) - isNamed(a));

    const operands: string[] = [];
    const rest = [...words];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      const [, typed, attached] = FLAG.exec(word) ?? [];
      if (word === '--') operands.push(...rest.splice(0));
      else if (typed === undefined) operands.push(word);
      else this.#take(this.#find(flags, typed), attached, rest);
    }
    // A list that comes first has taken the operand too, as in `--games a.wtb f5d6`.
    const list = [...this.#values.values()].find(({ length }) => length > 1);
    this.words = operands.length === 0 && list ? list.splice(-1) : operands;
    this.operands = this.#fit(command, this.words);
  }

  /** An operand that the command requires, counted from 0. */
  operand(index = 0): string {
    return this.operands[index] ?? '';
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.list(flag)[0];
  }

  list(flag: string): readonly string[] {
    return this.#values.get(flag) ?? [];
  }

  integer(flag: string, min: number, max: number): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw badCall(
      t('--{flag} must be a whole number from {min} to {max}, not {typed}.', {
        flag,
        min,
        max,
        typed: quote(text),
      }),
    );
  }

  choice<Choice extends string>(flag: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(flag);
    return text === undefined
      ? undefined
      : choose(text, choices, t('--{flag} cannot be {typed}', { flag, typed: quote(text) }));
  }

  /** For a flag that is required: `call.text('to') ?? call.missing('to')`. */
  missing(flag: string): never {
    throw badCall(t('"{command}" needs --{flag}: see "{command} --help".', { command: this.#name, flag }));
  }

  #find(flags: readonly Flag[], typed: string): Flag {
    const flag = flags.find(({ name }) => `--${name}` === typed);
    if (flag) return flag;
    const meant = closest(typed.replace(/^-+/, ''), [...flags.map(({ name }) => name), 'help']);
    throw badCall(
      suggesting(`There is no flag ${typed}`, meant && `--${meant}`, `see "${this.#name} --help"`),
    );
  }

  #take({ name, value, isList }: Flag, attached: string | undefined, rest: string[]): void {
    if (value === undefined) {
      if (attached !== undefined) throw badCall(`--${name} takes no value.`);
      this.#values.set(name, ['']);
      return;
    }
    const given = attached ?? (FLAG.test(rest[0] ?? '') ? undefined : rest.shift());
    if (given === undefined) throw badCall(`--${name} needs a value, as in --${name} ${value}.`);
    const length = rest.findIndex((word) => word === '--' || FLAG.test(word));
    const more = isList ? rest.splice(0, length < 0 ? rest.length : length) : [];
    this.#values.set(name, [...(isList ? this.list(name) : []), given, ...more]);
  }

  #fit({ operands: wanted = [], joinsWords }: Command, given: readonly string[]): readonly string[] {
    const lacking = wanted[given.length];
    if (lacking !== undefined && !lacking.startsWith('[')) {
      throw badCall(`"${this.#name}" needs ${lacking}: see "${this.#name} --help".`);
    }
    const extra = given[wanted.length];
    if (extra === undefined) return given;
    if (!joinsWords) throw badCall(`${quote(extra)} is one word too many: see "${this.#name} --help".`);
    return [...given.slice(0, wanted.length - 1), given.slice(wanted.length - 1).join(' ')];
  }
}

/** Finds a typed word among the choices, in any letter case. Failing that, it suggests one after the complaint. */
export function choose<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  complaint: string,
  steps = 0,
): Choice {
  const chosen = choices.find((choice) => choice === typed.trim().toLowerCase());
  if (chosen !== undefined) return chosen;
  const meant = closest(typed, choices);
  if (meant !== undefined)
    throw badCall(t('{problem}: did you mean "{meant}"?', { problem: complaint, meant }));
  throw badCall(
    t(
      steps > 0
        ? '{problem}: choose {choices}, or a step from 1 to {steps}.'
        : '{problem}: choose {choices}.',
      { problem: complaint, choices: oneOf(choices), steps },
    ),
  );
}
