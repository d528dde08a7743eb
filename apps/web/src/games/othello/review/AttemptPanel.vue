<script setup lang="ts">
import type { Attempt, ReviewController } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import { normaliseEntry } from '@parlour/engine/internal';
import { parseSquare } from '@parlour/engine/othello';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { announce } from '../../../services/announcer.ts';
import MoveField from '../../../table/MoveField.vue';
import AppIcon from '../../../ui/AppIcon.vue';
import { useShortcuts } from '../../../ui/shortcuts.ts';

/** Asks for a better move, and gives the verdict on each that is tried. */
const { review, attempt } = defineProps<{ review: ReviewController; attempt: Attempt; hasNext: boolean }>();
const isOver = computed(() => attempt.phase === 'right' || attempt.phase === 'revealed');
const actions = useTemplateRef<HTMLElement>('actions');
const mistyped = ref('');

function enter(text: string): boolean {
  const square = parseSquare(normaliseEntry(text));
  if (square !== undefined) review.play(square);
  else announce((mistyped.value = t('Type a square, such as f5.')));
  return square !== undefined;
}

watch(
  () => attempt,
  () => (mistyped.value = ''),
);
watch(isOver, (over) => over && actions.value?.querySelector('button')?.focus(), { flush: 'post' });
// On a phone, the question may be asked from far down the page.
const section = useTemplateRef<HTMLElement>('section');
watch([section, () => attempt.number], () => section.value?.scrollIntoView({ block: 'nearest' }));
useShortcuts({ Escape: () => review.leaveAttempt(), s: () => review.reveal() });
</script>

<template>
  <section
    ref="section"
    class="attempt"
    :class="attempt.phase"
    aria-labelledby="attempt"
    :data-phase="attempt.phase"
  >
    <h2 id="attempt" class="eyebrow">{{ t('Try move {number} again', { number: attempt.number }) }}</h2>
    <p class="text" data-testid="caption">
      <AppIcon v-if="attempt.phase === 'right'" name="check" />{{ mistyped || attempt.text }}
    </p>
    <div ref="actions" class="row actions">
      <button v-if="!isOver" type="button" class="button" aria-keyshortcuts="S" @click="review.reveal()">
        {{ t('Show answer') }}
      </button>
      <button
        v-else-if="hasNext"
        type="button"
        class="button primary"
        aria-keyshortcuts="T"
        @click="review.tryAgain()"
      >
        {{ t('Next mistake') }}
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: isOver && !hasNext }"
        aria-keyshortcuts="Escape"
        @click="review.leaveAttempt()"
      >
        {{ t('Back to review') }}
      </button>
      <MoveField
        v-if="!isOver"
        class="typed"
        example="f5"
        :enter="enter"
        @keydown.esc.prevent="review.leaveAttempt()"
      />
    </div>
  </section>
</template>

<style scoped>
.attempt {
  display: grid;
  flex: none;
  gap: var(--space-1);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--advice-wash);
}

.wrong,
.failed {
  background: var(--danger-wash);
}

.right,
.revealed {
  background: var(--accent-wash);
}

.text {
  display: flex;
  gap: var(--space-1);
  min-height: 2.6em;
  font-weight: 600;
  line-height: 1.3;
}

.actions > .button {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
  font-size: var(--text-s);
}

.typed {
  flex: 1 1 11rem;
}
</style>
