<script setup lang="ts">
import { t, type ClockState, type Seat } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import { computed } from 'vue';
import type { Frame, GameScreens } from '../games/types.ts';
import AppIcon from '../ui/AppIcon.vue';
import SeatClock from './SeatClock.vue';

const { frame, roles, screens, held, away } = defineProps<{
  frame: Frame;
  /** What the game calls each seat. It tells several computers apart. */
  roles: readonly string[];
  screens: GameScreens;
  clock?: ClockState | undefined;
  held?: readonly Seat[];
  away?: readonly Seat[] | undefined;
}>();
const isCrowded = computed(() => frame.players.length > 2);
const scores = computed(() => frame.players.map((_, seat) => screens.score?.(frame.view, seat)));
// The table adds the seat to a name that two people share. A narrow plate would cut that off, so its number leads.
const names = computed(() =>
  frame.players.map((player, seat) => {
    if (player.kind === 'computer')
      return isCrowded.value ? t(roles[seat] ?? '') : t('Computer', undefined, 'short');
    const isShared = player.name !== '' && player.name !== frame.names[seat];
    return isShared && !screens.seatMark ? `#${seat + 1} ${player.name}` : frame.names[seat];
  }),
);
const notes = computed(() =>
  frame.players.map((player, seat) => {
    if (player.kind === 'computer') return levelName(player.level);
    const isOwn =
      held?.length === 1 && held[0] === seat && frame.players.every(({ kind }) => kind === 'person');
    return away?.includes(seat) ? t('away') : isOwn && player.name !== '' ? t('you') : '';
  }),
);
</script>

<template>
  <ul
    v-if="frame.players.length > 1 || clock"
    class="plates"
    :class="{ crowded: isCrowded }"
    :aria-label="t('Players', undefined, 'the people')"
  >
    <li v-for="(player, seat) in frame.players" :key="seat" :class="{ active: seat === frame.turn }">
      <component :is="screens.seatMark" v-if="screens.seatMark" :seat="seat" class="mark" />
      <AppIcon v-else :name="player.kind" />
      <span class="who" :title="frame.names[seat]">
        <bdi class="ellipsis">{{ names[seat] }}</bdi>
        <span class="about">
          <SeatClock v-if="clock" :clock="clock" :seat="seat" :is-held="held?.includes(seat) === true" />
          <small v-if="notes[seat]" class="muted ellipsis">{{ notes[seat] }}</small>
        </span>
      </span>
      <span v-if="seat === frame.turn" class="visually-hidden">{{ t('to move') }}</span>
      <b v-if="scores[seat]" class="score">
        {{ scores[seat].value
        }}<small v-if="scores[seat].outOf" class="muted">/{{ scores[seat].outOf }}</small>
      </b>
    </li>
  </ul>
</template>

<style scoped>
.plates {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
  gap: var(--space-1) var(--space-2);
}

li {
  display: flex;
  align-items: center;
  gap: 0.375rem;
  height: 2.75rem;
  padding: 0 var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.active {
  border-color: var(--accent);
  background: var(--surface);
  box-shadow:
    inset 0 0 0 1px var(--accent),
    var(--shadow);
}

.mark {
  flex: none;
  width: 1.375rem;
}

.who {
  display: grid;
  flex: 1;
  min-width: 0;
  font-size: var(--text-s);
  font-weight: 650;
  line-height: 1.15;
}

.about {
  display: flex;
  align-items: baseline;
  gap: var(--space-1);
  min-width: 0;
}

small {
  font: 500 var(--text-xs) var(--font-text);
}

.score {
  font: 600 var(--text-l) var(--font-display);
  font-variant-numeric: lining-nums tabular-nums;
  white-space: nowrap;
}

/* The name needs the room. */
@media (width < 24rem) {
  .score small {
    display: block;
    margin-top: -0.375rem;
    text-align: end;
  }
}

/* Three or more share one row, so that the table stays in view. */
@media (orientation: portrait), (height < 30rem) {
  .plates.crowded {
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: var(--space-1);
  }

  .crowded li {
    position: relative;
    gap: 2px;
    height: auto;
    min-height: 2.75rem;
    padding: var(--space-1);
  }

  .crowded li > svg {
    position: absolute;
    top: -0.25rem;
    left: -0.125rem;
    width: 0.875rem;
    height: 0.875rem;
  }

  .crowded .who {
    display: grid;
    gap: 1px;
    font-size: var(--text-xs);
    text-align: center;
  }

  .crowded .about {
    flex-flow: row wrap;
    justify-content: center;
    gap: 0 var(--space-1);
  }

  .crowded .about small {
    margin: 0;
    font-size: var(--text-xs);
  }
}

@media (orientation: landscape) {
  .plates {
    grid-template-columns: minmax(0, 1fr);
  }

  .who {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    font-size: 1rem;
  }

  .about {
    flex: 1 0 auto;
    flex-direction: row-reverse;
    justify-content: space-between;
  }

  .about small {
    margin-inline-end: auto;
    font-size: var(--text-s);
  }

  li {
    gap: var(--space-2);
    height: clamp(2rem, 6.5vh, 3rem);
    padding: 0 var(--space-3);
  }
}

@media (orientation: landscape) and (height >= 30rem) {
  .crowded li {
    height: clamp(1.75rem, 4.8vh, 2.5rem);
  }
}

@media (orientation: landscape) and (width < 44rem) {
  .who,
  li {
    gap: 0.375rem;
    font-size: var(--text-s);
  }

  li {
    padding: 0 var(--space-2);
  }
}
</style>
