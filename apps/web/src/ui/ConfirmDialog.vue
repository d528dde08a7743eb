<script setup lang="ts">
import { t } from '@parlour/engine';
import ModalDialog from './ModalDialog.vue';

/** Asks before something that cannot be undone. `confirm` tells which of the `actions` was chosen. */
defineProps<{ title: string; text: string; actions: readonly string[] }>();
const emit = defineEmits<{ confirm: [index: number]; close: [] }>();
</script>

<template>
  <ModalDialog :title="title" @close="emit('close')">
    <p class="muted">{{ text }}</p>
    <div class="row choices">
      <button type="button" class="button" autofocus @click="emit('close')">{{ t('Cancel') }}</button>
      <button
        v-for="(action, index) in actions"
        :key="index"
        type="button"
        class="button danger"
        @click="(emit('confirm', index), emit('close'))"
      >
        {{ action }}
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.choices {
  justify-content: end;
}
</style>
