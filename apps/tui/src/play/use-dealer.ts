import {
  dealGame,
  dealRematch,
  hasOpenings,
  newGame,
  rematchOf,
  stepsOf,
  type DealOptions,
  type Setup,
} from '@parlour/ai';
import { messageOf, ok, refuse, type GameId, type Result } from '@parlour/engine';
import type { Save } from '@parlour/engine/saves';
import { useEffect, useRef } from 'react';
import { useIsActive, useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';

/** Deals a game and opens it in this screen's place. */
export interface Dealer {
  deal(setup: Setup): Promise<Result<void>>;
  rematch(save: Save, level?: string): Promise<Result<void>>;
  /** For a game that is made some other way. */
  sitDown(deal: (options: DealOptions) => Promise<Save>): Promise<Result<void>>;
}

/** Any other game is dealt at once, so that keys which are typed ahead reach it. */
const takesTime = (game: GameId): boolean => stepsOf(game).length > 0 || hasOpenings(game);

/** `auto` reads the saved games, which takes a moment. A second press in that moment deals nothing. */
export function useDealer(): Dealer {
  const { library, openGames } = useServices();
  const { play } = useNavigation();
  const active = useIsActive();
  const isDealing = useRef(false);
  const isInView = useRef(active);
  useEffect(() => {
    isInView.current = active;
    return () => void (isInView.current = false);
  }, [active]);
  const options: DealOptions = {
    saves: () => openGames.flush().then(async () => (await library.list()).saves),
  };

  async function sitDown(deal: (given: DealOptions) => Save | Promise<Save>): Promise<Result<void>> {
    if (isDealing.current) return ok(undefined);
    isDealing.current = true;
    try {
      const dealt = deal(options);
      const save = dealt instanceof Promise ? await dealt : dealt;
      return isInView.current ? play(save, 'instead') : ok(undefined);
    } catch (error) {
      return refuse('failed', `The game could not be dealt. ${messageOf(error)}`);
    } finally {
      isDealing.current = false;
    }
  }

  return {
    sitDown,
    deal: (setup) => sitDown(() => (takesTime(setup.game) ? dealGame(setup, options) : newGame(setup))),
    rematch: (save, level) =>
      sitDown(() =>
        takesTime(save.game) ? dealRematch(save, options, level) : newGame(rematchOf(save, level)),
      ),
  };
}
