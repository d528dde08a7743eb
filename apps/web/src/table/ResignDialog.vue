<script setup lang="ts">
import type { Seat, TableSnapshot } from '@parlour/engine';
import { computed } from 'vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';

/** Confirms a resignation, and asks whose it is when people share the screen. */
const { snapshot } = defineProps<{ snapshot: TableSnapshot }>();
const emit = defineEmits<{ resign: [seat: Seat] }>();
const isShared = computed(() => snapshot.held.length > 1);
/** A live game's clock is the server's. */
const isClockKept = computed(() => snapshot.clock !== undefined && !snapshot.allowsAids);
</script>

<template>
  <ConfirmDialog
    :title="isShared ? 'Who resigns?' : 'Resign this game?'"
    :text="`It counts as a loss for ${isShared ? 'that player' : 'you'}. If you just leave, ${isClockKept ? 'your clock runs on' : 'you can go on with it later'}.`"
    :actions="isShared ? snapshot.held.map((seat) => `${snapshot.names[seat]} resigns`) : ['Resign']"
    @confirm="emit('resign', snapshot.held[$event] ?? 0)"
  />
</template>
