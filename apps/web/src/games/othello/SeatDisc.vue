<script setup lang="ts">
import { t } from '@parlour/engine';
import DiscShape from './DiscShape.vue';

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-42 -42 84 84" role="img" :aria-label="seat === 0 ? t('Black') : t('White')">
    <circle r="42" fill="var(--line-strong)" />
    <DiscShape :colour="seat === 0 ? 'black' : 'white'" />
  </svg>
</template>
