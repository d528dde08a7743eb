<script setup lang="ts">
import { boardToPlay, type EventController, type EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import NotifySwitch from '../live/NotifySwitch.vue';
import RoomLink from '../live/RoomLink.vue';
import { turnNotifications } from '../live/rooms.ts';
import AppIcon from '../ui/AppIcon.vue';
import { useTitle } from '../ui/title.ts';
import { typeset } from '../ui/words.ts';
import { report } from './events.ts';
import EventTools from './EventTools.vue';
import JoinForm from './JoinForm.vue';
import PairingTable from './PairingTable.vue';
import StandingsTable from './StandingsTable.vue';

/** What is happening, the pairings and the standings. It is also what is printed. */
const { event, view } = defineProps<{
  event: EventController;
  view: EventView;
  trouble: string | undefined;
  countdown: string;
}>();
useTitle(() => view.title);
const own = computed(() => boardToPlay(view));
const asksToJoin = ref(false);
const showsLink = computed(() => view.isOrganiser && view.phase === 'entry');
/** Between rounds, an organiser may still have a result to correct. */
const leadsWithStandings = computed(
  () => view.phase === 'finished' || (view.phase === 'between' && !view.isOrganiser),
);
</script>

<template>
  <div class="page event">
    <div class="stack head">
      <p class="eyebrow">{{ view.heading }}</p>
      <h1>
        <bdi>{{ view.title }}</bdi>
      </h1>
      <p class="muted small">{{ typeset(view.terms.join(' · ')) }}</p>
    </div>

    <div class="card padded stack now screen-only">
      <p v-if="trouble" class="advice" role="alert">{{ trouble }}</p>
      <div class="row spread">
        <p class="message">
          <span v-if="view.you" class="muted small who">{{
            t('You are entered as {name}.', { name: view.you.name })
          }}</span>
          {{ view.message }} <span role="timer">{{ countdown }}</span>
        </p>
        <RouterLink v-if="own" class="button primary" :to="{ query: { board: own.room?.code } }">
          <AppIcon name="play" />{{ t('Back to your game') }}
        </RouterLink>
        <button
          v-if="view.can.comeBack"
          type="button"
          class="button primary"
          @click="report(event.reinstate())"
        >
          {{ t('Come back') }}
        </button>
        <button
          v-if="view.can.join && view.isOrganiser && !asksToJoin"
          type="button"
          class="button"
          @click="asksToJoin = true"
        >
          {{ t('Play in it too') }}
        </button>
        <button
          v-if="view.can.start || showsLink"
          type="button"
          class="button primary"
          @click="report(event.start())"
        >
          <AppIcon name="play" />{{ t('Start round {round}', { round: view.rounds.length + 1 }) }}
        </button>
      </div>
      <NotifySwitch v-if="view.you && turnNotifications" :notifications="turnNotifications" />
      <JoinForm v-if="view.can.join && (asksToJoin || !view.isOrganiser)" :event="event" />
    </div>

    <div class="tables" :class="{ ranked: leadsWithStandings }">
      <section v-if="showsLink" class="card padded stack link" aria-labelledby="event-link">
        <h2 id="event-link">{{ t('One link for everyone') }}</h2>
        <RoomLink :label="t('Link to the event')" :link="event.link" />
      </section>
      <PairingTable v-if="view.rounds.length > 0" :event="event" :view="view" />
      <StandingsTable class="standings" :event="event" :view="view" />
    </div>

    <EventTools class="screen-only" :event="event" :view="view" />
  </div>
</template>

<style scoped>
.event {
  gap: var(--space-4);
}

.head {
  gap: var(--space-1);
}

.message {
  flex: 1000 1 14rem;
  font-weight: 600;
}

.now .row > .button {
  flex: 1 0 auto;
}

.who {
  display: block;
  font-weight: 400;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
  align-items: start;
  gap: var(--space-4);
}

.ranked .standings {
  order: -1;
}

.event :deep(table) {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

.event :deep(:is(th, td)) {
  height: 2.75rem;
  padding: 0 0.375rem;
  font-weight: inherit;
  text-align: start;
}

.event :deep(thead th) {
  height: 1.75rem;
  color: var(--muted);
  font-size: var(--text-xs);
  font-weight: 650;
}

.event :deep(tbody tr) {
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

.event :deep(tr.own) {
  background: var(--accent-wash);
  font-weight: 650;
}

/* Where there is room, the tools come before tables that may be hundreds of lines long. */
@media (width >= 48rem) {
  .tables {
    order: 1;
  }
}

@page {
  margin: 15mm;
}

@media print {
  :global(html:root:has(.event)) {
    --page: #fff;
    --surface: #fff;
    --ink: #000;
    --line: #999;

    color-scheme: light;
    font-size: 12pt;
  }

  :global(body:has(.event) :is(header, .screen-only, .link .row)) {
    display: none !important;
  }

  .event,
  .tables {
    display: block;
    padding: 0;
  }

  .event :deep(.card) {
    display: block;
    margin-top: var(--space-5);
    padding: 0;
    border: 0;
    box-shadow: none;
  }

  /* Long standings get a sheet of their own. */
  .card + .standings {
    break-inside: avoid;
  }

  .event :deep(tbody :is(th, td)) {
    height: 1.9rem;
  }

  .event :deep(tr.own) {
    background: none;
    font-weight: inherit;
  }
}
</style>
