<script setup lang="ts">
import type { GamePlugin } from '@parlour/ai';
import { SetupForm } from '@parlour/client';
import { t, type OptionValues } from '@parlour/engine';
import { computed, useTemplateRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { startGame } from '../../services/dealer.ts';
import { setupMemory } from '../../services/storage.ts';
import AppIcon from '../../ui/AppIcon.vue';
import { useObserved } from '../../ui/observed.ts';
import ClockField from './ClockField.vue';
import HouseRules from './HouseRules.vue';
import SeatCountField from './SeatCountField.vue';
import SeatField from './SeatField.vue';

/** Chooses a game's players, clock and house rules. `rules` tells the options in force as they change. */
const { game } = defineProps<{ game: GamePlugin }>();
const emit = defineEmits<{ rules: [options: OptionValues] }>();
const router = useRouter();

const form = new SetupForm(game, setupMemory);
const state = useObserved(form);
const choices = computed(() => state.value.choices);
const setup = computed(() => state.value.setup);
watchEffect(() => setup.value.ok && emit('rules', setup.value.value.options));

/** A name's and a clock's problems are shown at their own fields. */
const problem = computed(() =>
  !setup.value.ok && setup.value.error.code === 'bad-option' ? setup.value.error.message : '',
);
const element = useTemplateRef<HTMLElement>('element');

async function start(): Promise<void> {
  const chosen = await form.submit();
  if (chosen.ok) await startGame(router, chosen.value, 'replace');
  else element.value?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
}
</script>

<template>
  <form ref="element" class="card" @submit.prevent="start">
    <template v-if="choices.seats.length > 1">
      <SeatCountField
        :game="game"
        :model-value="choices.seats.length"
        @update:model-value="form.resize($event)"
      />
      <template v-for="(seat, index) in choices.seats" :key="index">
        <SeatField
          :model-value="seat"
          :game="game"
          :role="t(game.seats[index] ?? '')"
          @update:model-value="form.change({ seats: choices.seats.with(index, $event) })"
        />
        <div v-if="index === 0 && choices.seats.length === 2" class="swap">
          <button
            type="button"
            class="button quiet small"
            @click="form.change({ seats: choices.seats.toReversed() })"
          >
            <AppIcon name="shuffle" />{{ t('Swap seats') }}
          </button>
        </div>
      </template>
      <ClockField :model-value="choices.time ?? ''" @update:model-value="form.change({ time: $event })" />
    </template>

    <HouseRules
      :game="game"
      :options="choices.options"
      :balanced="choices.opening !== undefined"
      @update:options="form.change({ options: $event })"
      @update:balanced="form.change({ opening: $event ? 'balanced' : undefined })"
    />

    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <button class="button primary" :aria-disabled="!setup.ok">{{ t('Start the game') }}</button>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: clamp(1rem, 3vw, 1.5rem);
}

.swap {
  display: flex;
  align-items: center;
  gap: var(--space-2);

  --control: 2rem;
}

.swap::before,
.swap::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}
</style>
