<script setup lang="ts">
import { outcomeOf, type BoardPosition, type BoardView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import type { Frame, GameScreens } from '../games/types.ts';
import SeatClock from '../table/SeatClock.vue';
import { typeset } from '../ui/words.ts';

/** One board of the wall, drawn by its game from what any watcher may know. */
const { board, position } = defineProps<{
  board: BoardView;
  screens: GameScreens;
  position: BoardPosition | undefined;
}>();
const path = `/event/${String(useRoute().params.code)}`;

const frame = computed((): Frame | undefined => {
  if (!position) return undefined;
  const { view, status } = position;
  const { names } = board;
  const players = names.map((name) => ({ kind: 'person', name }) as const);
  const turn = status.over ? undefined : status.turn;
  return {
    phase: status.over ? 'over' : 'waiting',
    status,
    turn,
    viewer: 'public',
    view,
    moves: [],
    log: [],
    players,
    names,
  };
});
</script>

<template>
  <li :class="{ over: !board.isPending }">
    <p
      v-for="(name, seat) in board.names"
      :key="seat"
      class="player"
      :class="{ mover: frame?.turn === seat }"
    >
      <span class="muted number">{{ seat === 0 ? board.board : '' }}</span>
      <component :is="screens.seatMark" v-if="screens.seatMark" :seat="seat" class="mark" />
      <bdi class="ellipsis">{{ name }}</bdi>
      <b v-if="board.score">{{ board.score.split('-')[seat] }}</b>
      <template v-else-if="position">
        <span v-if="screens.score" class="muted">{{ screens.score(position.view, seat).value }}</span>
        <SeatClock v-if="position.clock" :clock="position.clock" :seat="seat" :is-held="false" />
      </template>
    </p>
    <div class="picture" :class="{ real: !board.room }">
      <div v-if="frame" :class="{ scaled: !screens.miniature }" inert>
        <component :is="screens.miniature?.picture ?? screens.table" :frame="frame" />
      </div>
      <p v-if="!board.isPending || !board.room" class="outcome">{{ typeset(outcomeOf(board)) }}</p>
      <RouterLink
        v-if="board.room"
        :to="{ path, query: { board: board.room.code } }"
        :aria-label="t('Watch board {board}', { board: board.board })"
      />
    </div>
  </li>
</template>

<style scoped>
li {
  padding: calc(var(--tile) * 0.02) calc(var(--tile) * 0.04);
  font-size: calc(var(--tile) * 0.074);
  contain: content;
}

.player {
  display: flex;
  align-items: center;
  gap: 0.3em;
  height: calc(var(--tile) * 0.115);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.number {
  flex: none;
  min-width: 1.2em;
  font-size: 0.8em;
}

.mark {
  flex: none;
  width: 0.85em;
}

bdi {
  flex: 1;
  font-weight: 600;
  text-align: left;
}

.mover bdi {
  color: var(--accent);
}

.player .clock {
  padding: 0 0.2em;
  font-size: 0.9em;
}

.picture {
  position: relative;
  height: calc(var(--tile) * 0.92 * var(--picture));
  margin-top: calc(var(--tile) * 0.02);
  border-radius: 0.3em;
  contain: strict;
}

.real {
  background: var(--sunken);
}

/* A game's whole table is laid out at a size that it was made for, and then shrunk. */
.scaled {
  --room: calc(34rem * var(--picture));

  width: 34rem;
  container-type: inline-size;
  scale: tan(atan2(var(--tile) * 0.92, 34rem));
  transform-origin: 0 0;
}

/* Dozens of tables that all move at once would keep the page busy. */
.scaled :deep(*) {
  animation: none !important;
  transition: none !important;
}

.over [inert] {
  opacity: 0.45;
}

.outcome,
a {
  position: absolute;
  inset: 0;
}

.outcome {
  width: fit-content;
  height: fit-content;
  margin: auto;
  color: var(--muted);
}

.over .outcome {
  padding: 0.1em 0.5em;
  border-radius: 0.3em;
  background: var(--surface);
  color: var(--ink);
  font: 600 1.5em var(--font-display);
  text-align: center;
}
</style>
