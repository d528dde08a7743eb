<script setup lang="ts">
import type { BoardPosition, EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed, shallowReactive, shallowRef, watchEffect } from 'vue';
import { gameOf } from '../games/installed.ts';
import type { GameScreens } from '../games/types.ts';
import { notifyLoadFailure } from '../services/notices.ts';
import { tile, type Size } from './tiling.ts';
import WallBoard from './WallBoard.vue';

/** Every board of the latest round. */
const { view, positions, box } = defineProps<{
  view: EventView;
  positions: ReadonlyMap<number, BoardPosition>;
  box: Size;
}>();
/** Below this width a board cannot be read, so the wall scrolls instead. */
const NARROWEST = 96;
const BOARDS_A_FRAME = 3;

const screens = shallowRef<GameScreens>();
gameOf(view.game)
  .load()
  .then(
    (loaded) => (screens.value = loaded.screens),
    () => notifyLoadFailure(),
  );

const boards = computed(() => view.rounds.at(-1) ?? []);
const games = computed(() => boards.value.filter(({ kind }) => kind !== 'bye'));
const bye = computed(() => boards.value.find(({ kind }) => kind === 'bye')?.names[0]);
const style = computed(() => {
  const hasPictures = games.value.some(({ room }) => room);
  const picture = hasPictures ? 1 / (screens.value?.miniature?.aspect ?? screens.value?.aspect ?? 1) : 0;
  // The names take a quarter of a tile's width in height.
  const aspect = 1 / (0.92 * picture + 0.3);
  const best = tile(games.value.length, aspect, {
    width: box.width,
    height: box.height * (bye.value ? 0.94 : 1),
  });
  const width = Math.max(best.width, Math.min(box.width, box.width < 600 ? box.width / 2 : NARROWEST));
  const columns = Math.min(best.columns, Math.floor(box.width / width));
  return {
    '--tile': `${width}px`,
    '--picture': picture,
    gridTemplateColumns: `repeat(${columns}, ${width}px)`,
  };
});

// A few boards are drawn in each frame, those that have waited longest first, so that no task is a long one.
const drawn = shallowReactive(new Map<number, BoardPosition>());
watchEffect((onCleanup) => {
  const order = [...drawn.keys()];
  const stale = [...positions]
    .filter(([board, position]) => drawn.get(board) !== position)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  if (!screens.value || stale.length === 0) return;
  const frame = requestAnimationFrame(() => {
    for (const [board, position] of stale.slice(0, BOARDS_A_FRAME)) {
      drawn.delete(board);
      drawn.set(board, position);
    }
  });
  onCleanup(() => cancelAnimationFrame(frame));
});
</script>

<template>
  <template v-if="screens">
    <ol :style="style" :aria-label="t('Boards')">
      <WallBoard
        v-for="board in games"
        :key="board.board"
        :board="board"
        :screens="screens"
        :position="drawn.get(board.board)"
      />
    </ol>
    <p v-if="bye" class="muted">{{ t('{name} has a bye.', { name: bye }) }}</p>
  </template>
</template>

<style scoped>
ol {
  display: grid;
}

p {
  text-align: center;
}
</style>
