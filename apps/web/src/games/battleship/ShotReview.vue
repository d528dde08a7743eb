<script setup lang="ts">
import { formatChance } from '@parlour/ai/battleship';
import { t } from '@parlour/engine';
import { squareName, type BattleshipView } from '@parlour/engine/battleship';
import { computed } from 'vue';
import { useAdvice } from '../../services/advice.ts';
import { computer } from '../../services/computer.ts';
import { typeset } from '../../ui/words.ts';

/** One seat's shots, each beside the best chance that there was. A replay says how many are `fired` so far. */
const { view, seat, name, fired } = defineProps<{
  view: BattleshipView;
  seat: 0 | 1;
  name?: string;
  fired?: number;
}>();

const review = useAdvice(
  t('The review could not be worked out.'),
  () => view,
  (finished, signal) => computer.run('battleship', 'review', { view: finished, seat }, { signal }),
);
const current = computed(() => review.value?.shots[(fired ?? 0) - 1]);
</script>

<template>
  <div class="review small" :aria-busy="!review">
    <p>
      <b v-if="name"><bdi>{{ name }}</bdi>: </b
      >{{ review ? typeset(review.text) : t('Weighing up the shots…') }}
    </p>
    <svg :viewBox="`0 0 ${review?.shots.length ?? 1} 1`" preserveAspectRatio="none" aria-hidden="true">
      <g
        v-for="(shot, index) in review?.shots"
        :key="index"
        :transform="`translate(${index + 0.1} 1) scale(1 -1)`"
      >
        <rect v-if="shot === current" class="now" width="0.8" height="1" />
        <rect class="best" width="0.8" :height="shot.bestChance" />
        <rect class="taken" width="0.8" :height="shot.chance" />
      </g>
    </svg>
    <p v-if="current">{{ current.text }}</p>
    <details>
      <summary>{{ t('Each shot’s chance, beside the best') }}</summary>
      <table>
        <thead>
          <tr>
            <th
              v-for="heading in [t('Shot'), t('Result'), t('Chance'), t('Best')]"
              :key="heading"
              scope="col"
            >
              {{ heading }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ square, hit, chance, best, bestChance } in review?.shots" :key="square">
            <th scope="row">{{ squareName(square) }}</th>
            <td>{{ hit ? t('Hit') : t('Miss') }}</td>
            <td>{{ formatChance(chance) }}</td>
            <td>
              {{
                t('{percent} at {square}', { percent: formatChance(bestChance), square: squareName(best) })
              }}
            </td>
          </tr>
        </tbody>
      </table>
    </details>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-3) var(--space-2);
  border-radius: var(--radius);
  background: var(--sunken);
}

svg {
  width: 100%;
  height: 2.5rem;
}

.now {
  fill: var(--brass);
}

.best {
  fill: var(--line-strong);
  opacity: 0.4;
}

.taken {
  fill: var(--accent);
}

summary {
  padding-block: 2px;
  color: var(--accent);
  font-weight: 600;
  cursor: pointer;
}

table {
  width: 100%;
  font-variant-numeric: tabular-nums;
}

th {
  padding: 0;
  font-weight: 600;
  text-align: start;
}
</style>
