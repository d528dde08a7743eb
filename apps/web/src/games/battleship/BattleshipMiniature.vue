<script setup lang="ts">
import type { Battleship } from '@parlour/engine/battleship';
import { wrecksOf } from '@parlour/engine/battleship/internal';
import type { Frame } from '../types.ts';
import SeaPicture from './art/SeaPicture.vue';

/** Both seas side by side, the first seat's on the left. */
defineProps<{ frame: Frame<Battleship> }>();
</script>

<template>
  <div class="seas">
    <SeaPicture
      v-for="(sea, seat) in frame.view.seas"
      :key="seat"
      :ships="sea.ships ?? wrecksOf(sea)"
      :shots="sea.shots"
    />
  </div>
</template>

<style scoped>
.seas {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 2%;
}
</style>
