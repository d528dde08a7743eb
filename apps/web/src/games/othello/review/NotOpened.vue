<script setup lang="ts">
import { t } from '@parlour/engine';
import { RouterLink } from 'vue-router';
import { useTitle } from '../../../ui/title.ts';

/** Says why an address leads to no game, and offers to open one. */
const {
  title,
  to = '/othello/open',
  action,
} = defineProps<{ title: string; reason: string; to?: string; action?: string }>();
useTitle(() => title);
</script>

<template>
  <div class="page">
    <h1>{{ title }}</h1>
    <p class="muted">{{ reason }}</p>
    <RouterLink class="button primary" :to="to">{{ action ?? t('Open a game') }}</RouterLink>
  </div>
</template>

<style scoped>
.page {
  justify-items: center;
  gap: var(--space-4);
  max-width: 34rem;
  padding-top: 4.5rem;
  text-align: center;
}
</style>
