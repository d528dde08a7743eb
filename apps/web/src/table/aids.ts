import type { GamePlugin } from '@parlour/ai';
import { Aids, WARNING_REST_MS } from '@parlour/client';
import { t, type Table } from '@parlour/engine';
import { onScopeDispose } from 'vue';
import { announce } from '../services/announcer.ts';
import { computer } from '../services/computer.ts';
import { dismiss, notify } from '../services/notices.ts';
import { preferences } from '../services/preferences.ts';
import { fenceInput } from '../ui/repeats.ts';
import { announceRefusal } from './commentary.ts';

const TOPIC = 'aids';

/** The aids of a game in play, for as long as a component lives. What they say is announced. */
export function useAids(game: GamePlugin, table: Table): Aids {
  const aids = new Aids(game, table, { computer, warns: () => preferences.warnings });
  const retries = { hint: () => void aids.askForHint(), overlay: () => aids.toggleOverlay() };
  let before = aids.snapshot();
  aids.subscribe((now) => {
    const { hint, warning, failure } = now;
    if (hint && hint !== before.hint) announce(hint.text);
    if (warning && warning !== before.warning) {
      fenceInput(WARNING_REST_MS);
      announceRefusal(warning.text);
    }
    if (failure && failure !== before.failure)
      notify({
        topic: TOPIC,
        text: failure.message,
        action: { label: t('Try again'), run: retries[failure.aid] },
      });
    if (!failure && before.failure) dismiss(TOPIC);
    before = now;
  });
  onScopeDispose(aids.follow());
  return aids;
}
