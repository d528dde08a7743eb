import { t } from '@parlour/engine';
import * as ink from 'ink';
import * as react from 'react';
import * as jsx from 'react/jsx-runtime';
import { GameFiles } from '../games/files/game-files.ts';
import { setScreen } from '../games/screens.ts';
import type { TerminalGame } from '../games/types.ts';
import type { GameScreen } from '../play/game-screen.ts';
import { generalScreen } from '../play/general/screen.tsx';
import { PlayFrame } from '../play/play-frame.tsx';
import { Canvas } from '../ui/drawing/canvas.ts';
import { Picture } from '../ui/drawing/picture.tsx';
import { Clickable } from '../ui/input/clickable.tsx';
import { useKeys } from '../ui/input/use-keys.ts';
import { useTheme } from '../ui/theme.ts';
import { Frame } from '../ui/widgets/frame.tsx';

const LENT = {
  ink,
  react,
  'react/jsx-runtime': jsx,
  '@parlour/tui': { Canvas, Clickable, Picture, PlayFrame, useKeys, useTheme },
};

interface BoundaryProps {
  readonly children: react.ReactElement;
  readonly instead: (error: unknown) => react.ReactElement;
}

/** Without this, a component that throws would take the whole app off the screen. */
class Boundary extends react.Component<BoundaryProps, { readonly error?: unknown }> {
  override state: { readonly error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): react.ReactElement {
    return 'error' in this.state ? this.props.instead(this.state.error) : this.props.children;
  }
}

/** Installs the game files in the full-screen app, and follows their changes. */
export async function openGameFiles(): Promise<GameFiles> {
  const message = (error: unknown): react.ReactElement => <ink.Text>{files.explain(error)}</ink.Text>;
  function guarded({ Table, Board, ...rest }: GameScreen, title: string): GameScreen {
    return {
      ...rest,
      Table: (props) => (
        <Boundary instead={(error) => <Frame title={t(title)}>{message(error)}</Frame>}>
          <Table {...props} />
        </Boundary>
      ),
      Board: (props) => (
        <Boundary instead={message}>
          <Board {...props} />
        </Boundary>
      ),
    };
  }

  const files = await GameFiles.resume({
    lent: LENT,
    async prepare(game: TerminalGame) {
      // A file gives only the parts that it draws itself.
      const general = generalScreen(game);
      const own: Partial<GameScreen> | undefined = (await game.screen?.())?.screen;
      const { Board } = own ?? {};
      const Table: GameScreen['Table'] = Board
        ? ({ play }) => (
            <PlayFrame play={play}>
              <Board scene={play.scene} />
            </PlayFrame>
          )
        : general.Table;
      const screen = guarded({ ...general, Table, ...own }, game.title);
      setScreen(game.id, screen);
      return { ...game, screen: () => Promise.resolve({ screen }) };
    },
  });
  files.watch();
  return files;
}
