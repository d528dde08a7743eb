<script setup lang="ts">
import { MOVE_SIGNS, type Mark } from '@parlour/engine/othello/study';
import ChoiceGroup from '../../../ui/ChoiceGroup.vue';

/** Chooses what a press on the board draws, and what is thought of the move on show. */
defineProps<{ sign: string | undefined; hasMove: boolean }>();
const pen = defineModel<Mark['kind']>({ required: true });
const emit = defineEmits<{ sign: [sign: string] }>();
const PENS = { circle: 'Circle', label: 'Letter', arrow: 'Arrow' } as const;
const MEANINGS = ['Good move', 'Mistake', 'Brilliant move', 'Blunder', 'Interesting move', 'Dubious move'];
</script>

<template>
  <section class="mark-tools" aria-label="Marks">
    <ChoiceGroup
      v-model="pen"
      label="Draw"
      hide-label
      :choices="['circle', 'label', 'arrow']"
      :name-of="(kind) => PENS[kind]"
    />
    <div class="signs" role="group" aria-label="Judge the move">
      <button
        v-for="(each, index) in MOVE_SIGNS"
        :key="each"
        type="button"
        class="button"
        :class="{ primary: each === sign }"
        :aria-label="`${each} ${MEANINGS[index]}`"
        :title="MEANINGS[index]"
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
