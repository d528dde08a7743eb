<script setup lang="ts">
import { AUTO, levelsOf, newcomerSeats, stepOf, stepsOf, type SeatChoice } from '@parlour/ai';
import { parseName, type GameId } from '@parlour/engine';
import { computed } from 'vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';

/** Chooses who sits in one seat: a named person, or the computer at some level. */
const { game } = defineProps<{ game: GameId; role: string }>();
const seat = defineModel<Required<SeatChoice>>({ required: true });
const levels = levelsOf(game);
const steps = stepsOf(game);
const STEP = 'step';
const named = levels.map(({ id }) => id);
const levelChoices = steps.length > 0 ? [AUTO.id, ...named, STEP] : named;
let lastLevel = newcomerSeats(game).at(-1)?.player ?? 'human';

const player = computed({
  get: () => seat.value.player,
  set: (chosen: string) => (seat.value = { ...seat.value, player: chosen }),
});
/** The slider starts from the named level that was chosen, or else half way. */
const step = computed({
  get: () => stepOf(game, player.value)?.number ?? Math.ceil(steps.length / 2),
  set: (number: number) => (player.value = steps[number - 1]?.id ?? player.value),
});
const level = computed({
  get: () => (levelChoices.includes(player.value) ? player.value : STEP),
  set: (chosen: string) => (player.value = chosen === STEP ? (steps[step.value - 1]?.id ?? '') : chosen),
});
const description = computed(
  () => [AUTO, ...levels, ...steps].find(({ id }) => id === player.value)?.description,
);
const name = computed({
  get: () => seat.value.name,
  set: (typed: string) => (seat.value = { ...seat.value, name: typed }),
});
const parsedName = computed(() => parseName(name.value));
const kind = computed({
  get: () => (player.value === 'human' ? 'person' : 'computer'),
  set(chosen: string) {
    if (player.value !== 'human') lastLevel = player.value;
    player.value = chosen === 'person' ? 'human' : lastLevel;
  },
});
</script>

<template>
  <div class="seat">
    <div class="who">
      <span class="label" aria-hidden="true">{{ role }}</span>
      <ChoiceGroup v-model="kind" :label="role" hide-label :choices="['person', 'computer']" />
    </div>
    <template v-if="kind === 'person'"
      ><input
        v-model="name"
        class="field"
        :aria-label="`${role}’s name`"
        placeholder="Name (optional)"
        autocomplete="off"
        :aria-invalid="!parsedName.ok"
      />
      <p v-if="!parsedName.ok" class="problem" role="alert">{{ parsedName.error.message }}</p></template
    >
    <template v-else>
      <ChoiceGroup
        v-model="level"
        :class="{ ladder: steps.length > 0 }"
        :label="`${role}’s level`"
        hide-label
        :choices="levelChoices"
      />
      <div v-if="level === STEP" class="step">
        <b class="small" aria-hidden="true">Step {{ step }} of {{ steps.length }}</b>
        <input
          v-model.number="step"
          type="range"
          min="1"
          :max="steps.length"
          :aria-label="`${role}’s step`"
        />
      </div>
      <p class="muted small">{{ description }}</p>
    </template>
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  gap: var(--space-2);
}

.who {
  display: grid;
  grid-template-columns: 1fr 12rem;
  align-items: center;
}

.ladder {
  --choice-width: 21%;
}

.step {
  display: grid;
  grid-template-columns: 6.5em 1fr;
  align-items: center;
}

.step input {
  min-width: 0;
  min-height: var(--control);
  accent-color: var(--accent);
}

.label {
  font: 560 var(--text-l) var(--font-display);
}
</style>
