import { ok, oneOf, t } from '@parlour/engine';
import { Box, Text } from 'ink';
import { useLayoutEffect, useMemo, useState, type ComponentProps, type ReactElement } from 'react';
import { screenOf } from '../games/screens.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { useKeys } from '../ui/input/use-keys.ts';
import { fitsWindow, NarrowContext, NARROWEST_WINDOW, SMALLEST_WINDOW, type Size } from '../ui/layout.ts';
import { ActiveContext, NavigationContext, type Navigation } from '../ui/navigation.ts';
import { ServicesContext, useServices, useSettings, useWindow, type Services } from '../ui/services.ts';
import { createTheme, ThemeContext, useTheme } from '../ui/theme.ts';
import { MenuScreen } from './menu.tsx';
import { PlayScreen } from './play-screen.tsx';

interface Layer {
  readonly key: number;
  readonly screen: ReactElement;
}

/** The menu always stays. */
function withoutTop(stack: readonly Layer[]): Layer[] {
  return stack.slice(0, Math.max(1, stack.length - 1));
}

function withScreen(stack: readonly Layer[], screen: ReactElement, replacing = false): Layer[] {
  const key = (stack.at(-1)?.key ?? 0) + 1;
  return [...(replacing ? withoutTop(stack) : stack), { key, screen }];
}

/** The narrow window in which a screen can be used. Only games have one. */
function narrowWindowFor(screen: ReactElement | undefined): Size | undefined {
  if (screen?.type !== PlayScreen) return undefined;
  const { game } = screen.props as ComponentProps<typeof PlayScreen>;
  return { ...NARROWEST_WINDOW, ...screenOf(game.session.game.id).narrowest };
}

function Screens({ first }: Pick<AppProps, 'first'>): ReactElement {
  const { terminal, library, openGames, holdInput } = useServices();
  const { columns, rows, depth, unicode, scheme } = useWindow();
  const { theme: chosenTheme, colours, characters } = useSettings();
  const theme = useMemo(
    () => createTheme({ depth, unicode, scheme }, { theme: chosenTheme, colours, characters }),
    [depth, unicode, scheme, chosenTheme, colours, characters],
  );
  useLayoutEffect(() => terminal.display.setLook(theme), [terminal, theme]);

  const [stack, setStack] = useState(() => {
    const menu = withScreen([], <MenuScreen />);
    return first ? withScreen(menu, first) : menu;
  });
  const navigation = useMemo<Navigation>(() => {
    const play: Navigation['play'] = (save, where, greeting) => {
      const game = openGames.open(save);
      if (!game.ok) return game;
      setStack((below) =>
        withScreen(below, <PlayScreen game={game.value} greeting={greeting} />, where === 'instead'),
      );
      return ok(undefined);
    };
    const push = (screen: ReactElement): void => setStack((below) => withScreen(below, screen));
    return {
      push: (screen) =>
        screen instanceof Promise
          ? void holdInput(() => screen.then((loaded) => loaded && push(loaded)))
          : push(screen),
      back: () => setStack(withoutTop),
      play,
      async takeIn(text, where) {
        const arrival = await library.takeIn(text);
        return arrival.ok ? play(arrival.value.save, where, arrival.value.notice) : arrival;
      },
      async resume(id) {
        await openGames.flush();
        const save = await library.get(id);
        return save.ok ? play(save.value) : save;
      },
    };
  }, [library, openGames, holdInput]);

  // Keys are bound as a screen mounts, and it is then drawn again to list them. Hiding it saves the first drawing.
  const [isMounted, setMounted] = useState(false);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- It joins the render that binding the keys causes.
  useLayoutEffect(() => setMounted(true), []);

  const narrow = narrowWindowFor(stack.at(-1)?.screen);
  const fits = fitsWindow({ columns, rows }) || fitsWindow({ columns, rows }, narrow);
  return (
    <ThemeContext value={theme}>
      <NavigationContext value={navigation}>
        {stack.map(({ key, screen }, index) => {
          const active = fits && index === stack.length - 1;
          return (
            <Box key={key} display={active && isMounted ? 'flex' : 'none'} width={columns} height={rows}>
              <ActiveContext value={active}>
                <NarrowContext value={narrowWindowFor(screen)}>{screen}</NarrowContext>
              </ActiveContext>
            </Box>
          );
        })}
        {!fits && <TooSmall narrow={narrow} back={stack.length > 1 ? navigation.back : undefined} />}
      </NavigationContext>
    </ThemeContext>
  );
}

interface AppProps {
  readonly services: Services;
  /** A screen to open over the menu. */
  readonly first: ReactElement | undefined;
}

export function App({ services, first }: AppProps): ReactElement {
  return (
    <ServicesContext value={services}>
      <Screens first={first} />
    </ServicesContext>
  );
}

interface TooSmallProps {
  readonly narrow: Size | undefined;
  readonly back: (() => void) | undefined;
}

function TooSmall({ narrow, back }: TooSmallProps): ReactElement {
  const { columns, rows } = useWindow();
  const { quit } = useServices();
  const { text } = useTheme();
  useKeys([{ keys: ACTIONS.quit.keys, run: quit }, back && { keys: ['escape'], run: back }]);
  const sizes = [SMALLEST_WINDOW, narrow].flatMap((size) => (size ? `${size.columns}×${size.rows}` : []));
  return (
    <Box width={columns} height={rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text {...text.warm} bold>
        {t('This window is too small.')}
      </Text>
      <Text>{t('It is {columns}×{rows}, and needs {sizes}.', { columns, rows, sizes: oneOf(sizes) })}</Text>
      <Text {...text.muted}>
        {back ? t('Enlarge it, Esc goes back, q quits.') : t('Enlarge it, or press q to quit.')}
      </Text>
    </Box>
  );
}
