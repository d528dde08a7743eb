<script setup lang="ts">
import { reviewSticksTable } from '@parlour/ai/sticks';
import type { Sticks } from '@parlour/engine/sticks';
import { computed } from 'vue';
import type { CoachProps } from '../types.ts';

const { frame } = defineProps<CoachProps<Sticks>>();
const review = computed(() => reviewSticksTable(frame));
</script>

<template>
  <div v-if="review" class="advice">
    <p>{{ review.verdict }}</p>
    <p>{{ review.pattern }}</p>
  </div>
</template>

<style scoped>
p + p {
  margin-top: var(--space-1);
}
</style>
