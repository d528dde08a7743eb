<script setup lang="ts">
import { t } from '@parlour/engine';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { games } from '../games/installed.ts';
import { liveServer } from '../live/server.ts';
import { library } from '../services/library.ts';
import { routeOf, stash } from '../services/stash.ts';
import { notify } from '../services/notices.ts';
import { useTitle } from '../ui/title.ts';

/** Opens a game code, from the link that led here or from the form. */
const { code = '' } = defineProps<{ code?: string }>();
const router = useRouter();
const text = ref('');
const problem = ref('');
useTitle(() => t('Open a game code'));

async function open(): Promise<void> {
  const online = await import('@parlour/online/internal');
  if (online.isSeatsLink(text.value)) {
    const linked = online.parseSeatsLink(text.value);
    if (!linked.ok) problem.value = linked.error.message;
    else
      location.replace(
        online.seatsLink({ ...linked.value, ...(linked.value.server === liveServer && { server: '' }) }),
      );
    return;
  }
  if (online.isEventLink(text.value)) {
    const event = online.parseEventLink(text.value);
    if (event.ok) location.replace(online.eventLink(event.value));
    else problem.value = event.error.message;
    return;
  }
  const room = liveServer && online.parseRoomLink(text.value.trim(), liveServer);
  if (room && room.ok) {
    const { server, code: roomCode, token } = room.value;
    // The link may name another address of this server, under which the browser would not find its seat.
    const seats = await (await import('../live/rooms.ts')).liveGames.seatsIn(roomCode);
    location.replace(`${seats.length > 0 ? '' : server}#/live/${roomCode}${token ? `?seat=${token}` : ''}`);
    return;
  }
  // A link to a puzzle or a study may be from a Parlour at another address.
  const [, page, owner] = /#(\/([^/\s]+)\/\S+)/.exec(text.value) ?? [];
  if (page && games.some(({ id }) => id === owner)) {
    await router.replace(page);
    return;
  }
  const arrival = await library.takeIn(text.value);
  if (!arrival.ok) {
    // It may be a code of one game's own, such as a study's.
    const routes = await Promise.all(
      games.map(async (game) => game.routeOfCode?.(text.value).catch(() => undefined)),
    );
    const route = routes.find(Boolean);
    if (route) {
      await router.replace(route);
      return;
    }
    const isForRoom = /#\/live\/|^(?!PLR).{1,12}$/i.test(text.value.trim());
    problem.value = (isForRoom && room ? room : arrival).error.message;
    return;
  }
  const { save, notice } = arrival.value;
  stash(save);
  await router.replace(routeOf(save));
  if (notice) notify({ topic: 'code', text: notice });
}

watch(
  () => code,
  async () => {
    text.value = code;
    if (code) await open();
  },
  { immediate: true },
);
</script>

<template>
  <div class="page">
    <h1>{{ t('Open a game code') }}</h1>
    <form class="stack card padded" @submit.prevent="open">
      <label for="code" class="muted">{{
        liveServer
          ? t(
              'Paste a code or a link from Parlour, in another browser or in a terminal, or type the code of a live game.',
            )
          : t('Paste a code or a link from Parlour, in another browser or in a terminal.')
      }}</label>
      <textarea
        id="code"
        v-model="text"
        class="field code"
        rows="5"
        placeholder="PLR…"
        spellcheck="false"
        autocapitalize="off"
        :aria-invalid="problem !== ''"
        @input="problem = ''"
        @keydown.enter.exact.prevent="open"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <button class="button primary">{{ t('Open the game') }}</button>
    </form>
  </div>
</template>

<style scoped>
.page {
  max-width: 38rem;
}
</style>
