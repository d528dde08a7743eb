<script setup lang="ts">
import { msg, t } from '@parlour/engine';
import type { Mark } from '@parlour/engine/othello/study';
import { MOVE_SIGNS } from '@parlour/engine/othello/study/internal';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';

/** Chooses what a press on the board draws, and what is thought of the move on show. */
defineProps<{ sign: string | undefined; hasMove: boolean }>();
const pen = defineModel<Mark['kind']>({ required: true });
const emit = defineEmits<{ sign: [sign: string] }>();
const PENS = { circle: msg('Circle'), label: msg('Letter'), arrow: msg('Arrow') } as const;
const MEANINGS = [
  msg('Good move'),
  msg('Mistake'),
  msg('Brilliant move'),
  msg('Blunder'),
  msg('Interesting move'),
  msg('Dubious move'),
];
</script>

<template>
  <section class="mark-tools" :aria-label="t('Marks')">
    <ChoiceGroup
      v-model="pen"
      :label="t('Draw on the board')"
      hide-label
      :choices="['circle', 'label', 'arrow']"
      :name-of="(kind) => t(PENS[kind])"
    />
    <div class="signs" role="group" :aria-label="t('Judge the move')">
      <button
        v-for="(each, index) in MOVE_SIGNS"
        :key="each"
        type="button"
        class="button"
        :class="{ primary: each === sign }"
        :aria-label="`${each} ${t(MEANINGS[index] ?? each)}`"
        :title="t(MEANINGS[index] ?? each)"
        :aria-pressed="each === sign"
        :aria-disabled="!hasMove"
        @click="emit('sign', each)"
      >
        {{ each }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.mark-tools {
  --control: 2.25rem;

  display: grid;
  flex: none;
  gap: var(--space-1);
}

.signs {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-1);
}

.signs .button {
  padding: 0;
}
</style>
