<script setup lang="ts">
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import type { DiceOptions } from '@parlour/engine/dice';
import { ROLLS } from '@parlour/engine/dice/internal';
import { computed } from 'vue';
import DieFace from './DieFace.vue';

const { options } = defineProps<{ options: DiceOptions }>();
const EXAMPLE = [3, 5, 2, 6, 4];

// The example wins the usual target. For a higher one, the rolls just reach it.
const rolls = computed(() =>
  options.target <= 20 ? EXAMPLE : EXAMPLE.map((_, index) => Math.floor((options.target + index) / ROLLS)),
);
const total = computed(() => rolls.value.reduce((sum, roll) => sum + roll));
</script>

<template>
  <svg
    viewBox="0 0 360 160"
    role="img"
    :aria-label="
      t('Five dice show {rolls}. They add up to {total}, which reaches {target} and wins.', {
        rolls: commaList(rolls),
        total,
        target: options.target,
      })
    "
  >
    <DieFace
      v-for="(value, index) in rolls"
      :key="index"
      :value="value"
      :transform="`translate(${60 + index * 60} 58) scale(.46)`"
    />
    <path
      d="M37 92v8h286v-8M180 100v8"
      fill="none"
      stroke="var(--brass)"
      stroke-width="2"
      stroke-linejoin="round"
    />
    <text x="180" y="130">
      {{ t('{total} reaches the target of {target}: a win', { total, target: options.target }) }}
    </text>
  </svg>
</template>
