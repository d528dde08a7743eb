<script setup lang="ts">
import type { GamePlugin } from '@parlour/ai';
import { defaultLevel } from '@parlour/client';
import { t } from '@parlour/engine';
import { ME, OPEN } from '@parlour/online/internal';
import { computed } from 'vue';
import LevelField from '../table/LevelField.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';

/** Chooses who takes one seat of a live game: the host, a friend or the computer. */
const { game } = defineProps<{ game: GamePlugin; role: string }>();
const who = defineModel<string>({ required: true });

const COMPUTER = 'computer';
const usual = defaultLevel(game);
const kinds = usual === undefined ? [ME, OPEN] : [ME, OPEN, COMPUTER];
const kind = computed({
  get: () => (who.value === ME || who.value === OPEN ? who.value : COMPUTER),
  set: (chosen: string) => (who.value = chosen === COMPUTER ? (usual ?? OPEN) : chosen),
});
const nameOf = (choice: string): string =>
  choice === ME ? t('Me') : choice === OPEN ? t('A friend') : t('Computer');
</script>

<template>
  <div class="stack seat">
    <ChoiceGroup v-model="kind" :label="role" :choices="kinds" :name-of="nameOf" />
    <LevelField v-if="kind === COMPUTER" v-model="who" :game="{ ...game, steps: undefined }" :owner="role" />
  </div>
</template>

<style scoped>
.seat {
  gap: var(--space-2);
}
</style>
