<script setup lang="ts">
import { formatPoints, type EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed } from 'vue';
import { tile, type Size } from './tiling.ts';

/** The standings in as many columns as lets them be largest. */
const { view, box } = defineProps<{ view: EventView; box: Size }>();
/** A line's width and height, in ems. */
const [WIDTH, HEIGHT] = [20, 1.7];
const FEWEST_LINES = 10;
const SMALLEST_TEXT = 13;

const style = computed(() => {
  const count = view.standings.length;
  const best = tile(Math.max(count, FEWEST_LINES), WIDTH / HEIGHT, box);
  const size = Math.max(SMALLEST_TEXT, best.width / WIDTH);
  const columns = Math.max(1, Math.min(best.columns, Math.floor(box.width / (size * WIDTH))));
  return {
    fontSize: `${size}px`,
    gridTemplateRows: `repeat(${Math.ceil(count / columns) || 1}, ${HEIGHT}em)`,
    gridAutoColumns: `${Math.min(1.3 * WIDTH * size, box.width / columns)}px`,
  };
});
</script>

<template>
  <ol :style="style" :aria-label="t('Standings')">
    <li v-for="line in view.standings" :key="line.player" :class="{ muted: line.isWithdrawn }">
      <span v-if="view.rounds.length > 0" class="muted rank">{{ line.rank }}</span>
      <bdi class="ellipsis">{{ line.name }}</bdi>
      <template v-if="view.rounds.length > 0">
        <b>{{ formatPoints(line.points) }}</b>
        <span class="muted tiebreak" :title="view.tiebreakLabel">{{ formatPoints(line.tiebreak) }}</span>
      </template>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-flow: column;
  font-variant-numeric: tabular-nums;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6em;
  margin-inline: 0.6em;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}

bdi {
  flex: 1;
  font-weight: 600;
  text-align: left;
}

.rank,
.tiebreak {
  width: 2.6em;
  font-size: 0.75em;
  text-align: end;
}
</style>
