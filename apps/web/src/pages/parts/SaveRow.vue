<script setup lang="ts">
import type { Save } from '@parlour/engine/saves';
import { computed } from 'vue';
import { describeSave } from '../../services/save-readers.ts';
import { routeOf } from '../../services/stash.ts';
import ListedGame from './ListedGame.vue';

const { save } = defineProps<{ save: Save }>();
const row = computed(() => {
  const { title, players, result, verdict, notes } = describeSave(save);
  return { title, result, notes, players: save.seats.length > 1 ? players : '', tone: verdict };
});
</script>

<template>
  <ListedGame :to="routeOf(save)" :game="save.game" :time="save.updatedAt" v-bind="row"><slot /></ListedGame>
</template>
