<script setup lang="ts">
import { LAST_LOOK_MS, type EventController } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { isLoopback } from '@parlour/online/internal';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import QrCode from '../live/QrCode.vue';
import { useTitle } from '../ui/title.ts';
import { typeset } from '../ui/words.ts';
import { eventPath, useCountdown, useEvent } from './events.ts';
import type { Size } from './tiling.ts';
import WallBoards from './WallBoards.vue';
import WallStandings from './WallStandings.vue';

/** An event for a projector. It fills the window, never scrolls there, and needs nobody to work it. */
const { event } = defineProps<{ event: EventController }>();
const snapshot = useEvent(event);
event.followBoards(true);
const view = computed(() => snapshot.value.view);
const countdown = useCountdown(() => snapshot.value.nextRoundAt);
useTitle(() => view.value?.title);

const isLingering = ref(false);
watch(
  () => view.value?.phase,
  (_, before, onCleanup) => {
    isLingering.value = before === 'playing';
    const timer = setTimeout(() => (isLingering.value = false), LAST_LOOK_MS);
    onCleanup(() => clearTimeout(timer));
  },
);
const showsBoards = computed(() => view.value?.phase === 'playing' || isLingering.value);

const stage = useTemplateRef<HTMLElement>('stage');
const box = shallowRef<Size>();
watch(stage, (element, _, onCleanup) => {
  const observer = new ResizeObserver(([entry]) => (box.value = entry?.contentRect));
  if (element) observer.observe(element);
  onCleanup(() => observer.disconnect());
});
</script>

<template>
  <div class="wall">
    <div class="top">
      <h1 class="ellipsis">
        <RouterLink :to="eventPath(event.address.code)"
          ><bdi>{{ view?.title ?? t('Club event') }}</bdi></RouterLink
        >
      </h1>
      <b>{{ view?.heading }}</b>
      <p v-if="snapshot.trouble" class="advice" role="alert">{{ snapshot.trouble }}</p>
      <p v-else class="muted">{{ view?.message ?? t('Connecting…') }} {{ countdown }}</p>
    </div>
    <div v-if="view" class="body">
      <div v-if="!showsBoards && view.can.join" class="invitation" :class="view.phase">
        <QrCode v-if="!isLoopback(event.link)" :text="event.link" />
        <p>{{ t('To enter, open this link and give your name.') }}</p>
        <b>{{ event.link }}</b>
        <p class="muted">{{ typeset(view.terms.join(' · ')) }}</p>
      </div>
      <div ref="stage" class="stage" role="group" tabindex="0" :aria-label="view.heading">
        <WallBoards
          v-if="box && showsBoards"
          :key="view.rounds.length"
          :view="view"
          :positions="snapshot.positions"
          :box="box"
        />
        <WallStandings v-else-if="box" :view="view" :box="box" />
      </div>
    </div>
  </div>
</template>

<style scoped>
:global(body:has(.wall) header) {
  display: none;
}

.wall {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 1.2vmin;
  height: 100dvh;
  padding: max(0.5rem, 1.6vmin) max(0.5rem, 2.4vmin);
  font-size: max(0.875rem, 2.6vmin);
}

.top {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 1em;
}

h1 {
  font-size: 1.6em;
  line-height: 1.3;
}

h1 a {
  color: inherit;
  text-decoration: none;
}

.top b {
  color: var(--accent);
}

.top p {
  margin-inline-start: auto;
  font-size: inherit;
}

.advice {
  padding-block: 0;
}

.body {
  display: flex;
  gap: 4vmin;
}

.invitation {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.6em;
  width: 20%;
  font-size: 0.75em;
  overflow-wrap: anywhere;
  text-align: center;
}

.invitation.entry {
  width: 40%;
  font-size: 1.1em;
}

.invitation svg {
  width: min(100%, 55vh);
}

.stage {
  display: grid;
  flex: 1;
  place-content: safe center;
  min-width: 0;
  overflow: hidden auto;
  contain: strict;
}

@media (orientation: portrait) {
  .body {
    flex-direction: column;
  }

  .top p {
    margin: 0;
  }

  .invitation {
    display: none;
  }

  .invitation.entry {
    display: grid;
    width: auto;
  }

  .invitation svg {
    width: 25vh;
  }
}
</style>
