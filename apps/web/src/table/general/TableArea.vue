<script setup lang="ts">
import { describeContents, isWordy, nameOfSpot, titleOf, type Area, type Spot } from '@parlour/client/layout';
import { computed } from 'vue';
import CardFace from './CardFace.vue';
import PieceGrid from './PieceGrid.vue';

/** One part of a layout. Its cards are `--card` wide, and overlap where there is no room. */
const { area, isOwn } = defineProps<{ area: Area; isOwn?: boolean }>();
const emit = defineEmits<{ choose: [spot: Spot] }>();

const hasPlayable = computed(() => area.spots.some(({ isPlayable }) => isPlayable));
const isHidden = computed(() => area.spots.every(({ isBlank }) => isBlank));
// The viewer's own cards stay buttons between turns, so that they keep the keyboard.
const hasButtons = computed(
  () =>
    area.spots.some(({ moves }) => moves.length > 0) || (isOwn && area.kind === 'hand' && !isHidden.value),
);
const isCounted = computed(() => area.count > 0 && (area.kind === 'pile' || isHidden.value));

/** A card keeps its element, so that the second half of a double click cannot land on the one that takes its place. */
function keyOf(spot: Spot): string {
  const alike = area.spots.filter(({ name }) => name === spot.name);
  return area.kind === 'hand' ? `${spot.name} ${alike.length - alike.indexOf(spot)}` : spot.id;
}

function attributesOf(spot: Spot): Record<string, unknown> {
  const classes = { playable: spot.isPlayable, marked: spot.isMarked, suggested: spot.isSuggested };
  if (!hasButtons.value) return { class: classes };
  const name = area.kind === 'hand' ? spot.name : `${titleOf(area)}: ${describeContents(area)}`;
  return {
    class: { ...classes, dimmed: hasPlayable.value && !spot.isPlayable && !spot.isMarked },
    type: 'button',
    'aria-label': nameOfSpot({ ...spot, name }),
    'aria-disabled': spot.moves.length === 0,
    'data-move': spot.isPlayable || undefined,
    'data-autofocus': spot.isPlayable || !hasPlayable.value || undefined,
    onClick: () => emit('choose', spot),
  };
}
</script>

<template>
  <PieceGrid v-if="area.kind === 'grid'" :area="area" @choose="emit('choose', $event)" />
  <p v-else-if="area.kind === 'text'" class="text">
    <span v-if="area.label" class="caption">{{ area.label }}</span> {{ area.spots[0]?.text }}
  </p>
  <div v-else-if="area.kind === 'counter'">
    <component
      :is="hasButtons ? 'button' : 'p'"
      v-for="spot in area.spots"
      :key="spot.id"
      class="counter"
      v-bind="attributesOf(spot)"
    >
      <span class="caption">{{ area.label }}</span> <b>{{ spot.text }}</b>
    </component>
  </div>
  <div
    v-else
    class="cards"
    :class="[area.kind, { hidden: isHidden && !hasButtons, held: isOwn && !isHidden, wordy: isWordy(area) }]"
    :role="hasButtons ? 'group' : 'img'"
    :aria-label="hasButtons ? titleOf(area) : `${titleOf(area)}: ${describeContents(area)}`"
  >
    <div class="fan">
      <div v-if="area.count === 0 && !hasButtons" class="slot"><span class="vacant" /></div>
      <div v-for="spot in area.spots" v-else :key="keyOf(spot)" class="slot">
        <component :is="hasButtons ? 'button' : 'div'" class="playing-card" v-bind="attributesOf(spot)">
          <span v-if="area.count === 0" class="vacant" />
          <CardFace v-else :key="spot.text" :text="spot.text" :colour="spot.colour" />
          <bdi v-if="spot.owner !== undefined" class="owner ellipsis">{{ spot.owner }}</bdi>
        </component>
      </div>
    </div>
    <b v-if="isCounted" class="count" aria-hidden="true">{{ area.count }}</b>
    <p v-if="area.label" class="caption" aria-hidden="true">{{ area.label }}</p>
  </div>
</template>

<style scoped>
.text {
  max-width: 100%;
  overflow-wrap: anywhere;
}

.counter {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  border-radius: var(--radius);
}

button.counter {
  align-items: center;
  min-height: var(--control);
  padding-inline: var(--space-3);
  box-shadow: inset 0 0 0 2px var(--on-felt-muted);
}

b {
  font: 560 var(--figure) / 1 var(--font-display);
  font-variant-numeric: lining-nums;
}

.count {
  z-index: 1;
  grid-area: 1 / 1;
  place-self: end center;
  margin-bottom: -0.2rem;
  padding: 0.15em 0.5em;
  border-radius: 1em;
  background: var(--felt-dark);
  font: 600 max(0.75rem, 2.2cqmin) / 1 var(--font-text);
  pointer-events: none;
}

.cards {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  min-width: 0;
  max-width: 100%;
}

.fan {
  display: flex;
  grid-area: 1 / 1;
  justify-content: center;
}

/* Every slot but the last can shrink, and its card then runs under the next. */
.slot {
  flex: 0 1 auto;
  width: calc(var(--card) * 1.08);
  min-width: 0;
}

.hidden .slot {
  width: calc(var(--card) * 0.3);
}

.fan .slot:last-child {
  flex: none;
  width: var(--card);
}

/* The viewer's own cards go on to another row before they are too close to press. */
.hand.held .fan {
  --least: 1.3rem;

  flex-wrap: wrap;
  row-gap: 0.5rem;
  padding-right: calc(var(--card) - var(--least));
}

.hand.wordy .fan {
  --least: var(--card);

  flex-wrap: wrap;
}

.hand.held .slot:not(:last-child) {
  flex: 1 0 var(--least);
  max-width: calc(var(--card) * 1.08);
}

.hand.held .slot:last-child {
  margin-right: calc(var(--least) - var(--card));
}

.playing-card {
  position: relative;
  display: block;
  width: var(--card);
  border-radius: calc(var(--card) / 10);
  transition: translate var(--quick) var(--ease);
  touch-action: manipulation;
}

svg,
.vacant {
  display: block;
  width: var(--card);
  aspect-ratio: 5 / 7;
  border-radius: calc(var(--card) / 10);
}

svg {
  box-shadow: -1px 1px 5px rgb(0 0 0 / 35%);
  forced-color-adjust: none;
}

.vacant {
  background: rgb(0 0 0 / 14%);
  box-shadow: inset 0 0 0 1px rgb(255 255 255 / 16%);
}

.owner {
  display: block;
  margin-top: 0.2rem;
  color: var(--on-felt-muted);
  font-size: max(0.6875rem, 2cqmin);
}

.dimmed svg {
  filter: brightness(0.68);
}

.playable {
  cursor: pointer;
}

.hand .playable {
  translate: 0 -6%;
}

.hand :is(button.marked, .suggested, :focus-visible) {
  translate: 0 -14%;
}

@media (hover: hover) {
  .hand .playable:hover {
    translate: 0 -14%;
  }
}

.pile .playable svg,
.marked svg {
  outline: 2px solid var(--teal);
  outline-offset: 1px;
}

.suggested svg,
.counter.suggested {
  outline: 3px solid var(--brass);
}
</style>
