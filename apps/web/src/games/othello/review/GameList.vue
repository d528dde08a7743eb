<script setup lang="ts">
import { GameSearch } from '@parlour/ai/othello/explorer';
import { t } from '@parlour/engine';
import type { GameRecord, RecordList } from '@parlour/engine/othello/records';
import { computed, onScopeDispose, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { useQuery } from '../../../ui/address.ts';
import AppIcon from '../../../ui/AppIcon.vue';
import { useObserved } from '../../../ui/observed.ts';
import { useTitle } from '../../../ui/title.ts';
import ExportDialog from './ExportDialog.vue';
import GameRow from './GameRow.vue';

/** The games of a file, a page at a time. The address keeps the filter and the page. */
const { list, title } = defineProps<{ title: string; list: RecordList }>();
const PAGE_SIZE = 50;
const { query } = useRoute();
const filter = ref(String(query.filter ?? ''));
const onlyRefused = ref(query.only === 'refused');
const wantedPage = ref(Math.max(1, Math.floor(Number(query.page)) || 1));
const search = new GameSearch(list, filter.value);
onScopeDispose(() => search.close());

const state = useObserved(search);
const entries = computed(() =>
  onlyRefused.value ? state.value.entries.filter(({ ok }) => !ok) : state.value.entries,
);
const pages = computed(() => Math.max(1, Math.ceil(entries.value.length / PAGE_SIZE)));
const page = computed(() => Math.min(wantedPage.value, pages.value));
const shown = computed(() => entries.value.slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE));
const canExport = computed(() => !state.value.busy && entries.value.some(({ ok }) => ok));
const exporting = shallowRef<readonly GameRecord[]>();
const rows = useTemplateRef<HTMLElement>('rows');

watch(filter, (text) => search.setFilter(text));
watch([filter, onlyRefused], () => (wantedPage.value = 1));
useQuery(() => ({
  filter: filter.value || undefined,
  only: onlyRefused.value ? 'refused' : undefined,
  page: wantedPage.value > 1 ? wantedPage.value : undefined,
}));
useTitle(() => title);

function turnTo(wanted: number): void {
  if (wanted < 1 || wanted > pages.value) return;
  wantedPage.value = wanted;
  rows.value?.focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

function exportAll(): void {
  if (canExport.value) exporting.value = entries.value.filter((entry) => entry.ok).map(({ value }) => value);
}
</script>

<template>
  <div class="page narrow">
    <div class="row spread">
      <h1>{{ t('Games') }}</h1>
      <div class="row">
        <RouterLink class="button" to="/othello/open"><AppIcon name="upload" />{{ t('Open') }}</RouterLink>
        <button type="button" class="button" :aria-disabled="!canExport" @click="exportAll">
          <AppIcon name="download" />{{ t('Export') }}
        </button>
      </div>
    </div>
    <p class="muted ellipsis">{{ title }}</p>
    <input
      v-model="filter"
      type="search"
      class="field"
      :aria-label="t('Filter the games')"
      :placeholder="t('Filter: a name, a year, f5d6, Tiger or #12')"
      maxlength="200"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <div class="row spread small">
      <p class="muted" role="status" :aria-busy="state.busy">{{ state.summary }}</p>
      <label v-if="state.refused > 0 || onlyRefused" class="row">
        {{ t('Only refused') }}<input v-model="onlyRefused" type="checkbox" role="switch" class="switch" />
      </label>
    </div>
    <ol
      v-if="shown.length > 0"
      ref="rows"
      class="card records"
      :aria-label="t('Games')"
      tabindex="-1"
      :style="{ '--digits': String(shown.at(-1)?.number).length }"
    >
      <GameRow v-for="entry in shown" :key="entry.number" :entry="entry" />
    </ol>
    <p v-else class="none muted">{{ state.busy ? t('Searching…') : t('No game matches.') }}</p>
    <nav v-if="pages > 1" class="row spread" :aria-label="t('Pages')">
      <button type="button" class="button" :aria-disabled="page === 1" @click="turnTo(page - 1)">
        {{ t('Previous') }}
      </button>
      <span class="muted small">{{ t('Page {page} of {pages}', { page, pages }) }}</span>
      <button type="button" class="button" :aria-disabled="page === pages" @click="turnTo(page + 1)">
        {{ t('Next') }}
      </button>
    </nav>
    <ExportDialog v-if="exporting" :records="exporting" @close="exporting = undefined" />
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-3);
}

input::-webkit-search-cancel-button {
  filter: grayscale(1);
}

.records {
  overflow: hidden;
  outline: none;
}

.none {
  padding: var(--space-6);
  text-align: center;
}
</style>
