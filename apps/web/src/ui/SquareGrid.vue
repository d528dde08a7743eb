<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';

/**
 * A board of named squares that knows no rules. It is one tab stop: arrows move within it, and Enter or Space
 * chooses. Squares count from 0 at the top left. The `under` slot lies beneath them and `over` above.
 */
const {
  size,
  numbers,
  start = 0,
} = defineProps<{
  label: string;
  /** How many columns it has. */
  size: number;
  /** A name for each row. There are as many as columns by default, numbered from the top. */
  numbers?: readonly string[];
  /** One letter for each column. */
  letters: string;
  describe: (square: number) => string;
  /** Whether choosing a square plays a move, which may then take a second tap. */
  isMove?: (square: number) => boolean;
  /** Where the keyboard begins. */
  start?: number;
}>();
const emit = defineEmits<{
  select: [square: number];
  /** The square under the mouse or the keyboard's cursor. A finger points at nothing. */
  point: [square: number | undefined];
}>();

const grid = useTemplateRef<HTMLElement>('grid');
const cursor = ref(start);
const rows = computed(() => numbers?.length ?? size);
const at = (row: number, column: number): number => (row - 1) * size + column - 1;

function focus(square: number = cursor.value): void {
  grid.value?.querySelectorAll<HTMLElement>('[role=gridcell]')[square]?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.altKey || event.metaKey) return;
  const square = cursor.value;
  const column = square % size;
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: column > 0 ? square - 1 : square,
    ArrowRight: column < size - 1 ? square + 1 : square,
    ArrowUp: square - size,
    ArrowDown: square + size,
    Home: event.ctrlKey ? 0 : square - column,
    End: event.ctrlKey ? rows.value * size - 1 : square - column + size - 1,
    PageUp: column,
    PageDown: at(rows.value, column + 1),
  };
  const target = targets[event.key];
  if (target !== undefined) focus(target);
  else if (event.key !== 'Enter' && event.key !== ' ') return;
  else if (!event.repeat) emit('select', square);
  event.preventDefault();
}

function onFocus(square: number, { target }: FocusEvent): void {
  cursor.value = square;
  if (target instanceof Element && target.matches(':focus-visible')) emit('point', square);
}

/** The square at a point of the window, if there is one. */
function squareAt(x: number, y: number): number | undefined {
  const box = grid.value?.getBoundingClientRect();
  if (!box || x < box.left || x >= box.right || y < box.top || y >= box.bottom) return undefined;
  return (
    Math.floor(((y - box.top) / box.height) * rows.value) * size +
    Math.floor(((x - box.left) / box.width) * size)
  );
}

defineExpose({ focus, squareAt });
</script>

<template>
  <div class="board" :style="{ '--size': size, '--rows': rows }">
    <div class="letters" aria-hidden="true">
      <span v-for="(letter, column) in letters" :key="column">{{ letter }}</span>
    </div>
    <div class="numbers" aria-hidden="true">
      <span v-for="row in rows" :key="row">{{ numbers?.[row - 1] ?? row }}</span>
    </div>
    <div class="field-of-play">
      <div class="layer" aria-hidden="true"><slot name="under" /></div>
      <div
        ref="grid"
        role="grid"
        :aria-label="label"
        @keydown="onKey"
        @pointerleave="emit('point', undefined)"
        @focusout="grid?.contains($event.relatedTarget as Node | null) || emit('point', undefined)"
      >
        <div v-for="row in rows" :key="row" role="row">
          <div
            v-for="column in size"
            :key="column"
            role="gridcell"
            :tabindex="at(row, column) === cursor ? 0 : -1"
            :data-autofocus="at(row, column) === cursor || undefined"
            :data-move="isMove?.(at(row, column)) || undefined"
            :aria-label="describe(at(row, column))"
            @click="emit('select', at(row, column))"
            @focus="onFocus(at(row, column), $event)"
            @pointerenter="$event.pointerType === 'touch' || emit('point', at(row, column))"
          >
            <slot :square="at(row, column)" />
          </div>
        </div>
      </div>
      <div class="layer" aria-hidden="true"><slot name="over" /></div>
    </div>
  </div>
</template>

<style scoped>
.board {
  --rim: var(--board-rim, clamp(1rem, 4.2cqw, 1.75rem));

  position: relative;
  padding: var(--rim) var(--board-far-rim, var(--rim)) var(--board-far-rim, var(--rim)) var(--rim);
  border-radius: var(--radius);
  background: var(--board-frame, var(--ebony));
  box-shadow:
    0 0 0 1px light-dark(transparent, var(--line)),
    var(--shadow-high);
  color: var(--on-felt-muted);
  forced-color-adjust: none;
  touch-action: manipulation;
  user-select: none;
}

.letters,
.numbers {
  position: absolute;
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-rows: 1fr;
  place-items: center;
  overflow: hidden;
  font-size: calc(var(--rim) * 0.3 + 0.33rem);
  font-weight: 600;
  line-height: 1;
}

.letters {
  inset: 0 var(--board-far-rim, var(--rim)) auto var(--rim);
  grid-auto-flow: column;
  height: var(--rim);
}

.numbers {
  inset: var(--rim) auto var(--board-far-rim, var(--rim)) 0;
  width: var(--rim);
}

.field-of-play {
  position: relative;
  aspect-ratio: var(--size) / var(--rows);
  container-type: inline-size;
}

.layer,
[role='grid'] {
  position: absolute;
  inset: 0;
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  contain: size layout;
}

.layer {
  pointer-events: none;
}

[role='row'] {
  display: grid;
  grid-template-columns: repeat(var(--size), minmax(0, 1fr));
}

[role='gridcell'] {
  position: relative;
  outline: none;
  contain: size;
}

/* What is drawn in a square may change between a press and its release, which would lose the click. */
[role='gridcell'] > :deep(*) {
  pointer-events: none;
}

[role='gridcell']:focus-visible:not([data-tapped])::after {
  position: absolute;
  z-index: 2;
  inset: 0;
  border: 3px solid var(--ivory);
  border-radius: 14%;
  box-shadow:
    0 0 0 2px var(--ebony),
    inset 0 0 0 1px var(--ebony);
  content: '';
  pointer-events: none;
}
</style>
