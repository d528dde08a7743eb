<script setup lang="ts">
import { hasOpenings, resolveSetup, seatedFirst } from '@parlour/ai';
import { describeOptions, forcedOptions, games, refuse } from '@parlour/engine';
import type { Game, GameId, OptionValue, OptionValues, Result } from '@parlour/engine';
import { computed, reactive, ref, shallowRef, useTemplateRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { startGame } from '../../services/dealer.ts';
import { offeredChoices, rememberChoices } from '../../services/new-game.ts';
import AppIcon from '../../ui/AppIcon.vue';
import SwitchField from '../../ui/SwitchField.vue';
import ClockField from './ClockField.vue';
import OptionField from './OptionField.vue';
import SeatField from './SeatField.vue';

/** Chooses a game's players, clock and house rules. `rules` tells the options in force as they change. */
const { id } = defineProps<{ id: GameId }>();
const emit = defineEmits<{ rules: [options: OptionValues] }>();
const router = useRouter();
const game: Game = games[id];

const last = offeredChoices(id);
const seats = ref(last.seats.map(({ player, name = '' }) => ({ player, name })));
const time = ref(last.time ?? '');
const options = reactive<Record<string, OptionValue>>({ ...last.options });
const isBalanced = ref(last.opening !== undefined);
const opening = computed(() => (isBalanced.value ? ('balanced' as const) : undefined));
const choices = computed(() => ({ seats: seats.value, options, time: time.value, opening: opening.value }));

// The readers of records are large, so they are loaded only once there is a set-up position to read.
const readSetUp = shallowRef<(text: string) => Result<string>>();
watchEffect(() => {
  if (!options.start || readSetUp.value) return;
  void import('@parlour/engine/othello/records').then(
    (records) => (readSetUp.value = records.readSetUp),
    // Without them, a board is still understood.
    () => undefined,
  );
});
const setup = computed(() => {
  const start = readSetUp.value?.(String(options.start ?? ''));
  if (start?.ok === false) return refuse('bad-option', start.error.message);
  return resolveSetup(id, {
    ...choices.value,
    options: { ...options, ...(start && { start: start.value }) },
  });
});
const forced = computed(() => forcedOptions(game, options));
const houseRules = computed(() => [
  ...describeOptions(game, { ...options, ...forced.value }),
  ...(isBalanced.value ? ['Balanced opening'] : []),
]);
watchEffect(() => setup.value.ok && emit('rules', setup.value.value.options));

/** A name's and a clock's problems are shown at their own fields. */
const problem = computed(() =>
  !setup.value.ok && setup.value.error.code === 'bad-option' ? setup.value.error.message : '',
);
const form = useTemplateRef<HTMLElement>('form');

function restoreClassic(): void {
  for (const [name, spec] of Object.entries(game.options)) options[name] = spec.default;
  isBalanced.value = false;
}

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

    <details :open="seats.length === 1">
      <summary>
        <span class="label">House rules</span>
        <span class="muted small ellipsis">{{ houseRules.join(' · ') || 'Classic' }}</span>
        <AppIcon name="down" />
      </summary>
      <div class="options">
        <SwitchField
          v-if="hasOpenings(id)"
          v-model="isBalanced"
          label="Balanced opening"
          help="Start after eight random moves that leave the game even."
        />
        <OptionField
          v-for="(spec, name) in game.options"
          :key="name"
          :spec="spec"
          :model-value="forced[name] ?? options[name] ?? spec.default"
          :is-forced="name in forced"
          @update:model-value="options[name] = $event"
        />
        <button
          type="button"
          class="button small"
          :aria-disabled="houseRules.length === 0"
          @click="restoreClassic"
        >
          Back to classic rules
        </button>
      </div>
    </details>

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

details:not(:first-child) {
  border-top: 1px solid var(--line);
}

summary {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 3rem;
  border-radius: var(--radius-s);
  cursor: pointer;
}

summary::-webkit-details-marker {
  display: none;
}

summary .ellipsis {
  flex: 1;
  text-align: end;
}

[open] summary .icon {
  rotate: 180deg;
}

.options {
  display: grid;
  gap: var(--space-4);
  padding-block: var(--space-2);
}
</style>
