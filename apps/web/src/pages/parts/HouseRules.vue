<script setup lang="ts">
import type { GamePlugin } from '@parlour/ai';
import { t, type OptionValues } from '@parlour/engine';
import { describeOptions, forcedOptions, seatOption } from '@parlour/engine/internal';
import { computed } from 'vue';
import AppIcon from '../../ui/AppIcon.vue';
import SwitchField from '../../ui/SwitchField.vue';
import OptionField from './OptionField.vue';

/** A game's options, folded away behind a line that says which are in force. */
const { game } = defineProps<{ game: GamePlugin }>();
const options = defineModel<OptionValues>('options', { required: true });
const isBalanced = defineModel<boolean>('balanced', { required: true });

const specs = computed(() => Object.entries(game.options).filter(([name]) => name !== seatOption(game)));
const forced = computed(() => forcedOptions(game, options.value));
const houseRules = computed(() => [
  ...describeOptions(game, { ...options.value, ...forced.value }),
  ...(isBalanced.value ? [t('Balanced opening')] : []),
]);

function restoreClassic(): void {
  options.value = {};
  isBalanced.value = false;
}
</script>

<template>
  <details v-if="specs.length > 0 || game.balancedOpening" :open="game.seats.length === 1">
    <summary>
      <span class="label">{{ t('House rules') }}</span>
      <span class="muted small ellipsis">{{ houseRules.join(' · ') || t('Classic') }}</span>
      <AppIcon name="down" />
    </summary>
    <div class="options">
      <SwitchField
        v-if="game.balancedOpening"
        v-model="isBalanced"
        :label="t('Balanced opening')"
        :help="t('Start after eight random moves that leave the game even.')"
      />
      <OptionField
        v-for="[name, spec] in specs"
        :key="name"
        :spec="spec"
        :model-value="forced[name] ?? options[name] ?? spec.default"
        :is-forced="name in forced"
        @update:model-value="options = { ...options, [name]: $event }"
      />
      <button
        type="button"
        class="button small"
        :aria-disabled="houseRules.length === 0"
        @click="restoreClassic"
      >
        {{ t('Back to classic rules') }}
      </button>
    </div>
  </details>
</template>

<style scoped>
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
