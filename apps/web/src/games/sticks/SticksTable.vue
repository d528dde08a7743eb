<script setup lang="ts">
import { t } from '@parlour/engine';
import { soleSeat } from '@parlour/engine/internal';
import type { Sticks } from '@parlour/engine/sticks';
import { computed, ref } from 'vue';
import { useShortcuts } from '../../ui/shortcuts.ts';
import SlottedText from '../../ui/SlottedText.vue';
import { SLOT } from '../../ui/words.ts';
import type { TableProps } from '../types.ts';
import { HEIGHT, layOut, TRAY_HEIGHT, WIDTH } from './layout.ts';
import StickShape from './StickShape.vue';

const { frame, controls } = defineProps<TableProps<Sticks>>();
const { total, maxTake, lastWins } = frame.view.options;
const counts = Array.from({ length: maxTake }, (_, index) => index + 1);
const near = typeof frame.viewer === 'number' ? frame.viewer : (soleSeat(frame.players) ?? 0);
const places = computed(() => layOut(frame.view, near));

function trayName(seat: number): string {
  if (frame.players[seat]?.kind === 'computer' && soleSeat(frame.players) !== undefined) return t('Computer');
  const letters = Array.from(new Intl.Segmenter().segment(frame.names[seat] ?? ''), ({ segment }) => segment);
  return letters.length > 10 ? `${letters.slice(0, 8).join('').trim()}…` : letters.join('');
}

/** How many sticks the pointer or the keyboard is about to take. */
const pointed = ref(0);
const lifted = computed(() => (frame.phase === 'turn' ? pointed.value || (controls?.hint ?? 0) : 0));

/** The move that ends with this stick, or 0 if no move does. */
function takeUpTo(stick: number): number {
  const count = stick + 1 - frame.view.taken;
  return frame.moves.includes(count) ? count : 0;
}

function take(count: number): void {
  if (count > 0) controls?.play(count);
}

useShortcuts(Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) => [count, () => take(count)])));
</script>

<template>
  <div class="felt baize">
    <div class="sticks-table">
      <div class="counts">
        <p>
          <SlottedText :text="t('{number} total', { number: SLOT })"
            ><b>{{ total - frame.view.left }}</b></SlottedText
          >
        </p>
        <p>
          <SlottedText :text="t('{number} left', { number: SLOT })"><b>{{ frame.view.left }}</b></SlottedText>
        </p>
      </div>

      <svg
        :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
        role="img"
        :aria-label="
          t('A pile of {count, plural, one {# stick} other {# sticks}}', { count: frame.view.left })
        "
      >
        <rect
          v-for="y in [0, HEIGHT - TRAY_HEIGHT]"
          :key="y"
          x="8"
          :y="y"
          :width="WIDTH - 16"
          :height="TRAY_HEIGHT"
          rx="10"
          opacity="0.18"
        />
        <text
          v-for="(y, index) in [HEIGHT - TRAY_HEIGHT, 0]"
          :key="y"
          :x="WIDTH - 22"
          :y="y + TRAY_HEIGHT / 2 + 4"
        >
          {{ trayName(index === 0 ? near : 1 - near) }}
        </text>
        <g
          v-for="({ x, y, scale, tilt, order }, stick) in places"
          :key="stick"
          class="stick"
          :class="{ offered: takeUpTo(stick) > 0 }"
          :data-move="takeUpTo(stick) || undefined"
          :style="{
            transform: `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${scale})`,
            transitionDelay: `${order * 80}ms`,
          }"
          @pointerenter="$event.pointerType === 'touch' || (pointed = takeUpTo(stick))"
          @pointerleave="pointed = 0"
          @click="take(takeUpTo(stick))"
        >
          <rect x="-9" y="-60" width="18" height="120" fill="transparent" />
          <StickShape
            class="shape"
            :class="{ lifted: stick >= frame.view.taken && stick < frame.view.taken + lifted }"
            :mark="stick < total - 1 ? undefined : lastWins ? 'star' : 'flame'"
          />
        </g>
      </svg>

      <div
        v-if="controls && frame.players.some(({ kind }) => kind === 'person')"
        class="takes"
        role="group"
        :aria-label="t('Take sticks')"
      >
        <button
          v-for="count in counts"
          :key="count"
          type="button"
          class="button ivory"
          :class="{ suggested: count === controls.hint }"
          :data-autofocus="count === 1 || undefined"
          :data-move="frame.moves.includes(count) || undefined"
          :aria-label="t('Take {count}', { count })"
          :aria-disabled="frame.phase !== 'turn'"
          :aria-keyshortcuts="String(count)"
          @pointerenter="$event.pointerType === 'touch' || (pointed = count)"
          @pointerleave="pointed = 0"
          @click="take(count)"
        >
          {{ maxTake > 3 ? count : t('Take {count}', { count }) }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.sticks-table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 3.5cqh;
  height: 100%;
  padding: 5cqh 4cqw 6cqh;
}

.counts,
.takes {
  display: flex;
  justify-content: center;
}

.counts {
  gap: 9cqmin;
  color: var(--on-felt-muted);
  font-size: max(0.875rem, 2.8cqmin);
}

b {
  color: var(--on-felt);
  font: 560 9cqmin / 1 var(--font-display);
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}

text {
  fill: var(--on-felt-muted);
  font-size: 12px;
  text-anchor: end;
}

.stick {
  transition: transform 520ms var(--ease);
}

.offered {
  cursor: pointer;
}

.shape {
  pointer-events: none;
  transition: translate var(--quick) var(--ease);
}

.lifted {
  translate: 0 -14px;
}

.takes {
  gap: 3cqmin;
}

.button {
  flex: 0 1 30cqmin;
  min-height: max(var(--control), 8cqh);
  padding: 0;
  font-size: max(1rem, 3cqmin);
}

.button.suggested {
  box-shadow:
    0 0 0 3px var(--felt-dark),
    0 0 0 7px var(--brass);
}
</style>
