<script setup lang="ts">
import { t } from '@parlour/engine';
import type { SticksOptions } from '@parlour/engine/sticks';
import StickShape from './StickShape.vue';

defineProps<{ options: SticksOptions }>();
</script>

<template>
  <svg
    viewBox="0 0 360 160"
    role="img"
    :aria-label="
      t(
        options.lastWins
          ? 'Two sticks are taken from a row. The last stick of the row is marked: whoever takes it wins.'
          : 'Two sticks are taken from a row. The last stick of the row is marked: whoever takes it loses.',
      )
    "
  >
    <StickShape
      v-for="stick in 2"
      :key="stick"
      :transform="`translate(${44 + stick * 20} 74) rotate(-14) scale(.75)`"
    />
    <StickShape
      v-for="stick in 9"
      :key="stick"
      :mark="stick < 9 ? undefined : options.lastWins ? 'star' : 'flame'"
      :transform="`translate(${122 + stick * 20} 74) scale(.75)`"
    />
    <path
      d="M126 76h-18m7-7l-7 7 7 7"
      fill="none"
      stroke="var(--brass)"
      stroke-width="2.5"
      stroke-linecap="round"
    />
    <text x="80" y="140">
      {{ options.maxTake === 2 ? t('Take one or two') : t('Take up to {count}', { count: options.maxTake }) }}
    </text>
    <text x="272" y="140">{{ options.lastWins ? t('The last one wins') : t('The last one loses') }}</text>
  </svg>
</template>
