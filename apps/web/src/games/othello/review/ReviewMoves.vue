<script setup lang="ts">
import type { MoveRow, ReviewSnapshot } from '@parlour/ai/othello/review';
import { t } from '@parlour/engine';
import { opponent, squareName } from '@parlour/engine/othello';
import { colourName } from '@parlour/engine/othello/internal';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { useNextFrame } from '../../../ui/next-frame.ts';
import GradeTag from './GradeTag.vue';

/** Every move with its grade, the best move and the discs lost. It is one tab stop, and the arrows move in it. */
const { state } = defineProps<{ state: ReviewSnapshot }>();
const emit = defineEmits<{ choose: [move: number] }>();
const list = useTemplateRef<HTMLElement>('list');
const isListed = ref(false);
const current = computed(() => state.attempt?.number ?? state.cursor);

function spoken({ number, side, move, thenPass, review }: MoveRow): string {
  const verdict =
    review?.text ?? t('{colour} played {square}.', { colour: t(colourName(side)), square: squareName(move) });
  const told = t('Move {number}: {text}', { number, text: verdict });
  return thenPass ? `${told} ${t('{colour} passes.', { colour: t(colourName(opponent(side))) })}` : told;
}

const currentRow = (): HTMLElement | null | undefined => list.value?.querySelector('[tabindex="0"]');

// Only the list scrolls, so that the board stays on a phone's screen.
const reveal = useNextFrame(() => {
  const row = currentRow();
  if (row && list.value)
    list.value.scrollTop = row.offsetTop - (list.value.clientHeight - row.offsetHeight) / 2;
});

function follow(): void {
  if (list.value?.contains(document.activeElement)) currentRow()?.focus({ preventScroll: true });
  reveal();
}
watch([isListed, current, () => state.status], follow, { flush: 'post' });

// The rows are half of the screen's elements, so they come a frame after the board.
onMounted(useNextFrame(() => setTimeout(() => (isListed.value = true))));
</script>

<template>
  <section class="moves small" :aria-label="t('Moves')">
    <div class="columns heading eyebrow" aria-hidden="true">
      <span class="wide">{{ t('Move') }}</span><span /><span>{{ t('Best') }}</span
      ><span class="end">{{ t('Lost', undefined, 'discs') }}</span>
    </div>
    <ol
      ref="list"
      @keydown.up.prevent="emit('choose', current - 1)"
      @keydown.down.prevent="emit('choose', current + 1)"
    >
      <li
        v-for="row in isListed ? state.rows : []"
        :key="row.number"
        v-memo="[row.review?.text, row.number === current, current === 0]"
      >
        <button
          type="button"
          class="columns"
          :tabindex="row.number === Math.max(1, current) ? 0 : -1"
          :aria-current="row.number === current"
          :aria-label="spoken(row)"
          @click="emit('choose', row.number)"
        >
          <span class="muted end">{{ row.number }}</span>
          <span class="disc" :class="row.side" />
          <b>{{ squareName(row.move) }}</b>
          <span><GradeTag v-if="row.review" :grade="row.review.grade" /></span>
          <template v-if="row.review?.loss">
            <span>{{ squareName(row.review.best) }}</span>
            <span class="end">{{ row.review.exact ? '' : '~' }}{{ row.review.loss }}</span>
          </template>
        </button>
        <p v-if="row.thenPass" class="pass muted" aria-hidden="true">
          {{ t('{colour} passes', { colour: t(colourName(opponent(row.side))) }) }}
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.moves {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  contain: size paint;
}

.heading,
ol {
  overflow-y: auto;
  scrollbar-gutter: stable;
  scrollbar-width: thin;
}

ol {
  position: relative;
}

.columns {
  display: grid;
  grid-template-columns: 1.125rem 0.75rem 1.25rem minmax(0, 1fr) 2.25rem 2.25rem;
  align-items: center;
  gap: var(--space-1);
  width: 100%;
  min-height: 1.75rem;
  padding-inline: var(--space-2);
  outline-offset: -2px;
  font-variant-numeric: tabular-nums;
  text-align: start;
}

.heading {
  border-bottom: 1px solid var(--line);
  letter-spacing: 0.03em;
}

.wide {
  grid-column: span 3;
}

.end {
  text-align: end;
}

button:hover {
  background: var(--sunken);
}

button[aria-current='true'] {
  background: var(--accent-wash);
  box-shadow: inset 3px 0 0 var(--accent);
}

.disc {
  height: 0.75rem;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  background: var(--ivory);
  forced-color-adjust: none;
}

.disc.black {
  background: var(--ebony);
}

.pass {
  padding-left: 2.875rem;
  font-size: var(--text-xs);
}

@media (pointer: coarse) {
  button.columns {
    min-height: 2.25rem;
  }
}
</style>
