<script setup lang="ts">
import type { GamePlugin } from '@parlour/ai';
import { HUMAN, suggestedLevel, type SeatChoice } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { parseName } from '@parlour/engine/internal';
import { computed } from 'vue';
import LevelField from '../../table/LevelField.vue';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';

/** Chooses who sits in one seat: a named person, or the computer at some level. */
const { game } = defineProps<{ game: GamePlugin; role: string }>();
const seat = defineModel<SeatChoice>({ required: true });
let lastLevel = suggestedLevel(game) ?? HUMAN;

const player = computed({
  get: () => seat.value.player,
  set: (chosen: string) => (seat.value = { ...seat.value, player: chosen }),
});
const name = computed({
  get: () => seat.value.name ?? '',
  set: (typed: string) => (seat.value = { ...seat.value, name: typed }),
});
const parsedName = computed(() => parseName(name.value));
const kind = computed({
  get: () => (player.value === HUMAN ? 'person' : 'computer'),
  set(chosen: string) {
    if (player.value !== HUMAN) lastLevel = player.value;
    player.value = chosen === 'person' ? HUMAN : lastLevel;
  },
});
</script>

<template>
  <div class="seat">
    <div class="who">
      <span class="label" aria-hidden="true">{{ role }}</span>
      <ChoiceGroup v-model="kind" :label="role" hide-label :choices="[msg('person'), msg('computer')]" />
    </div>
    <template v-if="kind === 'person'"
      ><input
        v-model="name"
        class="field"
        :aria-label="t('{role}’s name', { role })"
        :placeholder="t('Name (optional)')"
        autocomplete="off"
        :aria-invalid="!parsedName.ok"
      />
      <p v-if="!parsedName.ok" class="problem" role="alert">{{ parsedName.error.message }}</p></template
    >
    <LevelField v-else v-model="player" :game="game" :owner="role" />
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

.label {
  font: 560 var(--text-l) var(--font-display);
}

.label:lang(ja) {
  font-size: var(--text-s);
}
</style>
