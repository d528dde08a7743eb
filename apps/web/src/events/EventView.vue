<script setup lang="ts">
import { boardToPlay, OpenBoard, type EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed, onScopeDispose, watch } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import RoomView from '../live/RoomView.vue';
import { announce } from '../services/announcer.ts';
import { remember } from '../services/storage.ts';
import AppIcon from '../ui/AppIcon.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useObserved } from '../ui/observed.ts';
import EventOverview from './EventOverview.vue';
import { useCountdown, useEvent } from './events.ts';

/** An event for its organiser, a player or a visitor: one of its live boards, or else its overview. */
const { event } = defineProps<{ event: EventController }>();
const route = useRoute();
const router = useRouter();
const snapshot = useEvent(event);
const view = computed(() => snapshot.value.view);
const countdown = useCountdown(() => snapshot.value.nextRoundAt);

const openBoard = new OpenBoard(event);
onScopeDispose(() => openBoard.close());
const board = useObserved(openBoard);
// The board is in the address too, so that Back leads to the standings and a reload to the same board.
const asked = computed(() => (typeof route.query.board === 'string' ? route.query.board : undefined));
watch(asked, (code) => openBoard.show(code), { immediate: !board.value });
watch(
  () => board.value?.room?.code,
  (code) => code === asked.value || router[asked.value ? 'replace' : 'push']({ query: { board: code } }),
);

watch(
  () => view.value?.you?.name ?? view.value?.isOrganiser,
  (who) => {
    if (who) remember('plays-live', true);
    if (typeof who === 'string') remember(`event:${event.address.code}`, who, 'sessionStorage');
  },
);
watch(
  () => view.value?.heading,
  (heading, before) => before && announce(`${heading ?? ''}. ${view.value?.message ?? ''}`),
);
const isAway = computed(() => boardToPlay(view.value) && board.value?.ownSeat === undefined);
</script>

<template>
  <EmptyState
    v-if="snapshot.problem"
    heading="h1"
    :title="t('This event cannot be opened')"
    :text="snapshot.problem.message"
  />
  <div v-else-if="!view" class="page narrow">
    <h1>{{ t('Club event') }}</h1>
    <p :class="snapshot.trouble ? 'advice' : 'muted'" role="status">
      {{ snapshot.trouble ?? t('Connecting…') }}
    </p>
  </div>
  <RoomView
    v-else-if="board?.room"
    :key="`${board.room.code} ${board.room.token}`"
    :address="board.room"
    :tickets="[]"
    :event="view"
  >
    <template #default="{ isOver }">
      <div class="row spread way-back">
        <p v-if="isOver" class="small">{{ view.message }} {{ countdown }}</p>
        <p v-else class="muted small">
          {{ t('Round {round}, board {board}', { round: board.round, board: board.board }) }}
        </p>
        <RouterLink
          v-if="isAway"
          class="button primary"
          :to="{ query: { board: view.ownBoard?.room?.code } }"
        >
          {{ t('Back to your game') }}
        </RouterLink>
        <RouterLink class="button" :class="isOver ? 'primary' : 'quiet'" :to="{ query: {} }">
          <AppIcon name="chart" />{{ t('Standings') }}
        </RouterLink>
      </div>
    </template>
  </RoomView>
  <EventOverview v-else :event="event" :view="view" :trouble="snapshot.trouble" :countdown="countdown" />
</template>

<style scoped>
.way-back .primary {
  flex: 1 0 100%;
}
</style>
