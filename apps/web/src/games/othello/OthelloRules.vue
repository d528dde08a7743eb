<script setup lang="ts">
import { t } from '@parlour/engine';
import MiniBoard from './MiniBoard.vue';

// The picture is the same under any options.
defineOptions({ inheritAttrs: false });
</script>

<template>
  <svg
    viewBox="0 0 360 160"
    role="img"
    :aria-label="
      t(
        'Black plays at the end of a line of two white discs that has a black disc at its other end. Both white discs turn black.',
      )
    "
  >
    <g transform="translate(20 26) scale(.34)">
      <MiniBoard :rows="['----', 'XOO-', '-O--']" />
      <circle
        cx="350"
        cy="150"
        r="32"
        fill="none"
        stroke="var(--ebony)"
        stroke-width="6"
        stroke-dasharray="12 8"
      />
    </g>
    <path
      d="M171 77h18m-7-7l7 7-7 7"
      fill="none"
      stroke="var(--brass)"
      stroke-width="2.5"
      stroke-linecap="round"
    />
    <g transform="translate(204 26) scale(.34)"><MiniBoard :rows="['----', 'XXXX', '-O--']" /></g>
    <text x="88" y="151">{{ t('Flank a line') }}</text>
    <text x="272" y="151">{{ t('and it flips') }}</text>
  </svg>
</template>
