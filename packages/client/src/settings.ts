import type { OptionSpec } from '@parlour/engine';
import { LANGUAGES } from './language.ts';

/** The apps that have settings. Plain mode has none. */
export type AppKind = 'web' | 'terminal';

/** Every setting, described as a game describes its options. One with an `app` belongs to that app alone. */
const SETTINGS = {
  language: {
    kind: 'choice',
    label: 'Language',
    help: 'Auto follows your browser or your locale.',
    choices: ['auto', 'en', 'ja', 'fr'],
    labels: LANGUAGES,
    default: 'auto',
  },
  theme: {
    kind: 'choice',
    label: 'Theme',
    help: 'Auto follows your browser or your terminal.',
    choices: ['auto', 'light', 'dark'],
    default: 'auto',
  },
  colours: {
    app: 'terminal',
    kind: 'choice',
    label: 'Colours',
    help: 'Auto follows the terminal, NO_COLOR and FORCE_COLOR.',
    choices: ['auto', 'true', '256', '16', 'none'],
    default: 'auto',
  },
  characters: {
    app: 'terminal',
    kind: 'choice',
    label: 'Characters',
    help: 'Choose ASCII if the boards look broken in your font.',
    choices: ['auto', 'unicode', 'ascii'],
    default: 'auto',
  },
  animation: {
    app: 'terminal',
    kind: 'toggle',
    label: 'Animation',
    help: 'Flips, rolls and splashes.',
    default: true,
  },
  pace: {
    kind: 'choice',
    label: "Computer's pace",
    help: 'How long the computer waits, so that you can follow its moves.',
    choices: ['steady', 'brisk', 'instant'],
    default: 'steady',
  },
  sound: {
    app: 'web',
    kind: 'toggle',
    label: 'Sound',
    help: 'Quiet clicks, splashes and chimes.',
    default: true,
  },
  warnings: {
    kind: 'toggle',
    label: 'Blunder warning',
    help: 'Offers another try, in a game with a coach. It marks the game as assisted.',
    default: false,
  },
  secondTap: {
    app: 'web',
    kind: 'toggle',
    label: 'Tap twice to move',
    help: 'On a touch screen, the first tap only points.',
    default: false,
  },
  shortcuts: {
    app: 'web',
    kind: 'toggle',
    label: 'Shortcut keys',
    help: 'Arrows and Enter always work.',
    default: true,
  },
  turnAlert: {
    app: 'terminal',
    kind: 'choice',
    label: 'Your-turn alert',
    help: "In a live game. All is the bell, a notification and the window's title.",
    choices: ['all', 'title', 'none'],
    default: 'all',
  },
  mouse: {
    app: 'terminal',
    kind: 'toggle',
    label: 'Mouse',
    help: 'Turn it off to select text as usual.',
    default: true,
  },
} as const satisfies Record<string, OptionSpec & { readonly app?: AppKind }>;

type ValueOf<Spec> = Spec extends { readonly choices: readonly (infer Choice)[] } ? Choice : boolean;

/** A person's settings. */
export type Settings = { readonly [Name in keyof typeof SETTINGS]: ValueOf<(typeof SETTINGS)[Name]> };

/** One line of an app's settings form. */
export type SettingField = OptionSpec & { readonly name: keyof Settings; readonly app?: AppKind };

const FIELDS = Object.entries(SETTINGS).map(([name, spec]) => ({ ...spec, name }) as SettingField);

/** The settings that an app shows, in order. */
export function settingFields(app: AppKind): SettingField[] {
  return FIELDS.filter((field) => (field.app ?? app) === app);
}

function readSetting(spec: OptionSpec, stored: unknown): unknown {
  if (spec.kind === 'choice') return spec.choices.find((choice) => choice === stored) ?? spec.default;
  // Version 1 of the terminal's settings has "on" and "off".
  if (stored === 'on' || stored === 'off') return stored === 'on';
  return typeof stored === 'boolean' ? stored : spec.default;
}

/** A stored value as a record, which is empty if the value is not an object. */
export function asRecord(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** Reads what either app has stored. It keeps each valid setting, and takes the default for the rest. */
export function readSettings(stored: unknown): Settings {
  const given = asRecord(stored);
  return Object.fromEntries(
    FIELDS.map((field) => [field.name, readSetting(field, given[field.name])]),
  ) as Settings;
}

const PACES: Readonly<Record<Settings['pace'], number>> = { steady: 1, brisk: 0.45, instant: 0 };

/** A pause that lets people follow the game, shortened as they have asked. */
export function pacedMs({ pace }: Pick<Settings, 'pace'>, steadyMs: number): number {
  return steadyMs * PACES[pace];
}
