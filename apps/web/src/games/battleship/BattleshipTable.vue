<script setup lang="ts">
import type { HeatMap } from '@parlour/ai/battleship/internal';
import type { Battleship } from '@parlour/engine/battleship';
import type { TableProps } from '../types.ts';
import BattleView from './BattleView.vue';
import FleetEditor from './FleetEditor.vue';

defineProps<TableProps<Battleship, HeatMap>>();
</script>

<template>
  <FleetEditor
    v-if="controls && frame.phase === 'turn' && frame.view.stage === 'placing'"
    :key="frame.view.seas[frame.view.turn].placed"
    :view="frame.view"
    :controls="controls"
  />
  <BattleView v-else :frame="frame" :controls="controls" />
</template>
