<script setup lang="ts">
import { resolveSetup, seatedFirst } from '@parlour/ai';
import { games, type Game, type GameId, type OptionValues } from '@parlour/engine';
import { computed, ref, useTemplateRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { startGame } from '../../services/dealer.ts';
import { offeredChoices, rememberChoices } from '../../services/new-game.ts';
import AppIcon from '../../ui/AppIcon.vue';
import ClockField from './ClockField.vue';
import HouseRules from './HouseRules.vue';
import { useReadOptions } from './read-options.ts';
import SeatField from './SeatField.vue';

/** Chooses a game's players, clock and house rules. `rules` tells the options in force as they change. */
const { id } = defineProps<{ id: GameId }>();
const emit = defineEmits<{ rules: [options: OptionValues] }>();
const router = useRouter();
const game: Game = games[id];

const last = offeredChoices(id);
const seats = ref(last.seats.map(({ player, name = '' }) => ({ player, name })));
const time = ref(last.time ?? '');
const options = ref(last.options);
const isBalanced = ref(last.opening !== undefined);
const opening = computed(() => (isBalanced.value ? ('balanced' as const) : undefined));
const choices = computed(() => ({
  seats: seats.value,
  options: options.value,
  time: time.value,
  opening: opening.value,
}));

const read = useReadOptions(options);
const setup = computed(() =>
  read.value.ok ? resolveSetup(id, { ...choices.value, options: read.value.value }) : read.value,
);
watchEffect(() => setup.value.ok && emit('rules', setup.value.value.options));

/** A name's and a clock's problems are shown at their own fields. */
const problem = computed(() =>
  !setup.value.ok && setup.value.error.code === 'bad-option' ? setup.value.error.message : '',
);
const form = useTemplateRef<HTMLElement>('form');

function start(): void {
  if (!setup.value.ok) {
    form.value?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
    return;
  }
  rememberChoices(id, choices.value);
  const isPerson = ({ player }: { player: string }): boolean => player === 'human';
  const choseSide = seats.value.map(isPerson).join() !== last.seats.map(isPerson).join();
  void startGame(router, choseSide ? setup.value.value : seatedFirst(setup.value.value), 'replace');
}
</script>

<template>
  <form ref="form" class="card" @submit.prevent="start">
    <template v-if="seats.length > 1">
      <template v-for="(seat, index) in seats" :key="index">
        <SeatField
          :model-value="seat"
          :game="id"
          :role="game.seats[index] ?? ''"
          @update:model-value="seats[index] = $event"
        />
        <div v-if="index === 0" class="swap">
          <button type="button" class="button quiet small" @click="seats.reverse()">
            <AppIcon name="shuffle" />Swap seats
          </button>
        </div>
      </template>
      <ClockField v-model="time" />
    </template>

    <HouseRules :id="id" v-model:options="options" v-model:balanced="isBalanced" />

    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <button class="button primary" :aria-disabled="!setup.ok">Start the game</button>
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
