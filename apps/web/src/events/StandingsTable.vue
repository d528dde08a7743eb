<script setup lang="ts">
import {
  formatPoints,
  type EventController,
  type EventView,
  type StandingView,
} from '@parlour/client/events';
import { t } from '@parlour/engine';
import { computed, shallowRef } from 'vue';
import AppIcon from '../ui/AppIcon.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import AddPeople from './AddPeople.vue';
import { report } from './events.ts';

/** The cross-table, or before the first round the list of those who have entered. */
const { view } = defineProps<{ event: EventController; view: EventView }>();
const hasBegun = computed(() => view.rounds.length > 0);
const canWithdraw = computed(() => view.can.manage && view.can.add);
const leaving = shallowRef<StandingView>();
</script>

<template>
  <section class="card padded stack" aria-labelledby="standings">
    <h2 id="standings">{{ hasBegun ? t('Standings') : t('Players', undefined, 'the people') }}</h2>
    <p v-if="view.standings.length === 0" class="muted">{{ t('Nobody has entered yet.') }}</p>
    <div v-else class="scroller" role="group" tabindex="0" aria-labelledby="standings">
      <table aria-labelledby="standings">
        <thead v-if="hasBegun">
          <tr>
            <th><span aria-hidden="true">#</span><span class="visually-hidden">{{ t('Rank') }}</span></th>
            <th>{{ t('Name') }}</th>
            <th class="figure">{{ t('Points') }}</th>
            <th class="figure">{{ view.tiebreakLabel }}</th>
            <th v-for="round in view.rounds.length" :key="round" class="figure round">
              {{ t('R{round}', { round }) }}
            </th>
            <td v-if="canWithdraw" class="screen-only" />
          </tr>
        </thead>
        <tbody>
          <tr v-for="(line, index) in view.standings" :key="line.player" :class="{ own: line.isYou }">
            <td class="muted">{{ hasBegun ? line.rank : index + 1 }}</td>
            <th class="name" scope="row">
              <bdi>{{ line.name }}</bdi>{{ ' ' }}
              <span v-if="line.isWithdrawn" class="tag">{{ t('withdrawn') }}</span>
              <span v-else-if="!line.isLive && !hasBegun" class="tag">{{ t('real board') }}</span>
            </th>
            <template v-if="hasBegun">
              <td class="figure">
                <b>{{ formatPoints(line.points) }}</b>
              </td>
              <td class="figure muted">{{ formatPoints(line.tiebreak) }}</td>
              <td v-for="(cell, round) in line.cells" :key="round" class="figure round muted small">
                {{ cell }}
              </td>
            </template>
            <td v-if="canWithdraw" class="screen-only action">
              <button
                type="button"
                class="button quiet icon-only"
                :aria-label="
                  line.isWithdrawn
                    ? t('Bring {name} back', { name: line.name })
                    : t('Withdraw {name}', { name: line.name })
                "
                :title="line.isWithdrawn ? t('Bring back') : t('Withdraw')"
                @click="line.isWithdrawn ? report(event.reinstate(line.player)) : (leaving = line)"
              >
                <AppIcon :name="line.isWithdrawn ? 'undo' : 'close'" />
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="hasBegun" class="muted small round">
      {{ t('+3 is a win against the third line, -3 a loss and =3 a draw. C is the computer.') }}
    </p>
    <AddPeople v-if="view.can.add" class="screen-only" :event="event" />
    <ConfirmDialog
      v-if="leaving"
      :title="t('Withdraw {name}?', { name: leaving.name })"
      :text="t('They are left out of later rounds, and their results stand.')"
      :actions="[t('Withdraw')]"
      @confirm="report(event.withdraw(leaving.player))"
      @close="leaving = undefined"
    />
  </section>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

.name {
  width: 100%;
  min-width: 5.5rem;
  overflow-wrap: anywhere;
  line-height: 1.15;
}

table tr .figure.figure {
  text-align: end;
  white-space: nowrap;
}

.action {
  --control: 2.25rem;
}

@media screen and (width < 30rem) {
  .round {
    display: none;
  }
}

@media print {
  .scroller {
    overflow: visible;
  }
}
</style>
