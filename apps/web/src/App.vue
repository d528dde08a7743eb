<script setup lang="ts">
import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { useTemplateRef, watch } from 'vue';
import { RouterView, useRoute } from 'vue-router';
import { announcements } from './services/announcer.ts';
import AppHeader from './shell/AppHeader.vue';
import NoticeList from './shell/NoticeList.vue';
import { useKeptFocus } from './ui/keep-focus.ts';
import { useNextFrame } from './ui/next-frame.ts';

const route = useRoute();
const main = useTemplateRef<HTMLElement>('main');
useKeptFocus();

// A new screen takes the focus, as a loaded page would, unless it has put the focus somewhere better.
const takeFocus = useNextFrame(() => {
  if (!main.value?.contains(document.activeElement)) main.value?.focus({ preventScroll: true });
});
watch(
  () => route.matched[0],
  (_, previous) => previous && takeFocus(),
);
</script>

<template>
  <AppHeader :compact="route.meta.table === true" />
  <main ref="main" tabindex="-1">
    <NoticeList />
    <!-- A screen holds sentences, such as a game's log, so it opens afresh in another language. -->
    <RouterView :key="currentLocale()" />
    <div class="visually-hidden" role="log" aria-live="polite" :aria-label="t('Announcements')">
      <p v-for="{ id, text } in announcements" :key="id">{{ text }}</p>
    </div>
  </main>
</template>
