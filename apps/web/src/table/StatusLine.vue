<script setup lang="ts">
import { typeset } from '../ui/words.ts';

/** What is wanted now, over a second line for the last move, a hint or a refusal. The slots are for one button, and a `remark`. */
const { tone = 'muted' } = defineProps<{
  message: string;
  note: string;
  tone?: 'muted' | 'advice' | 'problem';
}>();
</script>

<template>
  <div class="status">
    <div class="words">
      <div class="first">
        <p class="message" data-testid="message">{{ typeset(message) }}</p>
        <slot name="remark" />
      </div>
      <p v-if="note" :key="note" class="note small" :class="tone" data-testid="note">{{ typeset(note) }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.status {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  min-height: 3rem;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  justify-items: start;
  min-width: 0;
  padding-inline: var(--space-1);
  line-height: 1.3;
}

.first {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
  width: 100%;
  min-width: 0;
}

.message {
  font-weight: 650;
}

.note:not(.muted) {
  margin: 2px calc(var(--space-1) * -1) 0;
  padding: 2px var(--space-2);
  border-radius: var(--radius-s);
}

@media (orientation: landscape) {
  .status {
    flex-direction: column;
    align-items: stretch;
    min-height: 4.5rem;
  }

  .words {
    align-content: center;
  }

  .first {
    flex-direction: column-reverse;
    align-items: start;
    gap: var(--space-1);
  }
}

@media (orientation: landscape) and (height >= 30rem) {
  .message {
    font-size: 1.125rem;
  }
}
</style>
