import { BlunderGuard, type Warning } from '@parlour/ai/othello/learn';
import { ok } from '@parlour/engine';
import { othello, type Othello, type Square } from '@parlour/engine/othello';
import { computed, nextTick, onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import { computer } from '../../../services/computer.ts';
import { preferences } from '../../../services/preferences.ts';
import { useCoaching } from '../../../table/aids.ts';
import { fenceInput } from '../../../ui/repeats.ts';
import type { TableControls } from '../../types.ts';

/** A doubled tap must not overrule a warning that has not been read. */
const REST_MS = 600;

/** The coach's part in a game. */
export interface Coach {
  /** The squares that a hint or a warning speaks of. */
  readonly marked: Readonly<Ref<readonly Square[]>>;
  /** Plays a move, unless the person wants to be warned of a blunder and it is one. */
  readonly place: (square: Square) => void;
}

export function useCoach(controls: () => TableControls<Othello> | undefined): Coach {
  const coaching = useCoaching<Othello>();
  const guard = new BlunderGuard(computer);
  const warning = shallowRef<Warning>();
  const isGuarded = (): boolean => preferences.warnings && coaching?.snapshot.value.allowsAids === true;
  watch(
    [() => coaching?.snapshot.value.log.at(-1)?.id, () => coaching?.hint.value],
    () => (warning.value = undefined),
  );
  let hasLeft = false;
  onScopeDispose(() => (hasLeft = true));

  async function place(square: Square): Promise<void> {
    const verdict = coaching && isGuarded() ? await guard.vet(coaching.table, square) : 'play';
    if (hasLeft || verdict === 'drop') return;
    if (verdict === 'play') {
      controls()?.play(square);
      return;
    }
    fenceInput(REST_MS);
    // Being marked as assisted changes the table, which clears its status line.
    await nextTick();
    warning.value = verdict;
    controls()?.refuse(verdict.text);
  }

  if (coaching) {
    controls()?.takeTyping((text) => {
      const move = othello.parse(text, coaching.snapshot.value.view);
      const square = move.ok && coaching.snapshot.value.moves.includes(move.value) ? move.value : 'pass';
      if (square === 'pass' || !isGuarded()) return coaching.table.enter(text);
      return ok(place(square));
    });
  }

  return {
    marked: computed(() =>
      (warning.value?.marked ?? coaching?.hint.value?.marked ?? []).filter((move) => move !== 'pass'),
    ),
    place: (square) => void place(square),
  };
}
