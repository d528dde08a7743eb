<script setup lang="ts">
import { EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { parseEventLink } from '@parlour/online/internal';
import { computed, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { liveServer } from '../live/server.ts';
import { recall } from '../services/storage.ts';
import EmptyState from '../ui/EmptyState.vue';
import { EVENT_SERVICES } from './events.ts';
import EventView from './EventView.vue';
import EventWall from './EventWall.vue';
import NewEvent from './NewEvent.vue';

/** Finds what an address under `/event` stands for: the form for a new one, an event, or its wall. */
const route = useRoute();
const router = useRouter();
const server = liveServer ?? '';
const code = computed(() => String(route.params.code ?? ''));
const opened = shallowRef<{ event: EventController; isWall: boolean; key: symbol }>();
const problem = shallowRef('');
const hasSecret = (): boolean => 'key' in route.query || 'seat' in route.query;

// A link with a secret may be opened in a tab that already shows the event.
let links = 0;
const link = computed(() => (hasSecret() ? ++links : links));

watch(
  [code, () => Boolean(route.params.wall), link],
  async ([typed, isWall], _, onCleanup) => {
    const run = new AbortController();
    onCleanup(() => run.abort());
    opened.value = undefined;
    const address = parseEventLink(`${server}#${route.fullPath}`);
    problem.value = address.ok || typed === '' ? '' : address.error.message;
    if (!address.ok) return;
    // Each tab stays the player that it was, so that several can share a browser.
    const name = recall(`event:${address.value.code}`, 'sessionStorage');
    const event = isWall
      ? EventController.watch(address.value, EVENT_SERVICES)
      : await EventController.open(
          address.value,
          EVENT_SERVICES,
          typeof name === 'string' ? name : undefined,
        );
    if (run.signal.aborted) {
      event.close();
      return;
    }
    opened.value = { event, isWall, key: Symbol() };
    // What is in the address bar must be safe to send to anyone.
    if (hasSecret()) await router.replace({ query: {} });
  },
  { immediate: true },
);
</script>

<template>
  <NewEvent v-if="code === ''" :server="server" />
  <EmptyState v-else-if="problem" heading="h1" :title="t('This event cannot be opened')" :text="problem" />
  <component
    :is="opened.isWall ? EventWall : EventView"
    v-else-if="opened"
    :key="opened.key"
    :event="opened.event"
  />
</template>

<style>
/* The header of a screen with a board floats over the page when a phone lies on its side. */
@media (orientation: landscape) and (height < 30rem) {
  .page:is(.event, .new-event) {
    padding-top: var(--header);
  }
}
</style>
