import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, Observable, ok, printable, refuse, type Result } from '@parlour/engine';
import { writeAtomically } from './atomic.ts';
import { readText } from './read.ts';
import { causeOf } from './system-error.ts';

/** Each preference, with its default first among its choices. */
export const PREFERENCES = {
  theme: {
    label: 'Theme',
    help: "Auto keeps your terminal's own background.",
    choices: ['auto', 'dark', 'light'],
  },
  colours: {
    label: 'Colours',
    help: 'Auto follows the terminal, NO_COLOR and FORCE_COLOR.',
    choices: ['auto', 'true', '256', '16', 'none'],
  },
  characters: {
    label: 'Characters',
    help: 'Choose ASCII if the boards look broken in your font.',
    choices: ['auto', 'unicode', 'ascii'],
  },
  animation: { label: 'Animation', help: 'Flips, rolls and splashes.', choices: ['on', 'off'] },
  pace: {
    label: "Computer's pace",
    help: 'How long the computer waits, so that you can follow its moves.',
    choices: ['steady', 'brisk', 'instant'],
  },
  warnings: {
    label: 'Blunder warning',
    help: 'In Othello, offers another try. A warning marks the game as assisted.',
    choices: ['off', 'on'],
  },
  mouse: { label: 'Mouse', help: 'Turn it off to select text as usual.', choices: ['on', 'off'] },
} as const;

type Preferences = {
  readonly [Name in keyof typeof PREFERENCES]: (typeof PREFERENCES)[Name]['choices'][number];
};

/** What is remembered between runs. */
export interface Settings extends Preferences {
  /** Each game's set-up form as it was last used. The form checks these values. */
  readonly setups: Readonly<Record<string, unknown>>;
  /** The fleets that are still being arranged, by game and seat. They are not in a save until they are ready. */
  readonly fleets: Readonly<Record<string, unknown>>;
}

const MAX_BYTES = 100_000;

/** A value as a record, which is empty if it is not an object. */
export function asRecord(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** Keeps what is valid, and takes the default for the rest. */
function toSettings(data: unknown): Settings {
  const given = asRecord(data);
  const preferences = Object.entries(PREFERENCES).map(([name, { choices }]) => [
    name,
    choices.find((choice) => choice === given[name]) ?? choices[0],
  ]);
  return {
    ...(Object.fromEntries(preferences) as Preferences),
    setups: asRecord(given.setups),
    fleets: asRecord(given.fleets),
  };
}

/** The file's contents, or why it must be left alone. A missing or empty file holds nothing. */
async function readSettings(path: string): Promise<Result<Readonly<Record<string, unknown>>>> {
  const text = existsSync(path) ? await readText(path, MAX_BYTES) : ok('');
  if (!text.ok) return text;
  try {
    return ok(asRecord(JSON.parse(text.value.trim() || '{}')));
  } catch (error) {
    return refuse('damaged', `${printable(path)} is not valid JSON: ${printable(messageOf(error))}.`);
  }
}

function withChange(settings: object, change: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const setups = { ...asRecord(asRecord(settings).setups), ...asRecord(change.setups) };
  return { ...settings, ...change, setups };
}

const LEFT_ALONE = 'It is left alone, so settings last only until you quit.';

/** The settings, kept in `settings.json`. A file that cannot be read gives the defaults, and is never written over. */
export class SettingsFile extends Observable<Settings> {
  /** Why the file could not be read at the start, if it could not. */
  readonly problem: string | undefined;
  readonly #path: string;
  #writes: Promise<Result<void>> = Promise.resolve(ok(undefined));

  private constructor(path: string, stored: Result<unknown>) {
    super(toSettings(stored.ok && stored.value));
    this.#path = path;
    this.problem = stored.ok ? undefined : `${stored.error.message} ${LEFT_ALONE}`;
  }

  static async open(home: string): Promise<SettingsFile> {
    const path = join(home, 'settings.json');
    return new SettingsFile(path, await readSettings(path));
  }

  /** Applies a change at once, and tells later whether it was stored. What another terminal has changed is kept. */
  update(change: Readonly<Record<string, unknown>>): Promise<Result<void>> {
    this.publish(toSettings(withChange(this.snapshot(), change)));
    return (this.#writes = this.#writes.then(() => this.#write(change)));
  }

  async flush(): Promise<void> {
    await this.#writes;
  }

  async #write(change: Readonly<Record<string, unknown>>): Promise<Result<void>> {
    const stored = await readSettings(this.#path);
    if (!stored.ok) return refuse(stored.error.code, `${stored.error.message} ${LEFT_ALONE}`);
    try {
      await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
      const settings = withChange({ ...toSettings({}), ...stored.value }, change);
      await writeAtomically(this.#path, `${JSON.stringify(settings, undefined, 2)}\n`);
      return ok(undefined);
    } catch (error) {
      return refuse('storage', `The settings will last only until you quit: ${causeOf(error)}.`);
    }
  }
}
