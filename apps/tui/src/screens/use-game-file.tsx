import { t } from '@parlour/engine';
import type { OpenGame } from '@parlour/engine/saves';
import { useEffect, useRef } from 'react';
import { gameOf } from '../games/installed.ts';
import { fileOf } from '../games/files/state.ts';
import type { GameScreen } from '../play/game-screen.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import type { Binding } from '../ui/input/controls.ts';
import { useIsActive, useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';

/** For a game from a file: replays it whenever the file changes, and gives the key that opens the debug view. */
export function useGameFile(
  game: OpenGame,
  screen: GameScreen,
  onFailure: (message: string) => void,
): Binding | undefined {
  const { files, openGames } = useServices();
  const { play, push } = useNavigation();
  const isActive = useIsActive();
  const { session, autosave } = game;
  const { id } = session.game;
  const known = useRef(gameOf(id));

  useEffect(() => {
    async function follow(): Promise<void> {
      if (known.current === gameOf(id)) return;
      known.current = gameOf(id);
      const { playablePart } = await import('@parlour/client/game-file');
      await openGames.close(game);
      const part = playablePart(gameOf(id), autosave.snapshot().save);
      const opened = part.ok ? play(part.value.save, 'instead', part.value.notice) : part;
      if (!opened.ok)
        onFailure(t('This game does not fit its changed file. {cause}', { cause: opened.error.message }));
    }
    if (!files || !isActive) return undefined;
    void follow();
    return files.subscribe(() => void follow());
  }, [files, isActive, id, game, autosave, openGames, play, onFailure]);

  async function debug(): Promise<void> {
    const { DebugScreen } = await import('./debug.tsx');
    (await import('@parlour/client/game-file')).markDebugged(session);
    push(<DebugScreen match={session.match} players={session.players} screen={screen} />);
  }
  return fileOf(id) && { ...ACTIONS.debug, run: () => void debug() };
}
