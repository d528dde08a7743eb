<script setup lang="ts">
import { arrange, choose, colourOfSeat, isSpread, type Choice, type Spot } from '@parlour/client/layout';
import { t, type Game } from '@parlour/engine';
import { computed, shallowRef, watch } from 'vue';
import type { TableProps } from '../../games/types.ts';
import ColouredDisc from './ColouredDisc.vue';
import TableArea from './TableArea.vue';

/** Draws any game from its layout: the other players at the top, then the middle, then the viewer's own place. */
const { game, frame, controls } = defineProps<TableProps & { game: Game }>();

const choice = shallowRef<Choice>();
watch([() => frame.log.length, () => frame.phase], () => (choice.value = undefined));

const table = computed(() =>
  arrange(game, { ...frame, moves: controls ? frame.moves : [], hint: controls?.hint, choice: choice.value }),
);
const grids = computed(() => table.value.middle.filter(({ kind }) => kind === 'grid'));
const rest = computed(() => table.value.middle.filter(({ kind }) => kind !== 'grid'));
/** A board with nothing beside it needs no felt. */
const loneBoard = computed(() => {
  const { others, middle, own } = table.value;
  return others.length === 0 && !own && middle.length === 1 ? grids.value[0] : undefined;
});

// The buttons stay while others move, so that the table keeps its shape and the keyboard its place.
const buttons = computed<readonly Spot[]>((before = []) =>
  frame.phase === 'turn' || frame.status.over ? table.value.buttons : before,
);

function pick(spot: Spot): void {
  if (!controls || frame.phase !== 'turn') return;
  const chosen = choose(spot, choice.value);
  if (chosen.ok) {
    choice.value = chosen.value.choice;
    if ('move' in chosen.value) controls.play(chosen.value.move);
  } else controls.refuse(chosen.error.message);
}

/** The arrows go round whatever can be played. A grid takes them first. */
function onArrow(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.defaultPrevented || event.altKey || !(event.currentTarget instanceof Element)) return;
  const all = [...event.currentTarget.querySelectorAll('button')];
  const at = all.findIndex((button) => button === event.target);
  if (at < 0) return;
  const onward = [...all.slice(at + 1), ...all.slice(0, at)].filter(
    ({ ariaDisabled }) => ariaDisabled !== 'true',
  );
  onward.at(step > 0 ? 0 : -1)?.focus();
  event.preventDefault();
}
</script>

<template>
  <div
    :class="loneBoard ? 'lone' : 'felt baize'"
    :style="loneBoard && { '--shape': (loneBoard.rows.length + 0.6) / (loneBoard.columns.length + 0.6) }"
  >
    <div
      class="general-table"
      role="group"
      :aria-label="t('Table')"
      :tabindex="loneBoard ? undefined : 0"
      @keydown="onArrow"
    >
      <div v-if="table.others.length > 0" class="others">
        <div
          v-for="{ seat, name, areas } in table.others"
          :key="seat"
          class="place"
          :class="{ active: seat === frame.turn, open: areas.some(isSpread) }"
          role="group"
          :aria-label="name"
        >
          <p class="name" aria-hidden="true" :title="name">
            <ColouredDisc :colour="colourOfSeat(game, seat)" /><bdi class="ellipsis">{{ name }}</bdi>
          </p>
          <TableArea v-for="(area, at) in areas" :key="at" :area="area" @choose="pick" />
        </div>
      </div>

      <div v-if="grids.length > 0" class="grids">
        <TableArea v-for="(area, at) in grids" :key="at" :area="area" @choose="pick" />
      </div>
      <div v-if="rest.length > 0 || grids.length === 0" class="middle">
        <TableArea v-for="(area, at) in rest" :key="at" :area="area" @choose="pick" />
      </div>

      <div v-if="table.own" class="own" role="group" :aria-label="table.own.name">
        <TableArea
          v-for="(area, at) in table.own.areas"
          :key="at"
          :area="area"
          :is-own="controls !== undefined"
          @choose="pick"
        />
      </div>

      <div v-if="buttons.length > 0" class="buttons" role="group" :aria-label="t('Legal moves')">
        <button
          v-for="spot in buttons"
          :key="spot.id"
          type="button"
          class="button ivory"
          :class="{ suggested: spot.isSuggested }"
          :aria-disabled="frame.phase !== 'turn'"
          :data-move="frame.phase === 'turn' || undefined"
          data-autofocus
          @click="pick(spot)"
        >
          {{ spot.text }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lone {
  height: min(var(--room), 100cqw * var(--shape));
  container-type: size;
}

.general-table {
  --card: clamp(2.5rem, min(15.5cqw, 13.5cqh), 6.5rem);
  --figure: max(1.5rem, 6cqmin);

  display: flex;
  flex-direction: column;
  gap: 2.5cqmin;
  height: 100%;
  border-radius: var(--radius-l);
  outline-offset: -3px;
  font-size: max(0.875rem, 2.5cqmin);
  text-align: center;
}

.baize .general-table {
  padding: max(0.875rem, 3.5cqmin);
  overflow: hidden auto;
  scrollbar-width: thin;
}

.general-table :deep(.caption) {
  color: var(--on-felt-muted);
}

.lone .general-table :deep(.caption) {
  color: var(--muted);
}

.others,
.grids,
.middle,
.own,
.buttons {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2cqmin 5cqmin;
}

.others {
  --card: clamp(1.375rem, 6cqmin, 2.75rem);
  --figure: 1.25em;

  gap: 1.2cqmin;
  font-size: max(0.75rem, 2.2cqmin);
}

.place {
  display: flex;
  flex: 1 1 3.5rem;
  flex-flow: row wrap;
  place-content: start center;
  align-items: center;
  gap: 1cqmin 3cqmin;
  min-width: 0;
  max-width: max(11rem, 40cqw);
  padding: 1.4cqmin;
  border-radius: var(--radius);
  background: rgb(0 0 0 / 18%);
}

.place.open {
  --card: clamp(1.875rem, 7cqmin, 3.25rem);

  flex-basis: 40%;
  max-width: 100%;
}

.active {
  box-shadow: inset 0 0 0 1.5px var(--brass);
}

.name {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  width: 100%;
  font-weight: 600;
}

.name svg {
  flex: none;
  width: 1em;
}

.grids {
  flex: 1 0 auto;
}

.middle {
  flex: 1 0 auto;
  align-content: center;
  align-items: center;
}

.middle > :deep(.cards) {
  align-self: start;
}

.grids + .middle {
  flex-grow: 0;
}

.own {
  align-items: center;
}

.own > :deep(.hand) {
  width: 100%;
  padding-top: calc(var(--card) * 0.12);
}

:is(.own, .place) > :deep(.piece-grid) {
  flex-basis: 100%;
}

.buttons {
  flex: none;
  gap: var(--space-2);
  max-height: 45%;
  margin: -0.5rem;
  padding: 0.5rem;
  overflow-y: auto;
  scrollbar-width: thin;
}

.button {
  min-width: max(var(--control), 9cqmin);
  min-height: max(var(--control), 7cqmin);
  padding-inline: var(--space-3);
  font-size: max(1rem, 2.8cqmin);
}

.button.suggested {
  box-shadow:
    0 0 0 3px var(--felt-dark),
    0 0 0 6px var(--brass);
}
</style>
