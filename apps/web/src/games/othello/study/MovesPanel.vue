<script setup lang="ts">
import type { AnalysisController, AnalysisSnapshot } from '@parlour/ai/othello/study';
import { t } from '@parlour/engine';
import { cleanComment } from '@parlour/engine/othello/study/internal';
import { ref, useTemplateRef, watch } from 'vue';
import { fenceInput } from '../../../ui/repeats.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import TreeList from './TreeList.vue';

/** The moves with their variations and comments, and the means to change them. */
const { board, state } = defineProps<{
  board: AnalysisController;
  state: AnalysisSnapshot;
  isMarking: boolean;
}>();
const emit = defineEmits<{ mark: [] }>();
const list = useTemplateRef<{ focusPlace(): void }>('list');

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

/** A double click must not delete the move before as well. */
const REST_MS = 400;
</script>

<template>
  <TreeList
    ref="list"
    class="small"
    :tree="state.tree"
    :rows="state.rows"
    :path="state.path"
    @go="board.goTo($event)"
  >
    <p class="muted">
      {{ t('Play a move for either side. One that leaves the line becomes a variation.') }}
    </p>
  </TreeList>
  <textarea
    v-model="draft"
    class="field small"
    rows="2"
    :aria-label="t('Comment')"
    :placeholder="t('Comment on this position')"
    :aria-invalid="refused !== ''"
    @input="type"
    @keydown.esc="list?.focusPlace()"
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
.edits {
  display: flex;
}

textarea {
  flex: none;
  padding-block: var(--space-1);
  line-height: 1.3;
  resize: none;
}
</style>
