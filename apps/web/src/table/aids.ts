import type { Hint } from '@parlour/ai';
import type { GameId, Prompt, Shape, Table, TableSnapshot, Viewer } from '@parlour/engine';
import { computed, inject, provide, reactive, ref, shallowRef, watch, type Ref } from 'vue';
import type { GameScreens } from '../games/types.ts';
import { useAdvice } from '../services/advice.ts';
import { announce } from '../services/announcer.ts';
import { computer } from '../services/computer.ts';

/** The hint and the overlay of a game in play. Taking either marks the game as assisted. */
export interface Aids {
  /** Whether this part of the game has aids at all. */
  readonly offered: Readonly<Ref<boolean>>;
  /** Whether a hint can be had now. */
  readonly available: Readonly<Ref<boolean>>;
  readonly hint: Readonly<Ref<Hint | undefined>>;
  readonly isLooking: Readonly<Ref<boolean>>;
  /** Each seat has its own, so one person's overlay is never on for the other. */
  readonly showsOverlay: Ref<boolean>;
  readonly overlay: Readonly<Ref<Prompt | undefined>>;
  readonly askForHint: () => void;
}

/** What a game's own table needs in order to coach. */
export interface Coaching<T extends Shape = Shape> {
  readonly table: Table<T>;
  readonly snapshot: Readonly<Ref<TableSnapshot<T>>>;
  readonly hint: Readonly<Ref<Hint<T> | undefined>>;
}

const COACHING = Symbol('coaching');

/** The game in play, for a component inside its table. A replay has none. */
export function useCoaching<T extends Shape>(): Coaching<T> | undefined {
  return inject<Coaching<T> | undefined>(COACHING, undefined);
}

export function useAids(
  game: GameId,
  table: Table,
  snapshot: Readonly<Ref<TableSnapshot>>,
  screens: GameScreens,
): Aids {
  const offered = computed(() => {
    const { allowsAids, held, view } = snapshot.value;
    return allowsAids && held.length > 0 && screens.canAdvise?.(view) === true;
  });
  const available = computed(() => offered.value && snapshot.value.phase === 'turn');
  // Consulting makes a new snapshot of the same position, so the position is known by its last move.
  const position = computed(() => (available.value ? (snapshot.value.log.at(-1)?.id ?? 0) : undefined));

  function consult(): Prompt | undefined {
    const prompt = available.value ? table.consult() : undefined;
    return prompt?.ok ? prompt.value : undefined;
  }

  const asked = shallowRef<Prompt>();
  const isLooking = ref(false);
  async function look(prompt: Prompt, signal: AbortSignal): Promise<Hint | undefined> {
    isLooking.value = true;
    try {
      return await computer.hint(game, prompt, signal);
    } finally {
      isLooking.value = false;
    }
  }
  const hint = useAdvice('The hint', () => asked.value, look);
  const askForHint = (): void => {
    if (hint.value) announce(hint.value.text);
    else if (!isLooking.value) asked.value = consult();
  };
  watch(position, () => (asked.value = undefined));
  watch(hint, (given) => given && announce(given.text));

  const overlaid = reactive(new Set<Viewer>());
  const atScreen = computed(() => {
    const { viewer, turn } = snapshot.value;
    return typeof viewer === 'number' ? viewer : (turn ?? viewer);
  });
  const showsOverlay = computed({
    get: () => overlaid.has(atScreen.value),
    set(shows: boolean) {
      if (shows) overlaid.add(atScreen.value);
      else overlaid.delete(atScreen.value);
    },
  });
  const overlay = shallowRef<Prompt>();
  watch([position, showsOverlay], () => (overlay.value = showsOverlay.value ? consult() : undefined));

  provide<Coaching>(COACHING, { table, snapshot, hint });
  return { offered, available, hint, isLooking, showsOverlay, overlay, askForHint };
}
