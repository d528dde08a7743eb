<script setup lang="ts">
import type { TreeRow } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import type { MoveTree, Path } from '@parlour/engine/othello/study';
import { onMounted, useTemplateRef, watch } from 'vue';
import { useNextFrame } from '../../../ui/next-frame.ts';

/** The moves with their variations and comments, as one tab stop. The slot is shown while there are none. */
const { path } = defineProps<{ tree: MoveTree; rows: readonly TreeRow[]; path: Path }>();
const emit = defineEmits<{ go: [path: Path] }>();
const DEEPEST_INDENT = 6;
const list = useTemplateRef<HTMLElement>('list');

const currentMove = (): HTMLElement | null | undefined => list.value?.querySelector('[aria-current=true]');
const focusPlace = (): void => (currentMove() ?? list.value)?.focus({ preventScroll: true });

// Only the list scrolls, so that the page stays where it is.
const reveal = useNextFrame(() => {
  const top = currentMove()?.offsetTop ?? 0;
  if (list.value) list.value.scrollTop = top - list.value.clientHeight / 2;
});
watch(
  () => path,
  () => {
    if (list.value?.matches(':focus-within')) focusPlace();
    reveal();
  },
  { flush: 'post' },
);
onMounted(reveal);
defineExpose({ focusPlace });
</script>

<template>
  <section ref="list" class="tree" :aria-label="t('Moves')" :tabindex="path.length === 0 ? 0 : -1">
    <p v-if="tree.name" class="comment name">
      <bdi>{{ tree.name }}</bdi>
    </p>
    <p v-if="tree.comment" class="comment">
      <bdi>{{ tree.comment }}</bdi>
    </p>
    <slot v-if="rows.length === 0" />
    <p
      v-for="{ depth, isBranch, moves } in rows"
      :key="moves[0]?.path.join()"
      :class="{ variation: depth > 0, branch: isBranch }"
      :style="{ '--depth': Math.min(depth, DEEPEST_INDENT) }"
    >
      <template
        v-for="{ path: line, move, signs, name, commentBefore, comment, isCurrent, isFolded } in moves"
        :key="line.length"
      >
        <bdi v-if="commentBefore" class="comment">{{ commentBefore }}</bdi>
        <button
          type="button"
          :tabindex="isCurrent ? 0 : -1"
          :aria-current="isCurrent"
          @click="emit('go', line)"
        >
          <span v-if="depth > 0" class="visually-hidden">{{ `${t('Variation,')} ` }}</span
          ><small>{{ line.length }}</small> {{ squareName(move) }}{{ signs }}{{ isFolded ? '…' : '' }}
        </button>
        <bdi v-if="name" class="comment name">{{ name }}</bdi>
        <bdi v-if="comment" class="comment">{{ comment }}</bdi>
      </template>
    </p>
  </section>
</template>

<style scoped>
.tree {
  position: relative;
  flex: 1 1 0;
  min-height: 8rem;
  padding: var(--space-2);
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  scrollbar-width: thin;
}

.tree button {
  min-width: 2.625rem;
  min-height: 1.75rem;
  padding-inline: var(--space-1);
  border-radius: var(--radius-s);
  outline-offset: -2px;
  font-variant-numeric: tabular-nums;
  font-weight: 650;
}

small {
  color: var(--muted);
  font-weight: 400;
}

.tree button:hover {
  background: var(--sunken);
}

.tree button[aria-current='true'] {
  background: var(--accent);
  color: var(--on-accent);
}

[aria-current='true'] small {
  color: inherit;
}

.variation {
  margin-left: calc(var(--depth) * 0.75rem);
  padding-left: var(--space-1);
  border-left: 2px solid var(--line);
}

.branch {
  margin-top: 3px;
}

.variation button {
  font-weight: 450;
}

.comment {
  padding-inline: var(--space-1);
  color: var(--advice);
  overflow-wrap: anywhere;
  white-space: pre-line;
}

.name {
  font-weight: 650;
}

@media (pointer: coarse) {
  .tree button {
    min-height: 2.25rem;
  }
}
</style>
