<script setup lang="ts">
import { MAX_SOLVED_EMPTIES } from '@parlour/ai/othello/study';
import {
  COLOURS,
  countEmpties,
  discAt,
  formatPosition,
  isFinished,
  squareName,
  START,
} from '@parlour/engine/othello';
import type { Colour, Position, Square } from '@parlour/engine/othello';
import { readFinalPosition } from '@parlour/engine/othello/records';
import { describeSetUp, EMPTY_BOARD, withDisc } from '@parlour/engine/othello/study';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { announce } from '../../../services/announcer.ts';
import TableLayout from '../../../table/TableLayout.vue';
import { useQuery } from '../../../ui/address.ts';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { useTitle } from '../../../ui/title.ts';
import ToolButton from '../../../ui/ToolButton.vue';
import OthelloBoard from '../OthelloBoard.vue';
import PlayOnDialog from '../review/PlayOnDialog.vue';
import { savePng } from './picture.ts';

/** Sets up any position, to play, analyse or solve. */
const router = useRouter();
const route = useRoute();
const position = shallowRef(START);
const earlier = shallowRef<readonly Position[]>([]);
const brush = ref<Colour | 'empty'>('black');
const text = ref(formatPosition(START));
const field = useTemplateRef<HTMLTextAreaElement>('field');
const problem = ref('');
const outcome = ref('');
const isPlaying = ref(false);

function show(next: Position): void {
  position.value = next;
  problem.value = outcome.value = '';
  if (document.activeElement !== field.value) text.value = formatPosition(next);
}

function change(next: Position): void {
  if (formatPosition(next) !== formatPosition(position.value))
    earlier.value = [...earlier.value.slice(-200), position.value];
  show(next);
}

function undo(): void {
  show(earlier.value.at(-1) ?? position.value);
  earlier.value = earlier.value.slice(0, -1);
}

function read(written: string): void {
  const found = readFinalPosition(written);
  if (found.ok) change(found.value);
  else problem.value = found.error.message;
}

function paint(square: Square, disc: Colour | undefined): void {
  change(withDisc(position.value, square, disc));
  announce(`${squareName(square)} ${disc ?? 'empty'}`);
}

const painted = computed(() => (brush.value === 'empty' ? undefined : brush.value));
const turn = computed({
  get: () => position.value.turn,
  set: (side: Colour) => change({ ...position.value, turn: side }),
});
const isOver = computed(() => isFinished(position.value));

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

function analyse(solve?: ''): void {
  if (isOver.value) problem.value = 'Neither side can move here.';
  else if (solve !== undefined && countEmpties(position.value) > MAX_SOLVED_EMPTIES)
    problem.value = `Only a position with at most ${MAX_SOLVED_EMPTIES} empty squares can be solved.`;
  else
    void router.push({
      path: '/othello/analysis',
      query: { position: formatPosition(position.value), solve },
    });
}

async function copy(): Promise<void> {
  text.value = formatPosition(position.value);
  try {
    await navigator.clipboard.writeText(text.value);
    outcome.value = 'Copied.';
  } catch {
    field.value?.select();
    outcome.value = 'The browser would not copy it. The text is selected, for you to copy.';
  }
}

watch(
  () => route.query.position,
  (given) => typeof given === 'string' && given !== formatPosition(position.value) && read(given),
  { immediate: true },
);
useQuery(() => ({ position: formatPosition(position.value) }));
useTitle(() => 'Position editor');
useShortcuts({
  b: () => (brush.value = 'black'),
  w: () => (brush.value = 'white'),
  e: () => (brush.value = 'empty'),
  u: undo,
});
</script>

<template>
  <TableLayout title="Position editor" class="pinned-board othello-editor">
    <OthelloBoard
      :position="position"
      @select="paint($event, discAt(position, $event) === painted ? undefined : painted)"
      @point="point"
      @pointerdown="press"
    />
    <template #panel>
      <div class="choices">
        <ChoiceGroup v-model="brush" label="Paint" :choices="[...COLOURS, 'empty']" />
        <ChoiceGroup v-model="turn" label="To move" :choices="COLOURS" />
      </div>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <p v-else class="muted small about" role="status">{{ outcome || describeSetUp(position) }}</p>
      <div class="actions">
        <button type="button" class="button primary" :aria-disabled="isOver" @click="analyse()">
          Analyse
        </button>
        <button type="button" class="button" :aria-disabled="isOver" @click="analyse('')">Solve</button>
        <button type="button" class="button" :aria-disabled="isOver" @click="isPlaying = !isOver">
          Play
        </button>
      </div>
      <label class="label" for="board-text">Paste a board, a diagram or a game</label>
      <textarea
        id="board-text"
        ref="field"
        v-model="text"
        class="field code"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        @focus="field?.select()"
        @input="read(text)"
      />
      <div class="tools" role="group" aria-label="Editor tools">
        <ToolButton icon="undo" label="Undo" shortcut="U" :disabled="earlier.length === 0" @press="undo" />
        <ToolButton icon="turn" label="Reset" @press="change(START)" />
        <ToolButton icon="bin" label="Clear" @press="change(EMPTY_BOARD)" />
        <ToolButton icon="copy" label="Copy" @press="copy" />
        <ToolButton icon="picture" label="Picture" @press="savePng(position)" />
      </div>
      <PlayOnDialog
        v-if="isPlaying"
        :line="{ record: { start: position, moves: [] }, side: position.turn, origin: 'imported' }"
        @close="isPlaying = false"
      />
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
