<script setup lang="ts">
import type { GamePlugin } from '@parlour/ai';
import { findStep } from '@parlour/ai/internal';
import { opponentsOf } from '@parlour/client';
import { msg, t } from '@parlour/engine';
import { computed } from 'vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';

/** Chooses how the computer plays: a named level or, where there is a ladder, `auto` or a step. */
const { game } = defineProps<{ game: GamePlugin; owner: string }>();
const player = defineModel<string>({ required: true });

const levels = opponentsOf(game);
const steps = game.steps ?? [];
const STEP = msg('step');
const named = levels.map(({ id }) => id);
const levelChoices = steps.length > 0 ? [...named, STEP] : named;

/** The slider starts from the named level that was chosen, or else half way. */
const step = computed({
  get: () => findStep(game, player.value)?.number ?? Math.ceil(steps.length / 2),
  set: (number: number) => (player.value = steps[number - 1]?.id ?? player.value),
});
const level = computed({
  get: () => (levelChoices.includes(player.value) ? player.value : STEP),
  set: (chosen: string) => (player.value = chosen === STEP ? (steps[step.value - 1]?.id ?? '') : chosen),
});
const description = computed(() => [...levels, ...steps].find(({ id }) => id === player.value)?.description);
</script>

<template>
  <div class="level">
    <ChoiceGroup
      v-model="level"
      :class="{ ladder: steps.length > 0 }"
      :label="t('{owner}’s level', { owner })"
      hide-label
      :choices="levelChoices"
    />
    <div v-if="level === STEP" class="step">
      <b class="small" aria-hidden="true">{{ t('Step {step} of {count}', { step, count: steps.length }) }}</b>
      <input
        v-model.number="step"
        type="range"
        min="1"
        :max="steps.length"
        :aria-label="t('{owner}’s step', { owner })"
      />
    </div>
    <p class="muted small">{{ t(description ?? '') }}</p>
  </div>
</template>

<style scoped>
.level {
  display: grid;
  gap: var(--space-2);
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
</style>
