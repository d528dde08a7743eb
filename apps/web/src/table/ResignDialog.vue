<script setup lang="ts">
import type { Seat, TableSnapshot } from '@parlour/engine';
import ModalDialog from '../ui/ModalDialog.vue';

/** Confirms a resignation, and asks whose it is when people share the screen. */
defineProps<{ snapshot: TableSnapshot }>();
const emit = defineEmits<{ resign: [seat: Seat]; close: [] }>();
</script>

<template>
  <ModalDialog
    :title="snapshot.held.length > 1 ? 'Who resigns?' : 'Resign this game?'"
    @close="emit('close')"
  >
    <p class="muted">
      It counts as a loss for {{ snapshot.held.length > 1 ? 'that player' : 'you' }}. If you just leave, you
      can go on with it later.
    </p>
    <div class="row choices">
      <button type="button" class="button" autofocus @click="emit('close')">Cancel</button>
      <button
        v-for="seat in snapshot.held"
        :key="seat"
        type="button"
        class="button danger"
        @click="(emit('resign', seat), emit('close'))"
      >
        {{ snapshot.held.length > 1 ? `${snapshot.names[seat]} resigns` : 'Resign' }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.choices {
  justify-content: end;
}
</style>
