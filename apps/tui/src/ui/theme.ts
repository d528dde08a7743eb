import type { TextProps } from 'ink';
import { createContext } from 'react';
import type { Settings } from '../storage/settings.ts';
import type { Capabilities, Scheme } from '../terminal/capabilities.ts';
import type { Look } from '../terminal/display.ts';
import { colour, inkColour, type Colour, type Style } from '../terminal/style.ts';
import { useProvided } from './services.ts';

/** What a piece of text means, which decides its colour. */
export type Tone = 'accent' | 'muted' | 'faint' | 'good' | 'bad' | 'warm';

export interface Theme extends Look {
  /** Whether pictures can be painted in coloured blocks. If not, they are spelt in letters and punctuation. */
  readonly painted: boolean;
  /** For pictures. */
  readonly colours: Readonly<Record<Tone, Colour>>;
  /** For Ink: `<Text {...theme.text.muted}>`. */
  readonly text: Readonly<Record<Tone, Pick<TextProps, 'color'>>>;
}

const TONES: Readonly<Record<Scheme, Theme['colours']>> = {
  dark: {
    accent: colour(0x6fc7d6, 'cyanBright'),
    muted: colour(0x98a2ad, 'white'),
    faint: colour(0x4d5661, 'blackBright', 240),
    good: colour(0x7fd18b, 'greenBright'),
    bad: colour(0xff8577, 'redBright'),
    warm: colour(0xf5c35b, 'yellowBright'),
  },
  light: {
    accent: colour(0x0b6c7c, 'blue'),
    muted: colour(0x5a636d, 'blackBright', 241),
    faint: colour(0xb3bac2, 'blackBright', 249),
    good: colour(0x1c7530, 'green'),
    bad: colour(0xb92b1d, 'red'),
    warm: colour(0x8f5c00, 'magenta'),
  },
};

const PAGES: Readonly<Record<Scheme, Style>> = {
  dark: { ink: colour(0xe6e9ed, 'whiteBright'), paper: colour(0x15191e, 'black') },
  light: { ink: colour(0x1f242a, 'black'), paper: colour(0xfaf8f3, 'whiteBright') },
};

export function createTheme(
  terminal: Capabilities,
  { theme, colours, characters }: Pick<Settings, 'theme' | 'colours' | 'characters'>,
): Theme {
  const depth = colours === 'auto' ? terminal.depth : colours;
  const unicode = characters === 'auto' ? terminal.unicode : characters === 'unicode';
  const tones = TONES[theme === 'auto' ? terminal.scheme : theme];
  const text = Object.entries(tones).map(([tone, each]) => [tone, { color: inkColour(each, depth) }]);
  return {
    depth,
    unicode,
    page: theme === 'auto' || depth === 'none' ? {} : PAGES[theme],
    painted: unicode && depth !== 'none',
    colours: tones,
    text: Object.fromEntries(text) as Theme['text'],
  };
}

export const ThemeContext = createContext<Theme | undefined>(undefined);

export function useTheme(): Theme {
  return useProvided(ThemeContext);
}
