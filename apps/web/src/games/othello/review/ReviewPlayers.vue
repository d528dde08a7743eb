<script setup lang="ts">
import type { ReviewSnapshot } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import { countDiscs } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import type { RecordDescription } from '@parlour/engine/othello/records';
import { computed } from 'vue';
import SeatDisc from '../SeatDisc.vue';

const { state } = defineProps<{ game: RecordDescription; state: ReviewSnapshot }>();
const discs = computed(() => countDiscs(state.board.position));
</script>

<template>
  <ul class="players" :aria-label="t('Players', undefined, 'the people')">
    <li v-for="(side, seat) in COLOURS" :key="side">
      <span class="discs" :class="side">
        <SeatDisc :seat="seat" />
        <b>{{ discs[side] }}<span class="visually-hidden"> {{ t('discs') }}</span></b>
      </span>
      <span class="who">
        <bdi class="ellipsis" :title="game[side]">{{ game[side] }}</bdi>
        <span class="muted accuracy ellipsis">
          {{ t('Accuracy') }} <b>{{ state.accuracy[side] ?? '–' }}</b>
        </span>
      </span>
    </li>
  </ul>
</template>

<style scoped>
.players {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: clamp(2.5rem, 6.5vh, 3.25rem);
  padding-inline: clamp(0.25rem, 0.8vw, 0.75rem);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.discs {
  display: grid;
  flex: none;
  place-items: center;
  width: clamp(1.875rem, 4.5vh, 2.25rem);
  color: var(--ebony);
  font-size: var(--text-s);
  font-variant-numeric: tabular-nums;
}

.discs > * {
  grid-area: 1 / 1;
}

.discs.black {
  color: var(--ivory);
}

.who {
  display: grid;
  min-width: 0;
  font-size: clamp(0.875rem, 2vh, 1rem);
  font-weight: 650;
  line-height: 1.2;
}

.accuracy {
  font-size: 0.875em;
  font-weight: 500;
}

.accuracy b {
  color: var(--ink);
}
</style>
