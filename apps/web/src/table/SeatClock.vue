<script setup lang="ts">
import { t, type ClockState, type Seat } from '@parlour/engine';
import { readClock } from '@parlour/engine/internal';
import { computed, ref, watch, watchEffect } from 'vue';
import { announce } from '../services/announcer.ts';
import { playSound } from '../services/sound.ts';

/** One side's clock. It warns once when its time gets low, if the seat is held here. */
const { clock, seat, isHeld } = defineProps<{ clock: ClockState; seat: Seat; isHeld: boolean }>();

const now = ref(performance.now());
const reading = computed(() => readClock(clock, seat, Math.max(now.value, clock.at)));
watchEffect((onCleanup) => {
  if (clock.running !== seat) return;
  const timer = setInterval(() => (now.value = performance.now()), 100);
  onCleanup(() => clearInterval(timer));
});

watch(
  () => isHeld && reading.value.isLow,
  () => {
    announce(t('Time is low: {time} left.', { time: reading.value.text }));
    playSound([0, 0.18].map((at) => ({ wave: 'sine', pitch: 880, at, length: 0.15, volume: 0.5 })));
  },
  { once: true },
);
</script>

<template>
  <span class="clock" :class="{ running: clock.running === seat, low: reading.isLow }" role="timer">
    {{ reading.text }}
  </span>
</template>

<style scoped>
.clock {
  flex: none;
  padding: 2px 0.375rem;
  border-radius: var(--radius-s);
  background: var(--sunken);
  color: var(--muted);
  font-size: var(--text-s);
  font-weight: 650;
  font-variant-numeric: tabular-nums;
}

.running {
  color: inherit;
}

.low {
  box-shadow: inset 0 0 0 1.5px var(--danger);
  color: var(--danger);
}
</style>
