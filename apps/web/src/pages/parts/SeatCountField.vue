<script setup lang="ts">
import { t, type Game } from '@parlour/engine';
import { seatCounts } from '@parlour/engine/internal';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';

/** Chooses how many play. It draws nothing for a game that is for one number only. */
defineProps<{ game: Game }>();
const count = defineModel<number>({ required: true });
</script>

<template>
  <ChoiceGroup
    v-if="seatCounts(game).length > 1"
    :model-value="String(count)"
    :label="t('Players')"
    :choices="seatCounts(game).map(String)"
    @update:model-value="count = Number($event)"
  />
</template>
