<script lang="ts">
import type { ReviewCache as Cache, ReviewController as Controller } from '@parlour/ai/othello/review';

// The last review outlives the page, so that coming Back to it does not mean waiting again.
let last: { readonly key: string; readonly review: Controller } | undefined;
let cache: Cache | undefined;
</script>

<script setup lang="ts">
import { ReviewCache, ReviewController, type ReviewOptions } from '@parlour/ai/othello/review';
import { ok, refuse, t, type Result } from '@parlour/engine';
import { currentLocale } from '@parlour/engine/internal';
import { readRecords, type GameRecord } from '@parlour/engine/othello/records';
import { shallowRef, watch } from 'vue';
import { browserStore } from '../../../services/browser-store.ts';
import { computer } from '../../../services/computer.ts';
import { finishedGame } from './finished.ts';
import NotOpened from './NotOpened.vue';
import ReviewTable from './ReviewTable.vue';

/** Reviews a saved game by its `id`, or else the record in `game`. */
const { id = '', game } = defineProps<{ id?: string; game: string }>();
const opened = shallowRef<Result<NonNullable<typeof last>>>();

function writtenGame(): Result<{ record: GameRecord }> {
  const entries = readRecords(game);
  if (!entries.ok) return entries;
  const [first = refuse('no-game', 'The address holds no game.')] = entries.value;
  return first.ok ? ok({ record: first.value }) : first;
}

function reviewOf({
  record,
  options,
}: {
  record: GameRecord;
  options?: ReviewOptions;
}): NonNullable<typeof last> {
  const key = JSON.stringify([record, options, currentLocale()]);
  cache ??= new ReviewCache(browserStore('parlour-reviews'));
  if (last?.key !== key)
    last = { key, review: new ReviewController(computer, record, { ...options, cache }) };
  return last;
}

watch(
  [() => id, () => game],
  async (_now, _before, onCleanup) => {
    const stale = new AbortController();
    onCleanup(() => stale.abort());
    // Leaving the last screen and drawing this one would together be a long task.
    await new Promise((resolve) => setTimeout(resolve));
    const record = id ? await finishedGame(id) : writtenGame();
    if (!stale.signal.aborted) opened.value = record.ok ? ok(reviewOf(record.value)) : record;
  },
  { immediate: true },
);
</script>

<template>
  <ReviewTable v-if="opened?.ok" :key="opened.value.key" :review="opened.value.review" />
  <NotOpened v-else-if="opened" :title="t('This game cannot be reviewed')" :reason="opened.error.message" />
</template>
