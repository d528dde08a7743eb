<script lang="ts">
// The last list is kept, so that Back finds the page at its full height and can return to its place.
const listing = shallowRef<Listing>();
</script>

<script setup lang="ts">
import { countOf, type Problem } from '@parlour/engine';
import { canContinue, type Listing, type Save } from '@parlour/engine/saves';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { useRoute } from 'vue-router';
import { games } from '../games/installed.ts';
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
import { typeset } from '../ui/words.ts';
import SaveProblems from './parts/SaveProblems.vue';
import SaveRow from './parts/SaveRow.vue';

const PAGE = 40;
const FILTERS: readonly string[] = ['all', ...games.map(({ id }) => id)];
const route = useRoute();
useTitle(() => 'History');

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
const matching = computed(() => listing.value?.saves.filter(isWanted) ?? []);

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
  if (file) await report('Importing…', importGames(file));
  if (picker.value) picker.value.value = '';
}

const doomed = shallowRef<Save>();
const list = useTemplateRef<HTMLElement>('list');

function nameOf(save: Save): string {
  const { title, players, result } = describeSave(save);
  return typeset(`${title}, ${players}, ${result}`);
}

async function remove(save: Save): Promise<void> {
  const index = matching.value.indexOf(save);
  const removed = await deleteSave(save.id);
  problems.value = removed.ok ? [] : [removed.error];
  if (removed.ok) announce('The game is deleted.');
  await refresh();
  await nextTick();
  const neighbour = list.value?.querySelectorAll('a')[Math.min(index, matching.value.length - 1)];
  (neighbour ?? document.querySelector('main'))?.focus();
}
</script>

<template>
  <div class="page narrow history" :aria-busy="!isFresh">
    <div class="row spread">
      <h1>History</h1>
      <div class="row small">
        <button type="button" class="button" @click="picker?.click()"><AppIcon name="upload" />Import</button>
        <button
          type="button"
          class="button"
          :disabled="!listing"
          @click="report('Exporting…', exportGames())"
        >
          <AppIcon name="download" />Export
        </button>
        <input ref="picker" type="file" hidden @change="importPicked" />
      </div>
    </div>
    <p :class="outcome ? 'advice' : 'visually-hidden'" role="status">{{ outcome }}</p>
    <SaveProblems :problems="[...problems, ...(listing?.problems ?? [])]" :absent="listing?.absent" />

    <template v-if="listing?.saves.length">
      <ChoiceGroup v-model="filter" class="filter" label="Game" hide-label :choices="FILTERS" />
      <label class="row small"
        ><input v-model="onlyUnfinished" class="switch" type="checkbox" role="switch" />Unfinished only</label
      >
      <ul v-if="matching.length > 0" ref="list" class="card saves" aria-label="Saved games">
        <SaveRow v-for="save in matching.slice(0, shown)" :key="save.id" :save="save">
          <button
            type="button"
            class="button quiet icon-only"
            :aria-label="`Delete: ${nameOf(save)}`"
            title="Delete"
            @click="doomed = save"
          >
            <AppIcon name="bin" />
          </button>
        </SaveRow>
      </ul>
      <div class="row spread">
        <p class="muted small">{{ countOf(matching.length, 'game') }}</p>
        <button v-if="matching.length > shown" type="button" class="button" @click="shown += PAGE * 2">
          Show more
        </button>
      </div>
    </template>
    <EmptyState
      v-else-if="listing?.problems.length === 0 && !listing.absent"
      title="No games yet"
      text="Every game is kept here from its first move, to finish or to replay."
    />

    <ConfirmDialog
      v-if="doomed"
      title="Delete this game?"
      :text="`${nameOf(doomed)}. It also leaves your statistics, and cannot be brought back.`"
      :actions="['Delete']"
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
