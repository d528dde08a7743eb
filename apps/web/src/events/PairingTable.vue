<script setup lang="ts">
import { outcomeOf, type BoardView, type EventController, type EventView } from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed, ref, shallowRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { gameOf } from '../games/installed.ts';
import AppIcon from '../ui/AppIcon.vue';
import ToolButton from '../ui/ToolButton.vue';
import { typeset } from '../ui/words.ts';
import ResultForm from './ResultForm.vue';

/** The boards of one round: the latest, until another is chosen. */
const { view } = defineProps<{ event: EventController; view: EventView }>();
const round = ref(view.rounds.length);
watch(
  () => view.rounds.length,
  (latest) => (round.value = latest),
);
const boards = computed(() => view.rounds[round.value - 1] ?? []);
const seats = gameOf(view.game).seats;
const editing = shallowRef<BoardView>();
</script>

<template>
  <section class="card padded" aria-labelledby="pairings">
    <div class="row spread">
      <h2 id="pairings">{{ t('Round {round}', { round }) }}</h2>
      <div v-if="view.rounds.length > 1" class="row screen-only">
        <ToolButton icon="back" :label="t('Earlier')" :disabled="round === 1" @press="round--" />
        <ToolButton
          icon="forward"
          :label="t('Later')"
          :disabled="round === view.rounds.length"
          @press="round++"
        />
      </div>
    </div>
    <table aria-labelledby="pairings">
      <thead>
        <tr>
          <th class="number">
            <span aria-hidden="true">#</span
            ><span class="visually-hidden">{{ t('Board', undefined, 'its number in a round') }}</span>
          </th>
          <th v-for="seat in seats" :key="seat" class="name">{{ t(seat) }}</th>
          <th>{{ t('Result') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="each in boards" :key="each.board" :class="{ own: each.ownSeat !== undefined }">
          <th class="muted" scope="row">{{ each.board }}</th>
          <td v-for="seat in [0, 1]" :key="seat" class="name">
            <bdi>{{ each.names[seat] }}</bdi>
          </td>
          <td>
            <div class="result">
              <span :class="{ 'muted small screen-only': each.isPending }">{{
                typeset(outcomeOf(each))
              }}</span>
              <RouterLink
                v-if="each.room"
                class="button quiet icon-only screen-only"
                :to="{ query: { board: each.room.code } }"
                :aria-label="t('Watch board {board}', { board: each.board })"
                :title="t('Watch')"
              >
                <AppIcon name="eye" />
              </RouterLink>
              <button
                v-if="view.can.manage && each.kind !== 'bye'"
                type="button"
                class="button quiet icon-only screen-only"
                :aria-label="t('Enter the result of board {board}', { board: each.board })"
                :title="t('Enter or correct the result')"
                @click="editing = each"
              >
                <AppIcon name="pencil" />
              </button>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
    <ResultForm v-if="editing" :event="event" :board="editing" @close="editing = undefined" />
  </section>
</template>

<style scoped>
table {
  margin-top: var(--space-2);
}

.number {
  width: 1.75rem;
}

.name {
  width: 36%;
  overflow-wrap: anywhere;
  line-height: 1.15;
}

.result {
  display: flex;
  align-items: center;
  line-height: 1.15;

  --control: 2.25rem;
}

.result span {
  flex: 1 0 3.25rem;
  white-space: nowrap;
}

@media screen and (width < 30rem) {
  thead {
    position: absolute;
    clip-path: inset(50%);
  }

  /* The first seat's name goes above the second's. */
  tbody tr {
    display: grid;
    grid-template: auto auto / 2rem minmax(0, 1fr) auto;
    align-items: center;
    padding-block: var(--space-1);
  }

  table tbody tr > :is(th, td):nth-child(n) {
    height: auto;
  }

  tbody tr > :not(.name) {
    grid-row: span 2;
  }

  tbody tr > :last-child {
    grid-area: 1 / 3 / 3;
  }

  .name {
    width: auto;
    line-height: 1.35;
  }
}
</style>
