import type { Computer } from '@parlour/ai';
import { Dealer, pacedMs, readSettings } from '@parlour/client';
import { Observable, unwrap } from '@parlour/engine';
import type { Library, Save } from '@parlour/engine/saves';
import chalk from 'chalk';
import { render } from 'ink';
import { gameOf, installGames } from '../games/installed.ts';
import { namedFiles } from '../games/files/state.ts';
import { GAMES } from '../games/list.ts';
import { loadScreens, screenOf } from '../games/screens.ts';
import { languageOf, loadLanguage } from '../io/language.ts';
import type { LiveRequest } from '../live/rooms.ts';
import { playWithPrograms, type Programs } from '../programs/program-seats.ts';
import { SettingsFile } from '../storage/settings.ts';
import { watchSignals, type Ending } from '../terminal/signals.ts';
import { Terminal } from '../terminal/terminal.ts';
import { Controls } from '../ui/input/controls.ts';
import { InputQueue } from '../ui/input/input-queue.ts';
import { OpenGames } from '../ui/open-games.ts';
import { App } from './app.tsx';
import type { EventEntrance } from './event/event.tsx';
import { PlayScreen } from './play-screen.tsx';

const STEADY_PACE_MS = 650;

export interface ScreenOptions {
  readonly library: Library;
  readonly computer: Computer;
  /** The data folder, which holds the settings. */
  readonly home: string;
  /** A game to open rather than the menu. */
  readonly save?: Save | undefined;
  /** The programs that play in it, and in its rematches. */
  readonly programs?: Programs | undefined;
  /** What to say about it. */
  readonly greeting?: string | undefined;
  /** A live room or an event to open instead. */
  readonly live?: LiveRequest | EventEntrance;
}

/** Runs the full-screen app. It settles once the terminal is restored and every game is stored. */
export async function runScreen({
  library,
  computer,
  home,
  save,
  programs,
  greeting,
  live,
}: ScreenOptions): Promise<void> {
  installGames(GAMES);
  const files = namedFiles() && (await (await import('./game-files.tsx')).openGameFiles());
  const [settings] = await Promise.all([SettingsFile.open(home), loadScreens()]);
  await loadLanguage(
    languageOf(readSettings({ language: process.env.PARLOUR_LANG ?? settings.snapshot().language }).language),
  );
  const openGames = new OpenGames((each) =>
    playWithPrograms(library, each, (each.game === save?.game && programs) || {}, {
      botFor: (level, program) => program ?? computer.bot(gameOf(each.game), level),
      pace: ({ view }) =>
        screenOf(each.game).isUnseen?.(view) ? 0 : pacedMs(settings.snapshot(), STEADY_PACE_MS),
    }),
  );
  const dealer = new Dealer({
    memory: settings,
    saves: () => openGames.flush().then(async () => (await library.list()).saves),
  });
  const firstGame = save && unwrap(openGames.open(save));
  const room = live && (await import('./online.tsx')).liveScreen(live);
  const terminal = new Terminal();
  const controls = new Controls();
  // The theme has already chosen colours that the terminal can show, so Ink must not guess again.
  chalk.level = 3;

  let stopWatching = (): void => undefined;
  let unmount = (): void => undefined;
  const ending = await new Promise<Ending>((end) => {
    const banner = new Observable<string | undefined>(files?.problems[0]);
    files?.subscribe(() => {
      computer.close();
      banner.publish(files.problems[0]);
    });
    stopWatching = watchSignals(terminal, (cause) => {
      // While a game is being written, its errors are shown and the app goes on.
      if (files && 'crash' in cause) banner.publish(files.explain(cause.crash));
      else end(cause);
    });
    terminal.open();
    const quit = (): void => end({ exitCode: 0 });
    const input = new InputQueue(controls, () => ink.rerender(app));
    const services = {
      library,
      computer,
      settings,
      openGames,
      dealer,
      files,
      terminal,
      controls,
      banner,
      quit,
      holdInput: input.hold,
    };
    const app = (
      <App
        services={services}
        first={firstGame ? <PlayScreen game={firstGame} greeting={greeting} /> : room}
      />
    );
    // In debug mode Ink writes each frame whole, at once and with no cursor movement, as the display wants it.
    const ink = render(app, { stdout: terminal.frames(), debug: true, patchConsole: false });
    unmount = ink.unmount;
    ink.waitUntilExit().then(quit, (crash: unknown) => end({ crash }));
    terminal.on('input', input.receive);
  }).catch((crash: unknown) => ({ crash }));

  terminal.close();
  unmount();
  const [warnings] = await Promise.all([openGames.closeAll(), settings.flush()]);
  stopWatching();
  for (const warning of settings.problem ? [settings.problem, ...warnings] : warnings) console.error(warning);
  if ('crash' in ending) throw ending.crash;
  if (ending.exitCode !== 0) process.exitCode = ending.exitCode;
}
