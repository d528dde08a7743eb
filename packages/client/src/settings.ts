import { msg, type OptionSpec } from '@parlour/engine';
import { LANGUAGES } from './language.ts';

/** The apps that have settings. Plain mode has none. */
export type AppKind = 'web' | 'terminal';

/** Every setting, described as a game describes its options. One with an `app` belongs to that app alone. */
const SETTINGS = {
  language: {
    kind: 'choice',
    label: msg('Language'),
    help: msg('Auto follows your browser or your locale.'),
    choices: ['auto', 'en', 'ja', 'fr'],
    labels: LANGUAGES,
    default: 'auto',
  },
  theme: {
    kind: 'choice',
    label: msg('Theme'),
    help: msg('Auto follows your browser or your terminal.'),
    choices: [msg('auto'), msg('light'), msg('dark')],
    default: 'auto',
  },
  colours: {
    app: 'terminal',
    kind: 'choice',
    label: msg('Colours'),
    help: msg('Auto follows the terminal, NO_COLOR and FORCE_COLOR.'),
    choices: [msg('auto'), 'true', '256', '16', msg('none')],
    default: 'auto',
  },
  characters: {
    app: 'terminal',
    kind: 'choice',
    label: msg('Characters'),
    help: msg('Choose ASCII if the boards look broken in your font.'),
    choices: [msg('auto'), msg('unicode'), msg('ascii')],
    default: 'auto',
  },
  animation: {
    app: 'terminal',
    kind: 'toggle',
    label: msg('Animation'),
    help: msg('Flips, rolls and splashes.'),
    default: true,
  },
  pace: {
    kind: 'choice',
    label: msg("Computer's pace"),
    help: msg('How long the computer waits, so that you can follow its moves.'),
    choices: [msg('steady'), msg('brisk'), msg('instant')],
    default: 'steady',
  },
  sound: {
    app: 'web',
    kind: 'toggle',
    label: msg('Sound'),
    help: msg('Quiet clicks, splashes and chimes.'),
    default: true,
  },
  warnings: {
    kind: 'toggle',
    label: msg('Blunder warning'),
    help: msg('Offers another try, in a game with a coach. It marks the game as assisted.'),
    default: false,
  },
  secondTap: {
    app: 'web',
    kind: 'toggle',
    label: msg('Tap twice to move'),
    help: msg('On a touch screen, the first tap only points.'),
    default: false,
  },
  shortcuts: {
    app: 'web',
    kind: 'toggle',
    label: msg('Shortcut keys'),
    help: msg('Arrows and Enter always work.'),
    default: true,
  },
  turnAlert: {
    app: 'terminal',
    kind: 'choice',
    label: msg('Your-turn alert'),
    help: msg("In a live game. All is the bell, a notification and the window's title."),
    choices: [msg('all'), msg('title'), msg('none')],
    default: 'all',
  },
  mouse: {
    app: 'terminal',
    kind: 'toggle',
    label: msg('Mouse'),
    help: msg('Turn it off to select text as usual.'),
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
