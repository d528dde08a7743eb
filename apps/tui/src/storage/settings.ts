import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { asRecord, readSettings, type Settings as Preferences, type SetupMemory } from '@parlour/client';
import { msg, Observable, ok, refuse, t, type Result } from '@parlour/engine';
import { messageOf, printable } from '@parlour/engine/internal';
import { writeAtomically } from './atomic.ts';
import { readText } from './read.ts';
import { causeOf } from './system-error.ts';

/** What is remembered between runs. */
export interface Settings extends Preferences {
  /** Each game's set-up form as it was last used. The form checks these values. */
  readonly setups: Readonly<Record<string, unknown>>;
  /** The fleets that are still being arranged, by game and seat. They are not in a save until they are ready. */
  readonly fleets: Readonly<Record<string, unknown>>;
}

const MAX_BYTES = 100_000;

export { asRecord };

function toSettings(data: unknown): Settings {
  const { setups, fleets } = asRecord(data);
  return { ...readSettings(data), setups: asRecord(setups), fleets: asRecord(fleets) };
}

/** The file's contents, or why it must be left alone. A missing or empty file holds nothing. */
async function readFile(path: string): Promise<Result<Readonly<Record<string, unknown>>>> {
  const text = existsSync(path) ? await readText(path, MAX_BYTES) : ok('');
  if (!text.ok) return text;
  try {
    return ok(asRecord(JSON.parse(text.value.trim() || '{}')));
  } catch (error) {
    return refuse('damaged', '{file} is not valid JSON: {cause}.', {
      file: printable(path),
      cause: printable(messageOf(error)),
    });
  }
}

function withChange(settings: object, change: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const setups = { ...asRecord(asRecord(settings).setups), ...asRecord(change.setups) };
  return { ...settings, ...change, setups };
}

const LEFT_ALONE = msg('{cause} It is left alone, so settings last only until you quit.');

/** The settings, kept in `settings.json`. A file that cannot be read gives the defaults, and is never written over. */
export class SettingsFile extends Observable<Settings> implements SetupMemory {
  /** Why the file could not be read at the start, if it could not. */
  readonly problem: string | undefined;
  readonly #path: string;
  #writes: Promise<Result<void>> = Promise.resolve(ok(undefined));

  private constructor(path: string, stored: Result<unknown>) {
    super(toSettings(stored.ok && stored.value));
    this.#path = path;
    this.problem = stored.ok ? undefined : t(LEFT_ALONE, { cause: stored.error.message });
  }

  static async open(home: string): Promise<SettingsFile> {
    const path = join(home, 'settings.json');
    return new SettingsFile(path, await readFile(path));
  }

  /** Applies a change at once, and tells later whether it was stored. What another terminal has changed is kept. */
  update(change: Readonly<Record<string, unknown>>): Promise<Result<void>> {
    this.publish(toSettings(withChange(this.snapshot(), change)));
    return (this.#writes = this.#writes.then(() => this.#write(change)));
  }

  recall(form: string): unknown {
    return this.snapshot().setups[form];
  }

  remember(form: string, choices: object): void {
    void this.update({ setups: { [form]: choices } });
  }

  async flush(): Promise<void> {
    await this.#writes;
  }

  async #write(change: Readonly<Record<string, unknown>>): Promise<Result<void>> {
    const stored = await readFile(this.#path);
    if (!stored.ok) return refuse(stored.error.code, LEFT_ALONE, { cause: stored.error.message });
    try {
      await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
      const settings = withChange(stored.value, change);
      await writeAtomically(this.#path, `${JSON.stringify(settings, undefined, 2)}\n`);
      return ok(undefined);
    } catch (error) {
      return refuse('storage', 'The settings will last only until you quit: {cause}.', {
        cause: causeOf(error),
      });
    }
  }
}
