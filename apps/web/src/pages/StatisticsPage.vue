<script setup lang="ts">
import { resultsOf } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { levelName } from '@parlour/engine/internal';
import type { Listing, Standing } from '@parlour/engine/saves';
import { describeRivalry } from '@parlour/engine/saves/internal';
import { computed, shallowRef } from 'vue';
import { gameOf, games } from '../games/installed.ts';
import { onLiveResult } from '../live/results.ts';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { library } from '../services/library.ts';
import { rivalries } from '../services/saves.ts';
import EmptyState from '../ui/EmptyState.vue';
import { useTitle } from '../ui/title.ts';
import { capitalised, typeset } from '../ui/words.ts';
import RatingCard from './parts/RatingCard.vue';
import SaveProblems from './parts/SaveProblems.vue';

const COLUMNS = {
  wins: t('Won'),
  losses: t('Lost'),
  draws: t('Drawn'),
  streak: t('Streak'),
  bestStreak: t('Best', undefined, 'streak'),
  assisted: t('Assisted'),
} as const;
useTitle(() => t('Statistics'));

const listing = shallowRef<Listing>();
async function refresh(): Promise<void> {
  listing.value = await library.list();
}
void refresh();
onChangeElsewhere(refresh);
onLiveResult(refresh);

const played = ({ wins, losses, draws }: Standing): number => wins + losses + draws;

const results = computed(() => resultsOf(games, listing.value?.saves ?? []));
const tables = computed(() =>
  results.value.flatMap(({ game: { id, title }, standings: rows }) => {
    const total = rows.reduce((sum, row) => sum + played(row), 0);
    const wins = rows.reduce((sum, row) => sum + row.wins, 0);
    return total > 0 ? [{ id, title: typeset(t(title)), rows, total, wins }] : [];
  }),
);
const ratings = computed(() =>
  results.value.flatMap(({ game, rating }) => (rating?.history.length ? [{ game, rating }] : [])),
);
const friends = computed(() => rivalries(listing.value?.saves ?? []));
</script>

<template>
  <div class="page narrow" :aria-busy="!listing">
    <h1>{{ t('Statistics') }}</h1>
    <SaveProblems :problems="listing?.problems ?? []" />
    <RatingCard v-for="{ game, rating } in ratings" :key="game.id" :game="game" :rating="rating" />
    <section v-for="{ id, title, rows, total, wins } in tables" :key="id" class="card padded">
      <div class="row spread">
        <h2 :id="id">{{ title }}</h2>
        <p class="muted small">{{ t('{wins} won of {total}', { wins, total }) }}</p>
      </div>
      <div class="scroller" tabindex="0" role="group" :aria-labelledby="id">
        <table :aria-labelledby="id">
          <thead>
            <tr>
              <th scope="col">{{ t('Level') }}</th>
              <th v-for="label in COLUMNS" :key="label" scope="col">{{ label }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in rows" :key="row.level ?? ''">
              <th scope="row">
                {{ capitalised(levelName(row.level ?? msg('solo'))) }}
                <span class="bar" :style="{ '--won': `${(100 * row.wins) / played(row)}%` }" />
              </th>
              <td v-for="(_, key) in COLUMNS" :key="key" :class="{ muted: row[key] === 0 }">
                {{ row[key] }}
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </section>
    <section v-if="friends.length > 0" class="card padded stack" aria-labelledby="friends">
      <h2 id="friends">{{ t('Between people') }}</h2>
      <p v-for="rivalry in friends" :key="`${rivalry.game} ${rivalry.names.join()}`" class="row spread">
        <b>{{ describeRivalry(rivalry) }}</b>
        <span class="muted small">{{ typeset(t(gameOf(rivalry.game).title)) }}</span>
      </p>
    </section>

    <p v-if="tables.length + friends.length > 0" class="muted small">
      {{
        t(
          'These count the games that you finished here. A streak is wins in a row. An assisted game had a hint, an overlay or an undo, and does not lengthen a streak.',
        )
      }}
    </p>
    <EmptyState
      v-else-if="listing?.problems.length === 0"
      :title="t('No results yet')"
      :text="t('Finish a game against the computer, and your record starts here.')"
    />
  </div>
</template>

<style scoped>
/* With large text the columns keep their words whole, and the table scrolls instead. */
.scroller {
  contain: inline-size;
  overflow-x: auto;
}

table {
  width: 100%;
  margin-top: var(--space-2);
  border-collapse: collapse;
  white-space: nowrap;
  font-size: clamp(var(--text-s), 2.5vw, 1rem);
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: var(--space-2) 0.125rem;
  text-align: center;
}

thead th {
  color: var(--muted);
  font-size: clamp(0.6875rem, 2.5vw, var(--text-s));
  font-weight: 500;
}

th:last-child {
  width: 16%;
}

tbody tr {
  border-top: 1px solid var(--line);
}

th:first-child {
  width: 22%;
  font-weight: 600;
  text-align: start;
}

.bar {
  display: block;
  height: 4px;
  margin-top: 2px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--accent) var(--won), var(--line) 0);
}
</style>
