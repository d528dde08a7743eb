<script setup lang="ts">
import { shownOpening } from '@parlour/ai/othello/openings/internal';
import { t } from '@parlour/engine';
import { describeRecord, type RecordEntry } from '@parlour/engine/othello/records';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import AppIcon from '../../../ui/AppIcon.vue';
import { typeset } from '../../../ui/words.ts';
import { reviewRoute } from './opened.ts';

/** One game of a list, which leads to its review, or the reason why it was refused. */
const { entry } = defineProps<{ entry: RecordEntry }>();
const game = computed(() => (entry.ok ? describeRecord(entry.value) : undefined));
const details = computed(() =>
  [
    game.value?.occasion,
    entry.ok && t(shownOpening(entry.value.start, entry.value.moves) ?? ''),
    ...(game.value?.notes ?? []),
  ]
    .filter(Boolean)
    .join(' · '),
);
</script>

<template>
  <li>
    <RouterLink v-if="entry.ok && game" class="line" :to="reviewRoute(entry.value)">
      <span class="number muted small">{{ entry.number }}</span>
      <span class="words">
        <span class="players">
          <bdi>{{ game.black }}</bdi> <span class="muted">{{ t('v') }}</span>
          <bdi>{{ game.white }}</bdi>
        </span>
        <bdi v-if="details" class="muted small">{{ details }}</bdi>
      </span>
      <span class="result">{{ typeset(game.result) }}</span>
      <AppIcon name="forward" class="muted" />
    </RouterLink>
    <div v-else-if="!entry.ok" class="line refused small">
      <span class="number">{{ entry.number }}</span>
      <p><b>{{ t('Refused.') }}</b> {{ entry.error.message }}</p>
    </div>
  </li>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}

.line {
  display: flex;
  align-items: center;
  gap: clamp(0.5rem, 2vw, 1rem);
  min-height: 3.5rem;
  padding: var(--space-2);
  outline-offset: -4px;
  color: inherit;
  line-height: 1.3;
  text-decoration: none;
}

a:hover {
  background: var(--accent-wash);
}

.number {
  flex: none;
  min-width: calc(var(--digits) * 1ch + 0.5rem);
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  overflow-wrap: anywhere;
}

.players {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
}

.players bdi,
.result {
  font-weight: 600;
}

.result {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.refused {
  background: var(--danger-wash);
  color: var(--danger);
}
</style>
