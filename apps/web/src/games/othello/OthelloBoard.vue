<script setup lang="ts">
import { Orientation } from '@parlour/ai/othello/study/internal';
import { t } from '@parlour/engine';
import { commaList } from '@parlour/engine/internal';
import { discAt, squareName, type Position, type Square } from '@parlour/engine/othello';
import { SIZE } from '@parlour/engine/othello/internal';
import { computed, ref, watch } from 'vue';
import SquareGrid from '../../ui/SquareGrid.vue';
import DiscShape from './DiscShape.vue';
import type { SquareMark } from './marks.ts';

/** Draws a position, and reports the square that is chosen. It applies no rules. */
const {
  position,
  last,
  hint,
  legal = new Map<Square, readonly Square[]>(),
  marks = new Map<Square, SquareMark>(),
  orientation = new Orientation(),
} = defineProps<{
  position: Position;
  /** The last move, from which discs flip outward. */
  last?: Square;
  /** A square to ring. */
  hint?: Square;
  /** Each square that may be played, with the discs that it would flip. */
  legal?: ReadonlyMap<Square, readonly Square[]>;
  marks?: ReadonlyMap<Square, SquareMark>;
  orientation?: Orientation;
  /** Set where a move costs nothing to take back, and so never needs a second tap. */
  isFree?: boolean;
}>();
const emit = defineEmits<{ select: [square: Square]; point: [square: Square | undefined] }>();

const F5 = 37;
const FLIP_STAGGER_MS = 60;
const LINES = Array.from({ length: SIZE + 1 }, (_, at) => `M${at} 0V${SIZE}M0 ${at}H${SIZE}`).join('');

const pointed = ref<Square>();
const lastPlace = computed(() => (last === undefined ? undefined : orientation.placeOf(last)));
// A turn leaves the pointer over another square.
watch(
  () => orientation,
  () => point(undefined),
);

function point(place: number | undefined): void {
  pointed.value = place === undefined ? undefined : orientation.squareAt(place);
  emit('point', pointed.value);
}

const previewed = computed(() => legal.get(pointed.value ?? -1) ?? []);

/** Discs that are not in line with the last move keep one delay, so that a move does not restyle them all. */
function flipDelay(square: Square): string {
  const from = last ?? square;
  const across = Math.abs((square % SIZE) - (from % SIZE));
  const down = Math.abs(Math.floor(square / SIZE) - Math.floor(from / SIZE));
  const isInLine = across === 0 || down === 0 || across === down;
  return `${isInLine ? Math.max(across, down) * FLIP_STAGGER_MS : 0}ms`;
}

function describe(square: Square): string {
  const [disc, flips] = [discAt(position, square), legal.get(square)];
  return commaList([
    squareName(square),
    disc ? t(disc) : flips ? t('legal move, flips {count}', { count: flips.length }) : t('empty'),
    square === last && t('last move'),
    square === hint && t('suggested'),
    marks.get(square)?.spoken,
  ]);
}
</script>

<template>
  <SquareGrid
    :label="t('Othello board')"
    :letters="orientation.columns"
    :numbers="orientation.rows"
    :size="SIZE"
    :start="orientation.placeOf(F5)"
    :describe="(place) => describe(orientation.squareAt(place))"
    :is-move="(place) => !isFree && legal.has(orientation.squareAt(place))"
    @select="emit('select', orientation.squareAt($event))"
    @point="point"
  >
    <template #under>
      <svg class="cloth" :viewBox="`0 0 ${SIZE} ${SIZE}`">
        <rect :width="SIZE" :height="SIZE" fill="var(--teal)" />
        <rect
          v-if="lastPlace !== undefined"
          class="last-square"
          :x="lastPlace % SIZE"
          :y="Math.floor(lastPlace / SIZE)"
          width="1"
          height="1"
        />
        <path :d="LINES" stroke-width="0.1" />
      </svg>
    </template>
    <template #default="{ square: place }">
      <div
        v-for="square in [orientation.squareAt(place)]"
        :key="square"
        class="square"
        :class="{ playable: legal.has(square) }"
        aria-hidden="true"
      >
        <template v-for="colour in [discAt(position, square)]" :key="colour ? 'disc' : 'none'">
          <svg
            v-if="colour"
            class="disc"
            :class="[colour, { placed: square === last }]"
            :style="{ '--wait': flipDelay(square) }"
            viewBox="-50 -50 100 100"
          >
            <DiscShape :colour="colour" />
            <circle v-if="square === last" cy="-2" r="7.5" fill="var(--ember)" />
            <circle v-if="previewed.includes(square)" class="doomed" cy="-2" r="15" />
          </svg>
          <svg v-else-if="legal.has(square)" viewBox="-50 -50 100 100">
            <DiscShape v-if="square === pointed" :colour="position.turn" opacity="0.6" />
            <circle v-else-if="!marks.has(square)" class="dot" r="10" />
          </svg>
        </template>
        <svg v-if="square === hint" class="hint" viewBox="-50 -50 100 100">
          <circle r="36" stroke="var(--ebony)" stroke-width="11" />
          <circle r="36" stroke="var(--brass)" stroke-width="7" />
        </svg>
        <span v-if="marks.has(square)" class="mark" :class="marks.get(square)?.tone">
          {{ marks.get(square)?.text }}<small>{{ marks.get(square)?.caption }}</small>
        </span>
      </div>
    </template>
    <template #over><slot name="over" /></template>
  </SquareGrid>
</template>

<style scoped>
.cloth {
  width: 100%;
  height: 100%;
}

.cloth path {
  stroke: var(--ebony);
}

.last-square {
  fill: color-mix(in srgb, var(--teal), var(--ivory) 38%);
}

.square,
.square svg {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
}

:deep([role='gridcell']:has(> .playable)) {
  cursor: pointer;
}

/* A disc flips by passing through a width of nothing, and changes colour at that moment. */
.disc {
  --turns-at: calc(var(--wait) + var(--steady) / 2);

  scale: 1 1;
  transition: scale var(--steady) ease-in-out var(--wait);
}

.disc.white {
  scale: -1 1;
}

.placed {
  animation: place 200ms var(--ease);
}

.black .doomed {
  fill: var(--ivory);
}

.white .doomed {
  fill: var(--ebony);
}

.dot {
  fill: var(--felt-dark);
  opacity: 0.8;
}

.hint {
  fill: none;
  animation: place var(--steady) var(--ease);
}

.mark {
  position: relative;
  display: grid;
  place-content: center;
  width: 70%;
  height: 70%;
  border-radius: 50%;
  background: var(--teal);
  color: var(--ebony);
  font-size: calc(0.3rem + 2.5cqw);
  font-weight: 650;
  line-height: 1;
  text-align: center;
  white-space: nowrap;
}

.mark small {
  font-size: 0.58em;
}

.mark.best {
  background: var(--brass);
  box-shadow: 0 0 0 1.5px var(--ebony);
}

.mark.bad {
  background: #8c2315;
  color: var(--ivory);
}

@keyframes place {
  from {
    opacity: 0;
    transform: scale(1.3);
  }
}
</style>
