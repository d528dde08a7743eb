/** How many colours a terminal can show. */
export type ColourDepth = 'true' | '256' | '16' | 'none';

/** Whether a terminal's background is dark or light. */
export type Scheme = 'dark' | 'light';

export interface Capabilities {
  readonly depth: ColourDepth;
  readonly unicode: boolean;
  readonly scheme: Scheme;
}

type Environment = Readonly<Record<string, string | undefined>>;

const DEPTHS: readonly ColourDepth[] = ['none', '16', '256', 'true'];
const TRUE_COLOUR_TERMS = /direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot/;

function nativeDepth({ TERM = '', COLORTERM = '' }: Environment, platform: string): ColourDepth {
  if (/^(truecolor|24bit)$/.test(COLORTERM) || TRUE_COLOUR_TERMS.test(TERM) || platform === 'win32')
    return 'true';
  if (TERM.includes('256')) return '256';
  return /^vt\d|-m(ono)?$/.test(TERM) ? 'none' : '16';
}

function detectDepth(env: Environment, platform: string): ColourDepth {
  const { FORCE_COLOR: forced, NO_COLOR: refused } = env;
  const native = nativeDepth(env, platform);
  if (forced === undefined) return refused ? 'none' : native;
  if (['', 'true'].includes(forced)) return native === 'none' ? '16' : native;
  return forced === 'false' ? 'none' : (DEPTHS[Number(forced)] ?? native);
}

/** Whether the terminal reads UTF-8, and so can show any language's letters. */
export function readsUtf8(env: Environment, platform: string): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (locale) return /utf-?8/i.test(locale);
  // Windows and most containers name no locale, and any terminal with 256 colours is recent enough.
  return ['256', 'true'].includes(nativeDepth(env, platform));
}

function detectUnicode(env: Environment, platform: string): boolean {
  // The Linux console speaks UTF-8, but its font lacks the blocks that boards are drawn with.
  return env.TERM !== 'linux' && readsUtf8(env, platform);
}

function detectScheme({ COLORFGBG = '' }: Environment): Scheme {
  return /;(7|15)$/.test(COLORFGBG) ? 'light' : 'dark';
}

/** What the environment says about the terminal. The terminal may correct `scheme` later. */
export function detectCapabilities(env: Environment, platform: string): Capabilities {
  return {
    depth: detectDepth(env, platform),
    unicode: detectUnicode(env, platform),
    scheme: detectScheme(env),
  };
}
