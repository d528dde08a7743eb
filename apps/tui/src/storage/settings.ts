import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodeText, ok, refuse, type Result } from '@parlour/engine';
import { writeAtomically } from './atomic.ts';
import { readFileBytes } from './read.ts';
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
  mouse: { label: 'Mouse', help: 'Turn it off to select text as usual.', choices: ['on', 'off'] },
} as const;

type Preferences = {
  readonly [Name in keyof typeof PREFERENCES]: (typeof PREFERENCES)[Name]['choices'][number];
};

/** What is remembered between runs. */
export interface Settings extends Preferences {
  /** Each game's set-up form as it was last used. The form checks these values. */
  readonly setups: Readonly<Record<string, unknown>>;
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
  return { ...(Object.fromEntries(preferences) as Preferences), setups: asRecord(given.setups) };
}

function parseOrNothing(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

/** The settings, kept in `settings.json`. A missing or damaged file gives the defaults. */
export class SettingsFile {
  readonly #path: string;
  readonly #listeners = new Set<() => void>();
  #settings: Settings;
  #writes: Promise<Result<void>> = Promise.resolve(ok(undefined));

  private constructor(path: string, settings: Settings) {
    this.#path = path;
    this.#settings = settings;
  }

  static async open(home: string): Promise<SettingsFile> {
    const path = join(home, 'settings.json');
    const bytes = await readFileBytes(path, MAX_BYTES);
    return new SettingsFile(path, toSettings(bytes.ok && parseOrNothing(bytes.value)));
  }

  readonly snapshot = (): Settings => this.#settings;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Applies a change at once, and tells later whether it was stored. */
  update(change: Readonly<Record<string, unknown>>): Promise<Result<void>> {
    this.#settings = toSettings({ ...this.#settings, ...change });
    for (const listener of this.#listeners) listener();
    return (this.#writes = this.#writes.then(() => this.#write()));
  }

  async flush(): Promise<void> {
    await this.#writes;
  }

  async #write(): Promise<Result<void>> {
    try {
      await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
      await writeAtomically(this.#path, `${JSON.stringify(this.#settings, undefined, 2)}\n`);
      return ok(undefined);
    } catch (error) {
      return refuse('storage', `The settings will last only until you quit: ${causeOf(error)}.`);
    }
  }
}
