<script setup lang="ts">
import { t } from '@parlour/engine';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { notify } from '../services/notices.ts';
import { remember } from '../services/storage.ts';
import { useTitle } from '../ui/title.ts';
import { liveGames } from './rooms.ts';

/** Takes the seats in a link from another device of this person's. */
const { server, seats } = defineProps<{ server: string; seats: string }>();
const router = useRouter();
useTitle(() => t('Your games from another device'));

const problem = ref('');
let link = '';

async function take(): Promise<void> {
  problem.value = '';
  // Some may be stored even if others fail.
  remember('plays-live', true);
  const taken = await liveGames.takeIn(link);
  if (!taken.ok) problem.value = taken.error.message;
  else if (router.currentRoute.value.path === '/seats') {
    await router.replace('/');
    notify({ topic: 'seat', text: taken.value });
  }
}

watch(
  () => seats,
  async (_, before) => {
    if (seats === '' && before !== undefined) return;
    link = `${server}#/seats/${seats}`;
    // What is in the address bar must be safe to send to anyone.
    await router.replace('/seats');
    await take();
  },
  { immediate: true },
);
</script>

<template>
  <div class="page narrow" :aria-busy="!problem">
    <h1>{{ t('Your games from another device') }}</h1>
    <div v-if="problem" class="card padded stack">
      <p class="problem" role="alert">{{ problem }}</p>
      <button type="button" class="button primary" @click="take">{{ t('Try again') }}</button>
    </div>
    <p v-else class="muted">{{ t('Asking the server…') }}</p>
  </div>
</template>
