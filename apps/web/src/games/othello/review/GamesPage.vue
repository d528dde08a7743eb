<script setup lang="ts">
import { t } from '@parlour/engine';
import { shallowRef, watch } from 'vue';
import GameList from './GameList.vue';
import NotOpened from './NotOpened.vue';
import { openedNow, reopen, type Opened } from './opened.ts';

const { id } = defineProps<{ id: string }>();
const opened = shallowRef<Opened | 'gone'>();

watch(
  () => id,
  async (wanted) => {
    // A list that is already open is drawn at once, so that Back can restore its scrolling.
    const found = openedNow(wanted) ?? (await reopen(wanted));
    if (wanted === id) opened.value = found ?? 'gone';
  },
  { immediate: true },
);
</script>

<template>
  <NotOpened
    v-if="opened === 'gone'"
    :title="t('These games are no longer open')"
    :reason="t('Only the last list is kept. Open the file again to see them.')"
  />
  <GameList v-else-if="opened" :key="opened.id" :title="opened.title" :list="opened.list" />
</template>
