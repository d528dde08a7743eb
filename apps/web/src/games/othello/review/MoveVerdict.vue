<script setup lang="ts">
import type { ReviewSnapshot } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import { typeset } from '../../../ui/words.ts';

/** What the position is worth, and what the move that led to it cost. */
defineProps<{ state: ReviewSnapshot }>();
</script>

<template>
  <div class="verdict">
    <p v-if="state.valueText" class="value">
      {{ typeset(state.valueText) }}
      <span v-if="state.isResult" class="tag exact">{{ t('Result') }}</span>
      <span v-else-if="state.graph[state.cursor]?.exact" class="tag exact">{{ t('Exact') }}</span>
      <span v-else class="tag">{{ t('Estimate') }}</span>
    </p>
    <p v-else class="value muted">
      {{ state.status === 'working' ? `${state.statusText}…` : t('Not reviewed') }}
    </p>
    <p class="small" data-testid="caption">{{ typeset(state.caption) }}</p>
  </div>
</template>

<style scoped>
/* It keeps room for a long verdict, so that nothing below moves from one step to the next. */
.verdict {
  flex: none;
  min-height: 6.25rem;
  padding-inline: var(--space-1);
  line-height: 1.3;
}

@container (width >= 28rem) {
  .verdict {
    min-height: 4.75rem;
  }
}

@container (width < 20rem) {
  .verdict {
    font-size: var(--text-s);
  }
}

.value {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  margin-bottom: 2px;
  font-weight: 650;
}

.exact {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
