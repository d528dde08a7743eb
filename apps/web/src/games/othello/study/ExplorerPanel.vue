<script setup lang="ts">
import type { ExplorerSource } from '@parlour/ai/othello/explorer';
import { describeNoGames, EXPLORER_SOURCES, scoreShare } from '@parlour/ai/othello/explorer/internal';
import type { EngineLine } from '@parlour/ai/othello/study';
import { msg, t, type Result } from '@parlour/engine';
import { currentLocale, percentOf } from '@parlour/engine/internal';
import { squareName, type Colour, type Position, type Square } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { computed, ref, useTemplateRef, type WritableComputedRef } from 'vue';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import { useObserved } from '../../../ui/observed.ts';
import { scoreMark } from '../marks.ts';
import { loadFiles } from '../review/opened.ts';
import { explorer } from './explorer.ts';
import FoundGames from './FoundGames.vue';

/** What is played in a position, how it scores, and the games that reach it. */
const { position, lines } = defineProps<{ position: Position; lines: readonly EngineLine[] }>();
const emit = defineEmits<{ play: [move: Square] }>();
const SOURCES = Object.keys(EXPLORER_SOURCES) as ExplorerSource[];

const state = useObserved(explorer);
const picker = useTemplateRef<HTMLInputElement>('picker');
const adder = useTemplateRef<HTMLButtonElement>('adder');
const problem = ref('');
const source = computed({
  get: () => state.value.source,
  set(chosen: ExplorerSource) {
    problem.value = '';
    void explorer.choose(chosen);
  },
});
void explorer.choose();

const hasGames = computed(() => state.value.status === 'ready' && source.value !== 'built-in');
const found = computed(() => state.value.explore(position));
const typed = (field: 'words' | 'player'): WritableComputedRef<string> =>
  computed({
    get: () => state.value.filter[field] ?? '',
    set: (text) => explorer.setFilter({ [field]: text }),
  });
const [words, player] = [typed('words'), typed('player')];
const side = computed({
  get: () => state.value.filter.side ?? 'either',
  set: (chosen: Colour | 'either') => explorer.setFilter({ side: chosen === 'either' ? undefined : chosen }),
});
const rows = computed(() =>
  found.value.moves.map((figures) => {
    const line = lines.find(({ move }) => move === figures.move);
    const points = scoreShare(figures, position.turn);
    return {
      ...figures,
      share: Math.round((100 * figures.games) / found.value.games),
      points: points === undefined ? '' : percentOf(points),
      value: line && scoreMark(line),
    };
  }),
);

const tally = (count: number): string => t('{count, plural, one {# game} other {# games}}', { count });

function report(result: Result<unknown>): void {
  problem.value = result.ok ? '' : result.error.message;
}

async function forget(id?: string): Promise<void> {
  // The button that was pressed is about to go.
  adder.value?.focus();
  report(await explorer.forgetFiles(id));
}

function stop(): void {
  adder.value?.focus();
  void explorer.stopReading();
}

async function take(files: readonly File[]): Promise<void> {
  if (picker.value) picker.value.value = '';
  if (files.length === 0) return;
  const loaded = await loadFiles(files);
  report(loaded.ok && typeof loaded.value !== 'string' ? await explorer.openFiles(loaded.value) : loaded);
}
</script>

<template>
  <section
    class="explorer small"
    :aria-label="t('Explorer')"
    :data-status="state.status"
    @dragover.prevent
    @drop.prevent="take([...($event.dataTransfer?.files ?? [])])"
  >
    <ChoiceGroup
      v-model="source"
      :label="t('Games to explore')"
      hide-label
      :choices="SOURCES"
      :name-of="(id) => t(EXPLORER_SOURCES[id])"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template v-if="hasGames">
      <input
        v-model="words"
        type="search"
        class="field"
        :aria-label="t('Filter by name, event or year')"
        :placeholder="t('A name, an event, or 1990-1999')"
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
      />
      <input
        v-model="player"
        type="search"
        class="field"
        :aria-label="t(`One player's games`)"
        :placeholder="t('One player, such as Ann Lee')"
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
      />
      <ChoiceGroup
        v-if="player"
        v-model="side"
        :label="t(`The player's colour`)"
        hide-label
        :choices="[msg('either'), 'black', 'white']"
      />
    </template>
    <table v-if="found.games > 0">
      <thead class="eyebrow">
        <tr>
          <th scope="col">{{ t('Move') }}</th>
          <th scope="col">{{ t('Games') }}</th>
          <th scope="col">{{ t('Share', undefined, 'proportion') }}</th>
          <th scope="col" class="wide">
            {{ t('{colour} scores', { colour: t(colourName(position.turn)) }) }}
          </th>
          <th scope="col">{{ t('Engine') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, rank) in rows" :key="rank" @click="emit('play', row.move)">
          <th scope="row">
            <button type="button">{{ squareName(row.move) }}</button>
          </th>
          <td>{{ row.games.toLocaleString(currentLocale()) }}</td>
          <td>{{ row.share ? percentOf(row.share) : `<${percentOf(1)}` }}</td>
          <td>
            <span
              class="points"
              :title="
                t('Black won {black}, White won {white}, and {draws} were drawn.', {
                  black: row.blackWins,
                  white: row.whiteWins,
                  draws: row.draws,
                })
              "
            >
              <span class="bar" aria-hidden="true">
                <i class="black" :style="{ flexGrow: row.blackWins }" /><i
                  :style="{ flexGrow: row.draws }"
                /><i class="white" :style="{ flexGrow: row.whiteWins }" />
              </span>
              {{ row.points }}
            </span>
          </td>
          <td><small class="muted">{{ row.value?.caption }}</small> {{ row.value?.text }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="state.status === 'ready'" class="none">
      {{ describeNoGames(source, state.explore(position, {})) }}
      {{ hasGames ? '' : t('To see every game, give the archive under My files.') }}
    </p>
    <FoundGames v-if="hasGames && found.games > 0" :found="found" />
    <p :class="state.status === 'failed' ? 'problem' : 'muted'" role="status">{{ state.statusText }}</p>
    <div v-if="source === 'files'" class="row">
      <button ref="adder" type="button" class="button" @click="picker?.click()">{{ t('Add files') }}</button>
      <button
        v-if="state.status === 'loading' || state.files.length > 1"
        type="button"
        class="button"
        @click="state.status === 'loading' ? stop() : forget()"
      >
        {{ state.status === 'loading' ? t('Stop') : t('Remove all') }}
      </button>
    </div>
    <ul v-if="source === 'files' && state.files.length > 0" class="files" :aria-label="t('Files')">
      <li v-for="{ id, name, games } in state.files" :key="id">
        <bdi>{{ name }}</bdi>
        <span class="muted">{{ tally(games) }}</span>
        <button type="button" class="button" :aria-label="t('Remove {name}', { name })" @click="forget(id)">
          {{ t('Remove') }}
        </button>
      </li>
    </ul>
    <input ref="picker" type="file" multiple hidden @change="take([...(picker?.files ?? [])])" />
  </section>
</template>

<style scoped>
.explorer {
  --control: 2.25rem;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
  min-height: 11rem;
  padding: var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

@media (orientation: portrait) {
  table {
    order: -1;
  }
}

@media (orientation: landscape) {
  .explorer {
    flex: 1 1 0;
    grid-auto-rows: max-content;
    overflow-y: auto;
    scrollbar-width: thin;
  }
}

.files {
  display: grid;
  gap: var(--space-1);
  margin: 0;
  padding: 0;
}

.files li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  height: 1.75rem;
  padding-inline: 2px;
  letter-spacing: 0;
  text-align: end;
  white-space: nowrap;
}

/* Five headings in capitals would run together on a phone. */
thead {
  text-transform: none;
}

tr > :first-child {
  text-align: start;
}

th button {
  min-width: 1.5rem;
  min-height: 1.5rem;
  font-weight: 650;
  text-align: start;
}

.wide {
  width: 45%;
}

tbody tr {
  cursor: pointer;
}

tbody tr:hover {
  background: var(--accent-wash);
}

.points {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 2.25rem;
  align-items: center;
  padding-inline-start: var(--space-1);
}

.bar {
  display: flex;
  height: 0.75rem;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  background: var(--line-strong);
  forced-color-adjust: none;
}

.black {
  background: var(--ebony);
}

.white {
  background: var(--ivory);
}

@media (pointer: coarse) {
  tbody td {
    height: 2.25rem;
  }
}
</style>
