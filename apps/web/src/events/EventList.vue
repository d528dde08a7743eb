<script setup lang="ts">
import { listEvents } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { formatRoomCode } from '@parlour/online/internal';
import { shallowRef } from 'vue';
import { games } from '../games/installed.ts';
import ListedGame from '../pages/parts/ListedGame.vue';
import { EVENT_SERVICES, eventPath } from './events.ts';

/** The way back to the events that this browser organises or plays in, newest first. */
const { most } = defineProps<{ most?: number }>();
const events = shallowRef<Awaited<ReturnType<typeof listEvents>>>([]);
void listEvents(EVENT_SERVICES.passes).then((all) => {
  events.value = all.filter(({ game }) => games.some(({ id }) => id === game)).slice(0, most);
});
</script>

<template>
  <section v-if="events.length > 0" class="stack" aria-labelledby="your-events">
    <h2 id="your-events" class="eyebrow">{{ t('Your events') }}</h2>
    <ul>
      <ListedGame
        v-for="{ code, game, title, updatedAt } in events"
        :key="code"
        class="card"
        :to="eventPath(code)"
        :game="game"
        :title="title"
        :time="updatedAt"
        :players="formatRoomCode(code)"
        result=""
      />
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  gap: clamp(0.625rem, 1.6vw, 1.25rem);
}
</style>
