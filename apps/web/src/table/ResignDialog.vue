<script setup lang="ts">
import { t, type Seat, type TableSnapshot } from '@parlour/engine';
import { computed } from 'vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';

/** Confirms a resignation, and asks whose it is when people share the screen. */
const { snapshot } = defineProps<{ snapshot: TableSnapshot }>();
const emit = defineEmits<{ resign: [seat: Seat] }>();
const isShared = computed(() => snapshot.held.length > 1);
/** A live game's clock is the server's. */
const isClockKept = computed(() => snapshot.clock !== undefined && !snapshot.allowsAids);
const loss = computed(() =>
  t(isShared.value ? 'It counts as a loss for that player.' : 'It counts as a loss for you.'),
);
const leaving = computed(() =>
  t(
    isClockKept.value
      ? 'If you just leave, your clock runs on.'
      : 'If you just leave, you can go on with it later.',
  ),
);
</script>

<template>
  <ConfirmDialog
    :title="isShared ? t('Who resigns?') : t('Resign this game?')"
    :text="`${loss} ${leaving}`"
    :actions="
      isShared
        ? snapshot.held.map((seat) => t('{name} resigns', { name: snapshot.names[seat] ?? '' }))
        : [t('Resign')]
    "
    @confirm="emit('resign', snapshot.held[$event] ?? 0)"
  />
</template>
