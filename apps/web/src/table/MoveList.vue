<script setup lang="ts">
import { t, type Report } from '@parlour/engine';
import { computed, onMounted, onScopeDispose, useTemplateRef, watch } from 'vue';
import { useNextFrame } from '../ui/next-frame.ts';
import { typeset } from '../ui/words.ts';

/** The moves in words. Given the `current` ply, each one is a button that goes there. */
const { reports, current } = defineProps<{ reports: readonly Report[]; current?: number }>();
const emit = defineEmits<{ choose: [ply: number] }>();
const list = useTemplateRef<HTMLElement>('list');
const told = computed(() => reports.filter(({ sentences }) => sentences.length > 0));
const marked = computed(() => current ?? told.value.at(-1)?.ply);

// Only the list scrolls. `scrollIntoView` would move the page too, and take the board off a phone's screen.
function reveal(): void {
  const index = told.value.findIndex(({ ply }) => ply === marked.value);
  const item = list.value?.querySelectorAll('li')[index];
  list.value?.scrollTo({ top: item ? item.offsetTop - list.value.clientHeight / 2 : 0 });
}
watch([told, marked], useNextFrame(reveal));

const resizes = new ResizeObserver(reveal);
onMounted(() => list.value && resizes.observe(list.value));
onScopeDispose(() => resizes.disconnect());
</script>

<template>
  <div ref="list" class="moves small" role="region" :aria-label="t('Moves')" tabindex="0">
    <ol>
      <li v-for="{ ply, number, sentences } in told" :key="ply" :class="{ marked: ply === marked }">
        <component
          :is="current === undefined ? 'p' : 'button'"
          class="move"
          v-bind="
            current === undefined ? {} : { type: 'button', tabindex: -1, 'aria-current': ply === current }
          "
          @click="emit('choose', ply)"
        >
          <span class="number">{{ number }}</span> <span>{{ typeset(sentences.join(' ')) }}</span>
        </component>
      </li>
    </ol>
    <p v-if="told.length === 0" class="none muted">{{ t('The moves will appear here.') }}</p>
  </div>
</template>

<style scoped>
.moves {
  position: relative;
  flex: none;
  height: 11rem;
  padding: var(--space-1);
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  scrollbar-width: thin;
}

/* Older moves fade out at the top, rather than being cut through. */
.moves::before {
  position: sticky;
  top: calc(var(--space-1) * -1);
  display: block;
  height: var(--space-3);
  margin: calc(var(--space-1) * -1) 0 calc(var(--space-2) * -1);
  background: linear-gradient(var(--surface) 30%, transparent);
  content: '';
  pointer-events: none;
}

.marked {
  position: relative;
}

.move {
  display: flex;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1) var(--space-2) var(--space-1) 0;
  border-radius: var(--radius-s);
  color: var(--muted);
  text-align: start;
}

button.move:hover {
  background: var(--sunken);
}

.marked .move {
  background: var(--accent-wash);
  color: var(--ink);
  font-weight: 560;
}

.number {
  flex: 0 0 1.75rem;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.none {
  display: grid;
  place-items: center;
  height: 100%;
}

@media (orientation: landscape) {
  .moves {
    flex: 1 0 6rem;
  }
}
</style>
