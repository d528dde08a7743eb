<script setup lang="ts">
import type { ShownLine } from '@parlour/ai/othello/review';
import { PositionEditor } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { discAt, formatPosition, squareName, START, type Colour, type Square } from '@parlour/engine/othello';
import { COLOURS } from '@parlour/engine/othello/internal';
import { EMPTY_BOARD } from '@parlour/engine/othello/study/internal';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { announce } from '../../../services/announcer.ts';
import TableLayout from '../../../table/TableLayout.vue';
import { useQuery } from '../../../ui/address.ts';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import { useObserved } from '../../../ui/observed.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { useTitle } from '../../../ui/title.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import OthelloBoard from '../OthelloBoard.vue';
import PlayOnDialog from '../review/PlayOnDialog.vue';
import { savePng } from './picture.ts';

/** Sets up any position, to play, analyse or solve. */
const router = useRouter();
const route = useRoute();
const editor = new PositionEditor(START);
const state = useObserved(editor);
const position = computed(() => state.value.position);
const brush = ref<Colour | 'empty'>('black');
const text = computed({ get: () => state.value.text, set: (typed: string) => editor.read(typed) });
const field = useTemplateRef<HTMLTextAreaElement>('field');
const outcome = ref('');
const playing = shallowRef<ShownLine>();
watch(state, () => (outcome.value = ''), { flush: 'sync' });

function paint(square: Square, disc: Colour | undefined): void {
  if (discAt(position.value, square) !== disc) editor.paint(square, disc);
  announce(`${squareName(square)} ${t(disc ?? 'empty')}`);
}

const painted = computed(() => (brush.value === 'empty' ? undefined : brush.value));
const turn = computed({
  get: () => position.value.turn,
  set: (side: Colour) => editor.setTurn(side),
});

// A drag paints every square that it crosses, starting with the one where the button went down.
let pointed: Square | undefined;
let isDragging = false;
function point(square: Square | undefined): void {
  if (isDragging && square !== undefined)
    for (const each of [pointed ?? square, square]) paint(each, painted.value);
  pointed = square;
}
function press({ pointerType, button }: PointerEvent): void {
  isDragging = pointerType !== 'touch' && button === 0;
  addEventListener('pointerup', () => (isDragging = false), { once: true });
}

function open(use: 'analyse' | 'solve'): void {
  const start = editor.positionTo(use);
  if (!start) return;
  const query = { position: formatPosition(start), solve: use === 'solve' ? '' : undefined };
  void router.push({ path: '/othello/analysis', query });
}

async function copy(): Promise<void> {
  editor.set(position.value);
  try {
    await navigator.clipboard.writeText(text.value);
    outcome.value = t('Copied.');
  } catch {
    field.value?.select();
    outcome.value = t('The browser would not copy it. The text is selected, for you to copy.');
  }
}

watch(
  () => route.query.position,
  (given) => typeof given === 'string' && given !== formatPosition(position.value) && editor.read(given),
  { immediate: true },
);
useQuery(() => ({ position: formatPosition(position.value) }));
useTitle(() => t('Position editor'));
useShortcuts({
  b: () => (brush.value = 'black'),
  w: () => (brush.value = 'white'),
  e: () => (brush.value = 'empty'),
  u: () => editor.undo(),
});
</script>

<template>
  <TableLayout :title="t('Position editor')" class="pinned-board othello-editor">
    <OthelloBoard
      :position="position"
      @select="paint($event, discAt(position, $event) === painted ? undefined : painted)"
      @point="point"
      @pointerdown="press"
    />
    <template #panel>
      <div class="choices">
        <ChoiceGroup v-model="brush" :label="t('Paint')" :choices="[...COLOURS, 'empty']" />
        <ChoiceGroup v-model="turn" :label="t('To move')" :choices="COLOURS" />
      </div>
      <p v-if="state.problem" class="problem" role="alert">{{ state.problem }}</p>
      <p v-else class="muted small about" role="status">{{ outcome || state.description }}</p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          :aria-disabled="!state.isUsable"
          @click="open('analyse')"
        >
          {{ t('Analyse') }}
        </button>
        <button type="button" class="button" :aria-disabled="!state.isUsable" @click="open('solve')">
          {{ t('Solve') }}
        </button>
        <button
          type="button"
          class="button"
          :aria-disabled="!state.isUsable"
          @click="playing = editor.lineToPlay()"
        >
          {{ t('Play') }}
        </button>
      </div>
      <label class="label" for="board-text">{{ t('Paste a board, a diagram or a game') }}</label>
      <textarea
        id="board-text"
        ref="field"
        v-model="text"
        class="field code"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        @focus="field?.select()"
      />
      <div class="tools" role="group" :aria-label="t('Editor tools')">
        <ToolButton
          icon="undo"
          :label="t('Undo')"
          shortcut="U"
          :disabled="!state.canUndo"
          @press="editor.undo()"
        />
        <ToolButton icon="turn" :label="t('Reset')" @press="editor.set(START)" />
        <ToolButton icon="bin" :label="t('Clear')" @press="editor.set(EMPTY_BOARD)" />
        <ToolButton icon="copy" :label="t('Copy')" @press="copy" />
        <ToolButton icon="picture" :label="t('Picture')" @press="savePng(position)" />
      </div>
      <PlayOnDialog v-if="playing" :line="playing" @close="playing = undefined" />
    </template>
  </TableLayout>
</template>

<style src="../pinned-board.css"></style>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
}

.choices > :first-child {
  flex: 3 1 11rem;
}

.choices > :last-child {
  flex: 2 1 7.5rem;
}

.about {
  min-height: 3em;
}

.actions {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-2);
}

textarea {
  flex: none;
}

.tools {
  display: flex;
}

@media (orientation: portrait) {
  .othello-editor.table-layout {
    --room: max(17rem, 52svh);
  }
}
</style>
