<script setup lang="ts">
import type { HeatMap } from '@parlour/ai/battleship/internal';
import { formatChance } from '@parlour/ai/battleship';
import { t } from '@parlour/engine';
import { allOf, commaList, soleSeat } from '@parlour/engine/internal';
import type { Battleship, Ship, Shot, Square } from '@parlour/engine/battleship';
import { SIZE, wrecksOf } from '@parlour/engine/battleship/internal';
import { computed, ref, watch } from 'vue';
import { announce } from '../../services/announcer.ts';
import SquareGrid from '../../ui/SquareGrid.vue';
import { capitalised } from '../../ui/words.ts';
import type { TableProps } from '../types.ts';
import { centreOf } from './art/geometry.ts';
import SeaPicture from './art/SeaPicture.vue';
import ShotMark from './art/ShotMark.vue';
import { describeSquare } from './describe.ts';
import FleetTally from './FleetTally.vue';
import HeatLayer from './HeatLayer.vue';
import SeaLayout from './SeaLayout.vue';

type Seat = 0 | 1;
const E5 = 44;

const { frame, controls } = defineProps<TableProps<Battleship, HeatMap>>();
const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
const you = computed(() => (typeof frame.viewer === 'number' ? frame.viewer : soleSeat(frame.players)));
const home = computed((): Seat => (you.value === 1 ? 1 : 0));

const swapped = ref(false);
const large = computed(() =>
  swapped.value === (frame.view.stage === 'placing') ? other(home.value) : home.value,
);
const small = computed(() => other(large.value));
const isTarget = computed(() => large.value !== home.value);

function ownerOf(seat: Seat): { owner: string; name: string } {
  const rival = soleSeat(frame.players) === undefined ? 'named' : 'enemy';
  return { owner: seat === you.value ? 'you' : rival, name: frame.names[seat] ?? '' };
}
const seaName = (seat: Seat): string =>
  t('{owner, select, you {Your sea} enemy {Enemy sea} other {{name}’s sea}}', ownerOf(seat));
const fleetName = (seat: Seat): string =>
  t('{owner, select, you {Your fleet} enemy {Enemy fleet} other {{name}’s fleet}}', ownerOf(seat));

function pictureOf(
  seat: Seat,
): Partial<{ ships: readonly Ship[]; shots: readonly Shot[]; aimed: readonly Square[]; latest: Square[] }> {
  const { seas, aimed, turn } = frame.view;
  const last = frame.log.findLast((entry) => entry.seat !== seat && entry.events[0]?.type === 'fired');
  const latest = last?.events.flatMap((event) => (event.type === 'fired' ? [event.square] : []));
  return {
    ships: seas[seat].ships ?? wrecksOf(seas[seat]),
    shots: seas[seat].shots,
    aimed: turn === seat ? [] : aimed,
    latest,
  };
}

const heatMap = computed(() => controls?.overlay);
watch(heatMap, (map) => map && announce(map.text));

const hinted = computed(() => (controls?.hint?.type === 'fire' ? controls.hint.square : undefined));
const pointed = ref<Square>();
const canFireAt = (square: Square | undefined): square is Square =>
  isTarget.value && frame.moves.some((move) => move.type === 'fire' && move.square === square);

function describe(square: Square): string {
  const chance = canFireAt(square) ? heatMap.value?.chances[square] : undefined;
  return commaList([
    describeSquare(frame.view.seas[large.value], square),
    frame.view.turn !== large.value && frame.view.aimed.includes(square) && t('aimed at'),
    isTarget.value && square === hinted.value && t('suggested'),
    chance !== undefined && t('{percent} chance', { percent: formatChance(chance) }),
  ]);
}

function select(square: Square): void {
  const isAimedAt = frame.phase === 'turn' && frame.view.aimed.includes(square);
  if (isTarget.value && isAimedAt) controls?.withdraw({ type: 'fire', square });
  else if (isTarget.value) controls?.play({ type: 'fire', square });
  else if (frame.phase === 'turn')
    controls?.refuse(t('That is your own sea. Choose the small one to go back and fire.'));
}

const movesBefore = frame.log.length;
const sinking = computed(() => {
  const entry = frame.log
    .slice(movesBefore)
    .slice(-2)
    .findLast(({ events }) => events.some((event) => 'sunk' in event));
  const names =
    entry?.events.flatMap((event) => (event.type === 'fired' && event.sunk ? [t(event.sunk.name)] : [])) ??
    [];
  if (!entry) return undefined;
  const text = t(
    '{owner, select, you {Your {ships} sunk} enemy {Enemy {ships} sunk} other {{name}’s {ships} sunk}}',
    { ...ownerOf(entry.seat === 0 ? 1 : 0), ships: allOf(names) },
  );
  return { id: entry.id, text };
});
</script>

<template>
  <SeaLayout :caption="seaName(large)">
    <SquareGrid
      :label="seaName(large)"
      letters="ABCDEFGHIJ"
      :size="SIZE"
      :start="E5"
      :describe="describe"
      :is-move="(square) => canFireAt(square)"
      :class="{ armed: canFireAt(pointed) }"
      @select="select"
      @point="pointed = $event"
    >
      <template #under>
        <SeaPicture :key="large" v-bind="pictureOf(large)">
          <HeatLayer v-if="heatMap && isTarget" :map="heatMap" />
          <template #over>
            <ShotMark v-if="canFireAt(pointed)" kind="aimed" opacity="0.8" :transform="centreOf(pointed)" />
            <g v-if="canFireAt(hinted)" fill="none" :transform="centreOf(hinted)">
              <circle r="15.5" stroke="var(--ebony)" stroke-width="6" />
              <circle r="15.5" stroke="var(--brass)" stroke-width="3.5" />
            </g>
          </template>
        </SeaPicture>
      </template>
      <template #over>
        <p v-if="sinking" :key="sinking.id" class="sinking">{{ capitalised(sinking.text) }}</p>
      </template>
    </SquareGrid>

    <template #side>
      <FleetTally :options="frame.view.options" :sea="frame.view.seas[large]" :label="fleetName(large)" />
      <button type="button" class="small-sea" :title="t('Show this sea large')" @click="swapped = !swapped">
        <span class="eyebrow ellipsis"
          >{{ seaName(small) }}<span class="visually-hidden">{{ t(': show it large') }}</span></span
        >
        <span class="frame"><SeaPicture :key="small" v-bind="pictureOf(small)" /></span>
      </button>
    </template>
  </SeaLayout>
</template>

<style scoped>
.armed {
  cursor: pointer;
}

.sinking {
  place-self: center;
  max-width: 92%;
  padding: 0.4em 0.9em;
  border: 2px solid var(--ember);
  border-radius: var(--radius);
  background: var(--ebony);
  box-shadow: 0 0 3rem 0.5rem rgb(228 87 46 / 55%);
  color: var(--ivory);
  font: 600 max(1rem, 5.5cqw) / 1.2 var(--font-display);
  text-align: center;
  visibility: hidden;
  animation: sinking 1700ms ease-in-out;
}

.small-sea {
  display: flex;
  align-items: start;
  gap: var(--space-2);
  max-width: 60%;
  border-radius: var(--radius-s);
}

.small-sea .eyebrow {
  max-height: var(--side);
  rotate: 180deg;
  writing-mode: vertical-rl;
  text-orientation: sideways;
  align-self: center;
}

/* Japanese is written downwards as it is. */
.small-sea .eyebrow:lang(ja) {
  rotate: none;
  text-orientation: mixed;
}

.frame {
  display: block;
  flex: none;
  width: var(--side);
  aspect-ratio: 1;
  padding: 3px;
  border-radius: var(--radius-s);
  background: var(--felt-dark);
}

@media (orientation: landscape) {
  .small-sea {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    max-width: none;
    text-align: start;
  }

  .small-sea .eyebrow {
    rotate: none;
    writing-mode: horizontal-tb;
  }

  .frame {
    width: 100%;
    padding: 0.7cqw;
  }
}

/* The news still comes and goes, but does not move. */
@media (prefers-reduced-motion: reduce) {
  .sinking {
    animation: shown 1700ms step-end !important;
  }
}

@keyframes shown {
  from {
    visibility: visible;
  }
}

@keyframes sinking {
  from {
    visibility: visible;
    opacity: 0;
    scale: 1.4;
  }

  12%,
  70% {
    opacity: 1;
    scale: 1;
    translate: 0 0;
    rotate: 0deg;
  }

  to {
    visibility: visible;
    opacity: 0;
    translate: 0 2em;
    rotate: 5deg;
  }
}
</style>
