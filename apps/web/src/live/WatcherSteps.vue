<script setup lang="ts">
import { t } from '@parlour/engine';
import type { LiveRoom, RoomStep } from '@parlour/online';
import { useShortcuts } from '../ui/shortcuts.ts';
import ToolButton from '../ui/ToolButton.vue';

/** Takes a watcher back through the moves, and on to the game as it stands. */
const { room, steps } = defineProps<{ room: LiveRoom; steps: readonly RoomStep[] }>();

const ICONS = { first: 'first', back: 'back', next: 'forward', now: 'last' } as const;
const KEYS = { first: 'Home', back: 'ArrowLeft', next: 'ArrowRight', now: 'End' } as const;
useShortcuts(Object.fromEntries(steps.map(({ id, by }) => [KEYS[id], () => room.step(by)])));
</script>

<template>
  <div class="steps" role="group" :aria-label="t('Step through the game')">
    <ToolButton
      v-for="{ id, label, by, isEnabled } in steps"
      :key="id"
      :icon="ICONS[id]"
      :label="label"
      :shortcut="KEYS[id]"
      :disabled="!isEnabled"
      @press="room.step(by)"
    />
  </div>
</template>

<style scoped>
.steps {
  display: flex;
}
</style>
