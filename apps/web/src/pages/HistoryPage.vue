<script lang="ts">
// The last list is kept, so that Back finds the page at its full height and can return to its place.
const listing = shallowRef<Listing>();
</script>

<script setup lang="ts">
import { t, type Problem } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import type { Listing, Save } from '@parlour/engine/saves';
import { canContinue } from '@parlour/engine/saves/internal';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { useRoute } from 'vue-router';
import { gameOf, games } from '../games/installed.ts';
import { onLiveResult } from '../live/results.ts';
import { announce } from '../services/announcer.ts';
import { onChangeElsewhere } from '../services/browser-store.ts';
import { deleteSave, library } from '../services/library.ts';
import { describeSave } from '../services/save-readers.ts';
import { exportGames, importGames, type Transfer } from '../services/transfer.ts';
import { useQuery } from '../ui/address.ts';
import AppIcon from '../ui/AppIcon.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import ConfirmDialog from '../ui/ConfirmDialog.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useTitle } from '../ui/title.ts';
import { shortTitle, typeset } from '../ui/words.ts';
import SaveProblems from './parts/SaveProblems.vue';
import SaveRow from './parts/SaveRow.vue';

const PAGE = 40;
const FILTERS: readonly string[] = ['all', ...games.map(({ id }) => id)];
const route = useRoute();
useTitle(() => t('History'));

const isFresh = ref(false);
async function refresh(): Promise<void> {
  listing.value = await library.list();
  isFresh.value = true;
}
void refresh();
onChangeElsewhere(refresh);
onLiveResult(refresh);

const filter = ref(FILTERS.find((each) => each === route.query.game) ?? 'all');
const onlyUnfinished = ref(route.query.only === 'unfinished');
const shown = ref(Math.max(PAGE, Number(route.query.shown) || 0));
useQuery(() => ({
  game: filter.value,
  only: onlyUnfinished.value ? 'unfinished' : undefined,
  shown: shown.value > PAGE ? shown.value : undefined,
}));
const isWanted = (save: Save): boolean =>
  ['all', save.game].includes(filter.value) && (!onlyUnfinished.value || canContinue(save));
const filterName = (id: string): string => (id === 'all' ? t('All') : shortTitle(gameOf(id)));
const matching = computed(() => listing.value?.saves.filter(isWanted) ?? []);

const tally = computed(() =>
  t('{count, plural, one {# game} other {# games}}', { count: matching.value.length }),
);

const outcome = ref('');
const problems = shallowRef<readonly Problem[]>([]);
const picker = useTemplateRef<HTMLInputElement>('picker');

async function report(working: string, transfer: Promise<Transfer>): Promise<void> {
  outcome.value = working;
  const done = await transfer;
  await refresh();
  outcome.value = done.text;
  problems.value = done.problems;
}

async function importPicked(): Promise<void> {
  const file = picker.value?.files?.[0];
  if (file) await report(t('Importing…'), importGames(file));
  if (picker.value) picker.value.value = '';
}

const doomed = shallowRef<Save>();
const list = useTemplateRef<HTMLElement>('list');

function nameOf(save: Save): string {
  const { title, players, result } = describeSave(save);
  return typeset(commaList([title, players, result]));
}

async function remove(save: Save): Promise<void> {
  const index = matching.value.indexOf(save);
  const removed = await deleteSave(save.id);
  problems.value = removed.ok ? [] : [removed.error];
  if (removed.ok) announce(t('The game is deleted.'));
  await refresh();
  await nextTick();
  const neighbour = list.value?.querySelectorAll('a')[Math.min(index, matching.value.length - 1)];
  (neighbour ?? document.querySelector('main'))?.focus();
}
</script>

<template>
  <div class="page narrow history" :aria-busy="!isFresh">
    <div class="row spread">
      <h1>{{ t('History') }}</h1>
      <div class="row small">
        <button type="button" class="button" @click="picker?.click()">
          <AppIcon name="upload" />{{ t('Import') }}
        </button>
        <button
          type="button"
          class="button"
          :disabled="!listing"
          @click="report(t('Exporting…'), exportGames())"
        >
          <AppIcon name="download" />{{ t('Export') }}
        </button>
        <input ref="picker" type="file" hidden @change="importPicked" />
      </div>
    </div>
    <p :class="outcome ? 'advice' : 'visually-hidden'" role="status">{{ outcome }}</p>
    <SaveProblems :problems="[...problems, ...(listing?.problems ?? [])]" :absent="listing?.absent" />

    <template v-if="listing?.saves.length">
      <ChoiceGroup
        v-model="filter"
        class="filter"
        :label="t('Game')"
        hide-label
        :choices="FILTERS"
        :name-of="filterName"
      />
      <label class="row small"
        ><input v-model="onlyUnfinished" class="switch" type="checkbox" role="switch" />{{
          t('Unfinished only')
        }}</label
      >
      <ul v-if="matching.length > 0" ref="list" class="card saves" :aria-label="t('Saved games')">
        <SaveRow v-for="save in matching.slice(0, shown)" :key="save.id" :save="save">
          <button
            type="button"
            class="button quiet icon-only"
            :aria-label="t('Delete: {game}', { game: nameOf(save) })"
            :title="t('Delete')"
            @click="doomed = save"
          >
            <AppIcon name="bin" />
          </button>
        </SaveRow>
      </ul>
      <div class="row spread">
        <p class="muted small">{{ tally }}</p>
        <button v-if="matching.length > shown" type="button" class="button" @click="shown += PAGE * 2">
          {{ t('Show more') }}
        </button>
      </div>
    </template>
    <EmptyState
      v-else-if="listing?.problems.length === 0 && !listing.absent"
      :title="t('No games yet')"
      :text="t('Every game is kept here from its first move, to finish or to replay.')"
    />

    <ConfirmDialog
      v-if="doomed"
      :title="t('Delete this game?')"
      :text="
        t('{game}. It also leaves your statistics, and cannot be brought back.', { game: nameOf(doomed) })
      "
      :actions="[t('Delete')]"
      @confirm="remove(doomed)"
      @close="doomed = undefined"
    />
  </div>
</template>

<style scoped>
.history {
  gap: var(--space-4);
}

.filter {
  --choice-width: auto;
}

.saves {
  padding: var(--space-1);
}

.saves > * + * {
  border-top: 1px solid var(--line);
}
</style>
