<script setup lang="ts">
import type { EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { ref } from 'vue';
import { lastName } from '../live/rooms.ts';
import { remember } from '../services/storage.ts';

const { event } = defineProps<{ event: EventController }>();
const name = ref(lastName());
const problem = ref('');
const isSending = ref(false);

async function join(): Promise<void> {
  if (isSending.value) return;
  isSending.value = true;
  const joined = await event.join(name.value);
  isSending.value = false;
  problem.value = joined.ok ? '' : joined.error.message;
  if (joined.ok) remember('name', name.value.trim());
}
</script>

<template>
  <form class="stack" @submit.prevent="join">
    <div class="row">
      <input
        v-model="name"
        class="field"
        :aria-label="t('Your name')"
        :placeholder="t('Your name')"
        :aria-invalid="problem !== ''"
        autocomplete="nickname"
        required
        @input="problem = ''"
      />
      <button class="button primary" :aria-disabled="isSending">{{ t('Enter the event') }}</button>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </form>
</template>

<style scoped>
.field {
  flex: 1000 1 14rem;
}

.button {
  flex: 1 0 auto;
}
</style>
