import type { Dealer, Dealt } from '@parlour/client';
import { ok, type Result } from '@parlour/engine';
import { useNavigation } from '../ui/navigation.ts';
import { useServices } from '../ui/services.ts';

/** Deals a game, and opens it in this screen's place. Keys that are typed meanwhile wait for it. */
export function useDealer(): (deal: (dealer: Dealer) => Dealt) => Promise<Result<void>> {
  const { dealer, holdInput } = useServices();
  const { play } = useNavigation();
  return (deal) =>
    holdInput(async () => {
      const dealt = await deal(dealer);
      if (!dealt.ok) return dealt;
      return dealt.value ? play(dealt.value, 'instead') : ok(undefined);
    });
}
