<script setup lang="ts">
import { splitNames, type EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { ref } from 'vue';

const { event } = defineProps<{ event: EventController }>();
const typed = ref('');
const problem = ref('');
let isSending = false;

async function add(): Promise<void> {
  const text = typed.value;
  if (isSending) return;
  isSending = true;
  const added = await event.add(splitNames(text));
  isSending = false;
  problem.value = added.ok ? '' : added.error.message;
  // The next name may have been begun meanwhile.
  if (added.ok) typed.value = typed.value.replace(text, '');
}
</script>

<template>
  <form class="stack" @submit.prevent="add">
    <label for="people" class="muted small">{{
      t('Add people who play on a real board. A pasted list has one on each line.')
    }}</label>
    <div class="row">
      <textarea
        id="people"
        v-model="typed"
        class="field"
        :rows="Math.min(6, typed.split('\n').length)"
        :placeholder="t('Name')"
        :aria-invalid="problem !== ''"
        autocomplete="off"
        required
        @input="problem = ''"
        @keydown.enter.exact.prevent="add"
      />
      <button class="button">{{ t('Add') }}</button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </form>
</template>

<style scoped>
form {
  gap: var(--space-2);
}

.row {
  flex-wrap: nowrap;
  align-items: start;
}

textarea {
  resize: none;
}
</style>
