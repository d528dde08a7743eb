<script setup lang="ts">
import type { EngineSnapshot } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { squareName, type Square } from '@parlour/engine/othello';
import { scoreMark } from '../marks.ts';

/** What the position is worth, and the best few lines. Choosing a line plays its first move. */
defineProps<{ scores: EngineSnapshot; showsLines: boolean }>();
const isOn = defineModel<boolean>({ required: true });
const emit = defineEmits<{ play: [move: Square]; solve: []; retry: [] }>();
const SHOWN = 3;
</script>

<template>
  <section class="engine" :aria-label="t('Engine')">
    <div class="verdict">
      <input
        v-model="isOn"
        type="checkbox"
        role="switch"
        class="switch"
        :aria-label="t('Engine')"
        aria-keyshortcuts="O"
      />
      <span class="small muted" aria-hidden="true">{{ t('Engine') }}</span>
      <b v-if="scores.valueText" class="small">{{ scores.valueText }}</b>
      <span v-if="scores.status !== 'failed'" class="tag" :class="{ exact: scores.lines[0]?.exact }">
        {{ scores.statusText }}{{ scores.status === 'thinking' ? '…' : '' }}
      </span>
      <button
        v-if="scores.canSolve && scores.status !== 'failed'"
        type="button"
        class="button small"
        @click="emit('solve')"
      >
        {{ t('Solve') }}
      </button>
    </div>
    <div v-if="scores.status === 'failed'" class="problem verdict" role="alert">
      <p>{{ scores.statusText }}</p>
      <button type="button" class="button small" @click="emit('retry')">{{ t('Retry') }}</button>
    </div>
    <ol v-else-if="isOn && showsLines" class="lines small" :aria-label="t('Best lines')">
      <li v-for="(line, rank) in scores.lines.slice(0, SHOWN)" :key="rank">
        <button type="button" @click="emit('play', line.move)">
          <b>{{ scoreMark(line).text }}</b>
          <span class="variation">{{ line.variation.map(squareName).join(' ') }}</span>
          <small v-if="line.book" class="muted">{{ t('book') }}</small>
        </button>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.engine {
  flex: none;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  background: var(--sunken);
}

.verdict {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.25rem;
}

.verdict > b,
.verdict > p {
  flex: 1;
}

.verdict .button {
  min-height: 1.875rem;
  padding-inline: var(--space-2);
}

.tag {
  background: var(--surface);
  font-variant-numeric: tabular-nums;
}

.exact {
  color: var(--accent);
}

/* It keeps its height while the engine starts again, so that nothing below moves. */
.lines {
  height: calc(3 * 1.625rem);
}

.lines button {
  display: grid;
  grid-template-columns: 2rem minmax(0, 1fr);
  grid-auto-flow: column;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  height: 1.625rem;
  border-radius: var(--radius-s);
  font-variant-numeric: tabular-nums;
  text-align: start;
}

/* A long line shows as many whole moves as fit. */
.variation {
  height: 1lh;
  overflow: hidden;
}

.lines b {
  text-align: end;
}

.lines button:hover {
  background: var(--accent-wash);
}
</style>
