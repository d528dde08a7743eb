<script setup lang="ts">
import { t } from '@parlour/engine';
import { RouterLink } from 'vue-router';

/** Stands in for a screen or a list that has nothing to show. */
const { heading = 'h2' } = defineProps<{ title: string; text: string; heading?: 'h1' | 'h2' }>();
</script>

<template>
  <div class="empty">
    <svg viewBox="0 0 96 44" aria-hidden="true">
      <circle cx="22" cy="22" r="19" />
      <circle cx="74" cy="22" r="19" />
      <circle class="disc" cx="48" cy="22" r="21" />
    </svg>
    <component :is="heading">{{ title }}</component>
    <p class="muted">{{ text }}</p>
    <slot />
    <RouterLink class="button primary" to="/">{{ t('Choose a game') }}</RouterLink>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  max-width: 30rem;
  margin: var(--space-6) auto;
  padding: 0 var(--space-4);
  text-align: center;
}

svg {
  width: 6rem;
  fill: none;
  stroke: var(--line-strong);
  stroke-dasharray: 3 4;
}

.disc {
  fill: var(--teal);
  stroke: none;
}
</style>
