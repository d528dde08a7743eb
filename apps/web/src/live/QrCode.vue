<script setup lang="ts">
import { t } from '@parlour/engine';
import { encode } from 'uqr';
import { computed } from 'vue';

const { text } = defineProps<{ text: string }>();
const code = computed(() => encode(text, { border: 3 }));
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<template>
  <svg
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="t('The link as a QR code')"
    shape-rendering="crispEdges"
  >
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* Cameras want black on white, whatever the theme. */
svg {
  justify-self: center;
  width: min(12rem, 100%);
  border-radius: var(--radius);
  background: #fff;
  fill: #000;
}
</style>
