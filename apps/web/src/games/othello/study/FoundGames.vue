<script setup lang="ts">
import type { Exploration } from '@parlour/ai/othello/explorer';
import { t } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { describeRecord } from '@parlour/engine/othello/records';
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { typeset } from '../../../ui/words.ts';
import { analysisRoute } from './routes.ts';

/** The games that reach a position, newest first and a page at a time. Each opens at that position. */
const { found } = defineProps<{ found: Exploration }>();
const PAGE_SIZE = 10;
const first = ref(0);
watch(
  () => found,
  () => (first.value = 0),
);

const games = computed(() =>
  Array.from({ length: PAGE_SIZE }, (_, index) => found.game(first.value + index) ?? [])
    .flat()
    .map(({ record, reachedAfter }) => ({
      ...describeRecord(record),
      to: analysisRoute({ record }, record.moves.slice(0, reachedAfter)),
    })),
);

const heading = computed(() =>
  t('{count, plural, one {{figure} game} other {{figure} games}}', {
    count: found.games,
    figure: found.games.toLocaleString(currentLocale()),
  }),
);

function turn(pages: number): void {
  const wanted = first.value + pages * PAGE_SIZE;
  if (wanted >= 0 && wanted < found.games) first.value = wanted;
}
</script>

<template>
  <h2 class="eyebrow">{{ heading }}</h2>
  <ol :aria-label="t('Games that reach this position')">
    <li v-for="({ black, white, result, occasion, to }, index) in games" :key="index">
      <RouterLink :to="to">
        <span><bdi>{{ black }}</bdi> <span class="muted">{{ t('v') }}</span> <bdi>{{ white }}</bdi></span>
        <b>{{ typeset(result) }}</b>
        <bdi class="muted">{{ occasion }}</bdi>
      </RouterLink>
    </li>
  </ol>
  <nav v-if="found.games > PAGE_SIZE" class="row spread" :aria-label="t('Pages of games')">
    <button type="button" class="button" :aria-disabled="first === 0" @click="turn(-1)">
      {{ t('Newer') }}
    </button>
    <button type="button" class="button" :aria-disabled="first + PAGE_SIZE >= found.games" @click="turn(1)">
      {{ t('Older') }}
    </button>
  </nav>
</template>

<style scoped>
a {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: var(--space-2);
  padding: var(--space-1);
  border-top: 1px solid var(--line);
  outline-offset: -2px;
  color: inherit;
  line-height: 1.3;
  overflow-wrap: anywhere;
  text-decoration: none;
}

a:hover {
  background: var(--accent-wash);
}
</style>
