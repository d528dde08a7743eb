<script setup lang="ts">
import type { AnalysisController, AnalysisSnapshot } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { squareName } from '@parlour/engine/othello';
import { cleanComment } from '@parlour/engine/othello/study';
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import { useNextFrame } from '../../../ui/next-frame.ts';
import { fenceInput } from '../../../ui/repeats.ts';
import ToolButton from '../../../ui/ToolButton.vue';

/** The moves with their variations and comments, and the means to change them. The list is one tab stop. */
const { board, state } = defineProps<{
  board: AnalysisController;
  state: AnalysisSnapshot;
  isMarking: boolean;
}>();
const emit = defineEmits<{ mark: [] }>();
const DEEPEST_INDENT = 6;
const list = useTemplateRef<HTMLElement>('list');

// The tree holds a tidied comment, which must not replace the text while it is being typed. Another window's must.
const draft = ref(state.comment);
const refused = ref('');
watch([() => state.position, () => state.comment], ([position], [before]) => {
  if (position === before && (cleanComment(draft.value) ?? '') === state.comment) return;
  draft.value = state.comment;
  refused.value = '';
});

function type(): void {
  const kept = board.comment(draft.value);
  refused.value = kept.ok ? '' : kept.error.message;
}

const currentMove = (): HTMLElement | null | undefined => list.value?.querySelector('[aria-current=true]');
const focusPlace = (): void => (currentMove() ?? list.value)?.focus({ preventScroll: true });

// Only the list scrolls, so that the page stays where it is.
const reveal = useNextFrame(() => {
  const top = currentMove()?.offsetTop ?? 0;
  if (list.value) list.value.scrollTop = top - list.value.clientHeight / 2;
});
watch(
  () => state.path,
  () => {
    if (list.value?.contains(document.activeElement)) focusPlace();
    reveal();
  },
  { flush: 'post' },
);
onMounted(reveal);

/** A double click must not delete the move before as well. */
const REST_MS = 400;
</script>

<template>
  <section
    ref="list"
    class="tree small"
    :aria-label="t('Moves')"
    :tabindex="state.path.length === 0 ? 0 : -1"
  >
    <p v-if="state.tree.name" class="comment name">
      <bdi>{{ state.tree.name }}</bdi>
    </p>
    <p v-if="state.tree.comment" class="comment">
      <bdi>{{ state.tree.comment }}</bdi>
    </p>
    <p v-if="state.rows.length === 0" class="muted">
      {{ t('Play a move for either side. One that leaves the line becomes a variation.') }}
    </p>
    <p
      v-for="{ depth, isBranch, moves } in state.rows"
      :key="moves[0]?.path.join()"
      :class="{ variation: depth > 0, branch: isBranch }"
      :style="{ '--depth': Math.min(depth, DEEPEST_INDENT) }"
    >
      <template
        v-for="{ path, move, signs, name, commentBefore, comment, isCurrent, isFolded } in moves"
        :key="path.length"
      >
        <bdi v-if="commentBefore" class="comment">{{ commentBefore }}</bdi>
        <button
          type="button"
          :tabindex="isCurrent ? 0 : -1"
          :aria-current="isCurrent"
          @click="board.goTo(path)"
        >
          <span v-if="depth > 0" class="visually-hidden">{{ t('Variation,') }} </span><small>{{
            path.length
          }}</small>
          {{ squareName(move) }}{{ signs }}{{ isFolded ? '…' : '' }}
        </button>
        <bdi v-if="name" class="comment name">{{ name }}</bdi>
        <bdi v-if="comment" class="comment">{{ comment }}</bdi>
      </template>
    </p>
  </section>
  <textarea
    v-model="draft"
    class="field small"
    rows="2"
    :aria-label="t('Comment')"
    :placeholder="t('Comment on this position')"
    :aria-invalid="refused !== ''"
    @input="type"
    @keydown.esc="focusPlace"
  />
  <p v-if="refused" class="problem" role="alert">{{ refused }}</p>
  <div class="edits" role="group" :aria-label="t('Change the analysis')">
    <ToolButton
      icon="pencil"
      :label="t('Mark')"
      shortcut="D"
      :aria-pressed="isMarking"
      @press="emit('mark')"
    />
    <ToolButton
      icon="promote"
      :label="t('Promote')"
      shortcut="P"
      :disabled="state.isOnMainLine"
      @press="board.promote()"
    />
    <ToolButton
      icon="bin"
      :label="t('Delete')"
      shortcut="Delete"
      :disabled="state.path.length === 0"
      @press="(fenceInput(REST_MS), board.remove())"
    />
    <ToolButton
      icon="undo"
      :label="t('Undo')"
      shortcut="U"
      :disabled="!state.canUndo"
      @press="board.undo()"
    />
    <ToolButton
      icon="redo"
      :label="t('Redo')"
      shortcut="R"
      :disabled="!state.canRedo"
      @press="board.redo()"
    />
  </div>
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

.edits {
  display: flex;
}

textarea {
  flex: none;
  padding-block: var(--space-1);
  line-height: 1.3;
  resize: none;
}

@media (pointer: coarse) {
  .tree button {
    min-height: 2.25rem;
  }
}
</style>
